// Package runner lets the user's own program play on a server, for `gamecli bot`. The program is
// started for each match. Whatever it does by mistake costs it that match and is explained in a
// fault, but it has all the user's rights.
package runner

import (
	"fmt"

	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
)

// A Program is a command that plays.
type Program struct {
	// Command is a path, or a name to look up in PATH, and then any arguments.
	Command  []string
	Protocol protocol.Protocol
}

// A Runner plays matches by programs. It is safe for concurrent use.
type Runner struct{ supervisor *process.Supervisor }

// New returns a Runner, which the caller must close.
func New() (*Runner, error) {
	s, err := process.NewSupervisor()
	if err != nil {
		return nil, fmt.Errorf("cannot run programs: %w", err)
	}
	return &Runner{s}, nil
}

// Close frees the Runner, once its other methods have returned.
func (r *Runner) Close() { r.supervisor.Close() }
