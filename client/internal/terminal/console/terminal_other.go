//go:build !windows

package console

import (
	"os"

	"github.com/peterh/liner"
)

func canEdit() bool { return liner.TerminalSupported() }

func supportsEscapes(f *os.File) bool { return isTerminal(f) && liner.TerminalSupported() }
