package contests

import (
	"strings"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// protocolHelp is the part of the help that bot and contest run share.
const protocolHelp = "A program is started for each match, with GAME, SEAT, MATCH and its clock in its environment. For each turn it reads one line, " +
	"the position and then the legal moves, separated by spaces. It writes one line, its move, and flushes."

func readProtocol(call cli.Call) (protocol.Protocol, error) {
	switch form := protocol.Protocol(strings.ToLower(call.Flags.Text(flags.Protocol))); form {
	case "", protocol.Line:
		return protocol.Line, nil
	case protocol.JSON:
		return protocol.JSON, nil
	}
	return "", call.UsageErrorf("--protocol is line or json, not %s", wording.Quote(call.Flags.Text(flags.Protocol)))
}
