package contest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const (
	maxKind, maxNote = 32, 4000 // of one fault, in bytes
	maxKinds         = 8        // in a program's note

	// maxNotes bounds a program's whole note in one language, in bytes. It keeps the standings of
	// the largest contest within the 4 MiB that a gRPC client takes by default.
	maxNotes = 7000
)

func checkFault(f *stored.Fault) error {
	if len(f.GetKind()) > maxKind || max(len(f.GetNote()), len(f.GetNoteEs())) > maxNote {
		return fmt.Errorf("a fault's kind may have %d bytes, and each of its notes %d", maxKind, maxNote)
	}
	return nil
}

// isNoteworthy reports whether a fault, which may be nil, belongs in the note of a program that has had those before.
func isNoteworthy(f *stored.Fault, before *stored.Faults) bool {
	return f != nil && len(before.GetKinds()) < maxKinds && !slices.Contains(before.GetKinds(), f.GetKind())
}

// addFault returns a program's faults after one more, which is nil if it is only to be counted.
func addFault(before *stored.Faults, f *stored.Fault) *stored.Faults {
	after := &stored.Faults{Count: before.GetCount() + 1, Kinds: before.GetKinds(), Note: before.GetNote(), NoteEs: before.GetNoteEs()}
	if f != nil {
		after.Kinds = append(slices.Clip(after.Kinds), f.GetKind())
		after.Note, after.NoteEs = joinNotes(after.Note, f.GetNote()), joinNotes(after.NoteEs, f.GetNoteEs())
	}
	return after
}

func joinNotes(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	joined := first + "\n" + second
	if len(joined) > maxNotes {
		return strings.ToValidUTF8(joined[:maxNotes-len("…")], "") + "…"
	}
	return joined
}
