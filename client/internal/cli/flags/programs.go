package flags

import "github.com/gamesd/gamesd/client/internal/cli/complete"

// The flags of the commands that run programs.
var (
	Against     = &Flag{Name: "against", Value: "LEVEL,...", Help: "the machines to play; random, easy, medium and hard if not given", Complete: complete.Levels}
	Contest     = &Flag{Name: "contest", Value: "ID", Help: "enter this contest, and play its matches"}
	ContestSeed = &Flag{Name: Seed.Name, Value: "N", Help: "make the deals, their luck and the machines repeatable"}
	DryRun      = &Flag{Name: "dry-run", Help: "only list who was found, build each, and ask each for one move"}
	GradeDeals  = &Flag{Name: Deals.Name, Value: "N", Help: "how many deals everyone plays against each machine; 50 if not given, or 100 at Diamantes"}
	MaxGames    = &Flag{Name: "max-games", Value: "N", Help: "give up after so many games; 20000 if not given"}
	Memory      = &Flag{Name: "memory", Value: "MB", Help: "the most memory for one program; 512 if not given"}
	NoSandbox   = &Flag{Name: "no-sandbox", Help: "run the programs with all your rights and no limits"}
	Protocol    = &Flag{
		Name: "protocol", Value: "FORM", Complete: complete.Words("line", "json"),
		Help: "what a program reads: line, the position and the legal moves, or json, the whole match; line if not given",
	}
)
