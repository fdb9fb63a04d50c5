// Package entrants has what the commands that judge programs share: it finds and builds the
// entrants that a call names, and tells the user of them.
package entrants

import (
	"cmp"
	"context"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// Find begins a run with the entrants in args. The caller must Close it.
func Find(call cli.Call, out *output.Printer, dataDir string, args, levels []string) (*judge.Run, error) {
	out.OnSuspend(sandbox.SetSuspended)
	settings, err := readSettings(call)
	if err != nil {
		return nil, err
	}
	expanded := make([]string, len(args))
	for i, arg := range args {
		expanded[i] = cli.ExpandHome(arg)
	}
	run, notices, err := judge.Find(dataDir, settings, expanded, levels)
	show(out, notices)
	return run, err
}

// Build builds a run's entrants, and shows its progress.
func Build(ctx context.Context, out *output.Printer, run *judge.Run) error {
	total := int32(len(run.Entrants))
	bar := out.NewProgressBar(output.Progress{Unit: "programs", Total: total})
	notices, err := run.Build(ctx, func(done int) { bar.Set(int32(done), total) })
	bar.Erase()
	show(out, notices)
	return err
}

func show(out *output.Printer, notices []string) {
	for _, notice := range notices {
		out.Notice(notice)
	}
}

// Owner says whose a program is: the student's, or else which file or command it is.
func Owner(name, id, program string) string {
	if id == "" {
		return cmp.Or(name, program)
	}
	return name + " (id " + id + ")"
}

// Note returns what went wrong with a program, indented, and how many games it lost by that.
func Note(note wording.Text, faults int, language string) string {
	if faults > 0 && note.En != "" {
		note = note.ThenLine(wording.Textf("Games lost by a fault: %d.", "Partidas perdidas por fallo: %d.", faults))
	}
	return Indent(note.In(language))
}

// Indent indents a note. It wraps nothing, since much of that is lined up, or is there to be copied.
func Indent(note string) string {
	if note == "" {
		return ""
	}
	return "  " + strings.ReplaceAll(note, "\n", "\n  ") + "\n"
}
