package flags

import "github.com/gamesd/gamesd/client/internal/cli/complete"

// The flags of the commands that run programs.
var (
	Contest  = &Flag{Name: "contest", Value: "ID", Help: "enter this contest, and play its matches"}
	Protocol = &Flag{
		Name: "protocol", Value: "FORM", Complete: complete.Words("line", "json"),
		Help: "what a program reads: line, the position and the legal moves, or json, the whole match; line if not given",
	}
)
