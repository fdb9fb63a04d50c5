package entrants

import (
	"cmp"
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/complete"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/judge"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine/phrase"
)

// ProtocolHelp is the part of a command's help on how a program plays.
const ProtocolHelp = "A program is started for each match, with GAME, SEAT, MATCH and its clock in its environment. For each turn it reads one line, " +
	"the position and then the legal moves, separated by spaces. It writes one line, its move, and flushes."

// Arg is the argument that names the entrants.
var Arg = cli.Arg{Name: "ENTRANT", Repeated: true, Complete: complete.Files}

// Flags are the flags that [Find] reads.
var Flags = []*flags.Flag{flags.Protocol, flags.Memory, flags.NoSandbox}

// ReadProtocol returns the value of --protocol.
func ReadProtocol(call cli.Call) (protocol.Protocol, error) {
	switch form := protocol.Protocol(strings.ToLower(call.Flags.Text(flags.Protocol))); form {
	case "", protocol.Line:
		return protocol.Line, nil
	case protocol.JSON:
		return protocol.JSON, nil
	}
	return "", call.UsageErrorf("--protocol is line or json, not %s", phrase.Quote(call.Flags.Text(flags.Protocol)))
}

// ReadParallel returns the value of --parallel, or 0 if it is not given.
func ReadParallel(call cli.Call) (int32, error) {
	return call.Flags.Positive(flags.Parallel, "number of matches at once", "give 1 or more")
}

func readSettings(call cli.Call) (judge.Settings, error) {
	settings := judge.Settings{Limits: sandbox.DefaultLimits, NoSandbox: call.Flags.Bool(flags.NoSandbox)}
	memory, err := call.Flags.Megabytes(flags.Memory)
	if err != nil {
		return settings, err
	}
	settings.Limits.MemoryMB = cmp.Or(memory, settings.Limits.MemoryMB)
	settings.Protocol, err = ReadProtocol(call)
	return settings, err
}
