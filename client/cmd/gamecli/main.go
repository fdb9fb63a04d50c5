// Gamecli plays 2048, Diamantes and Alak at a prompt, from the command line and
// from scripts: on a gamesd, or on a server of its own. Run gamecli help.
package main

import (
	"cmp"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/commands"
	"github.com/gamesd/gamesd/server"
)

// version is set by the linker in a release.
var version string

func main() {
	program := cli.Program{Version: cmp.Or(version, builtVersion()), Embed: embed, Commands: commands.Groups}
	os.Exit(program.Run(os.Args[1:]))
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func embed(dir string) connection.EmbeddedServer {
	return server.Embed(dir, slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})))
}
