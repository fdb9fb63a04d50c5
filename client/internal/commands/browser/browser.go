// Package browser has the command that opens the page in a browser, and serves it
// for the embedded server: the group "In a browser" of the help page.
package browser

import (
	"github.com/gamesd/gamesd/client/internal/cli"
)

type group struct{ cli.Dependencies }

// Commands returns the group's commands, in the order of the help page.
func Commands(d cli.Dependencies) []*cli.Command {
	g := &group{Dependencies: d}
	return []*cli.Command{g.webCommand()}
}
