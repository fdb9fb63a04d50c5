package console

import (
	"os"

	"github.com/charmbracelet/colorprofile"
)

// A Display is what standard output can show.
type Display struct {
	Colors colorprofile.Profile
	// ASCII tells that it may not show other characters.
	ASCII bool
}

// detectDisplay goes by the environment: querying the terminal would slow start-up.
func detectDisplay() (d Display) {
	if supportsEscapes(os.Stdout) && os.Getenv("NO_COLOR") == "" {
		d.Colors = colorprofile.Env(os.Environ())
	}
	return d
}
