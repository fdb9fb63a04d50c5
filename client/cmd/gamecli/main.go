// Gamecli plays 2048, Diamantes and Alak at a prompt, from the command line and
// from scripts: on a gamesd, or on a server of its own. Run gamecli help.
package main

import (
	"cmp"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/gamesd/gamesd/client/internal/commands"
	"github.com/gamesd/gamesd/client/internal/session"
	"github.com/gamesd/gamesd/server"
)

// version is set by the linker in a release.
var version string

func main() {
	os.Exit(commands.Program{Version: cmp.Or(version, builtVersion()), Embed: embed}.Run(os.Args[1:]))
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func embed(dir string) session.Embedded {
	return server.Embed(dir, slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})))
}
