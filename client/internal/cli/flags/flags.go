// Package flags defines every flag of gamecli, and reads their values. Flags that
// share a name mean much the same, and either all take a value or none does.
package flags

import "github.com/gamesd/gamesd/client/internal/cli/complete"

// A Flag is an option that is typed as --name, or --name VALUE.
type Flag struct {
	Name     string
	Value    string // the value's placeholder in the help, or "" for a boolean flag
	Help     string
	Complete complete.Func // completes the value; may be nil
}

// TakesValue tells whether the flag needs a value, unlike a boolean one.
func (f *Flag) TakesValue() bool { return f.Value != "" }

// Global lists the flags that every command takes, in the order of the help. Each
// can also be set by an environment variable.
var Global = []*Flag{Server, Name, Data, Match, JSON, Fingerprint, Plaintext, InviteCode}

// The global flags.
var (
	Server      = &Flag{Name: "server", Value: "ADDR", Help: "play on this gamesd, not the built-in one; the port is 2048 if not given; A,B takes either of two that share a store"}
	Name        = &Flag{Name: "name", Value: "NAME", Help: "who you are; your login name if not given"}
	Data        = &Flag{Name: "data", Value: "DIR", Help: "where your tokens, history and local matches are kept", Complete: complete.Files}
	Match       = &Flag{Name: "match", Value: "ID", Help: "the match to act on; your latest if not given", Complete: complete.OwnMatches}
	JSON        = &Flag{Name: "json", Help: "answer each command with one line of JSON"}
	Fingerprint = &Flag{Name: "fingerprint", Value: "SHA256", Help: "trust the server's certificate if it has this fingerprint"}
	Plaintext   = &Flag{Name: "plaintext", Help: "use no TLS, even beyond this machine"}
	InviteCode  = &Flag{Name: "invite-code", Value: "CODE", Help: "the code that the server wants for a new name"}
)

// The flags that a command takes only if it lists them.
var (
	All     = &Flag{Name: "all", Help: "list them all, not only the first 50"}
	At      = &Flag{Name: "at", Value: "N", Help: "show it as it stood after N moves; 0 is the start"}
	Clock   = &Flag{Name: "clock", Value: "CLOCK", Help: "30s or 2d for each move, or 5m+3s: 5m in all, and 3s more after each move"}
	Confirm = &Flag{Name: "confirm", Value: "NAME", Help: "your name, in place of the question; needed off a terminal"}
	From    = &Flag{Name: "from", Value: "POSITION", Help: "start from this position, not from a deal"}
	Games   = &Flag{Name: "games", Value: "N", Help: "how many games to play; 100 if not given"}
	Komi    = &Flag{Name: "komi", Value: "N", Help: "the points with which seat 2 starts at Diamantes; 0 if not given"}
	Level   = &Flag{Name: "level", Value: "LEVEL", Help: "the machine to ask; best if not given", Complete: complete.Levels}
	Option  = &Flag{Name: "option", Value: "NAME=N", Help: "any option of the game, as rules GAME lists them; may be repeated", Complete: complete.Options}
	Out     = &Flag{Name: "out", Value: "FILE", Help: "write to this file, not to the screen", Complete: complete.Files}
	Public  = &Flag{Name: "public", Help: "list the match in the lobby"}
	Rated   = &Flag{Name: "rated", Help: "count the match for ratings and leaderboards"}
	Rotate  = &Flag{Name: "rotate", Help: "replace the token; the old one stops working at once, and so does any password"}
	Seat    = &Flag{Name: "seat", Value: "N", Help: "the seat that you take; seat 1 starts", Complete: complete.Words("1", "2")}
	Seed    = &Flag{Name: "seed", Value: "N", Help: "make chance and the machine repeatable"}
	Size    = &Flag{Name: "size", Value: "N", Help: "the rows and columns of a Diamantes board"}
	Target  = &Flag{Name: "target", Value: "N", Help: "the tile that wins at 2048"}
	Time    = &Flag{Name: "time", Value: "TIME", Help: "the longest to think: 1s if not given, and at most 10s"}
)

// The flags of puzzle.
var (
	PuzzleLevel = &Flag{Name: Level.Name, Value: "LEVEL", Help: "easy, medium or hard; medium if not given", Complete: complete.PuzzleLevels}
	PuzzleSeed  = &Flag{Name: Seed.Name, Value: "N", Help: "which puzzle; today's if not given"}
)

// The flags of web.
var (
	NoOpen = &Flag{Name: "no-open", Help: "only print the link, and start no browser"}
	Port   = &Flag{Name: "port", Value: "N", Help: "the port to serve on, or 0 for any; 20480 if not given and free"}
)
