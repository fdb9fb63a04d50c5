package judge

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// faults collects one entrant's faults. Its zero value has none.
type faults struct {
	count int
	note  wording.Text // the first fault of each kind, in the order in which they were added
	kinds []string
}

// add counts a game that e lost by a fault.
func (f *faults) add(e *Entrant, fault *protocol.Fault) {
	f.count++
	if !slices.Contains(f.kinds, fault.Kind) {
		f.kinds, f.note = append(f.kinds, fault.Kind), f.note.ThenLine(fault.Note(e.label()))
	}
}
