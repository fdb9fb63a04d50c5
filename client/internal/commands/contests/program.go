package contests

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/runner"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// protocolHelp is the part of the help that bot and contest run share.
const protocolHelp = "A program is started for each match, with GAME and SEAT in its environment. For each turn it reads one line, " +
	"the position and then the legal moves, separated by spaces. It writes one line, its move, and flushes. It runs with your own rights."

func readProtocol(call cli.Call) (runner.Protocol, error) {
	switch protocol := runner.Protocol(strings.ToLower(call.Flags.Text(flags.Protocol))); protocol {
	case "", runner.Line:
		return runner.Line, nil
	case runner.JSON:
		return runner.JSON, nil
	}
	return "", call.UsageErrorf("--protocol is line or json, not %s", wording.Quote(call.Flags.Text(flags.Protocol)))
}

// A program is a command that plays, with a record of its faults.
type program struct {
	runner.Program
	label string // the command, as the user gave it

	faultCount int
	examples   []*runner.Fault // the first fault of each kind
}

// record notes a fault, which may be nil, and tells whether it is the first of its kind.
func (p *program) record(fault *runner.Fault) (isNew bool) {
	if fault == nil {
		return false
	}
	p.faultCount++
	if isNew = !slices.ContainsFunc(p.examples, func(f *runner.Fault) bool { return f.Advice == fault.Advice }); isNew {
		p.examples = append(p.examples, fault)
	}
	return isNew
}

// headline returns one sentence on a fault of the program.
func (p *program) headline(fault *runner.Fault) string {
	return wording.Sanitize(p.label) + " " + fault.Cause + "."
}

// exportLead comes before the command with which a note ends.
const exportLead = "; for the moves of the first, type:"

// note explains the recorded faults. It is "" if there are none.
func (p *program) note() string {
	if p.faultCount == 0 {
		return ""
	}
	var note strings.Builder
	for _, fault := range p.examples {
		fmt.Fprintf(&note, "%s\n%s", p.headline(fault), fault.Details())
	}
	fmt.Fprintf(&note, "Faults lost it %s%s export %s", wording.Plural(p.faultCount, "match", "matches"), exportLead, p.examples[0].MatchID)
	return note.String()
}
