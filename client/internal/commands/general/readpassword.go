package general

import (
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

const passwordHelp = "At a terminal the password is asked for, and not shown. Otherwise it is the first line of standard input or, in a script, the next line. It is never an argument."

// errBuiltInServer is for someone who has most likely forgotten --server, and would think that their name there is safe.
var errBuiltInServer = failure.Errorf(failure.NotAllowed, "the built-in server is only on this machine, and has no use for passwords: give --server, with the address of the one that you mean")

// readPassword asks the question at a terminal, and otherwise reads a line. Spaces are part of a password.
func (g *group) readPassword(ctx context.Context, call cli.Call, question string) (password string, err error) {
	switch {
	case g.Console.InputIsTerminal():
		password, err = g.Console.AskSecret(ctx, question)
	case call.Script != nil:
		password, err = call.Script.ReadLine()
	default:
		stdin, done := g.Console.Text(ctx)
		defer done()
		password, err = input.NewReader(stdin).ReadLine()
	}
	switch {
	case errors.Is(err, input.ErrNotUTF8) || strings.ContainsRune(password, utf8.RuneError):
		return "", failure.Errorf(failure.InvalidRequest, "the password is not UTF-8: set the encoding of its file, or of the terminal, to UTF-8")
	case err != nil && !errors.Is(err, io.EOF):
		return "", failure.Errorf(failure.InvalidRequest, "cannot read the password: %v", err)
	case password == "" && g.Console.InputIsTerminal():
		return "", failure.Errorf(failure.InvalidRequest, "no password was typed, so nothing has changed")
	case password == "":
		return "", failure.Errorf(failure.InvalidRequest, "there is no password: give it as the next line of standard input")
	case password != strings.TrimSpace(password) && !g.Console.InputIsTerminal(): // as echo leaves one on Windows
		g.Out.Notice("The line begins or ends with a space, which counts as part of the password.")
	}
	return password, nil
}
