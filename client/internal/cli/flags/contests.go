package flags

import "github.com/gamesd/gamesd/client/internal/cli/complete"

// The flags of the commands for contests.
var (
	AllContests   = &Flag{Name: All.Name, Help: "list every contest, not only the latest 50"}
	Arena         = &Flag{Name: "arena", Value: "TIME", Help: "make it an arena that lasts so long, such as 45m, where people come and go", Complete: complete.Words("10m", "30m", "45m", "1h")}
	ContestClock  = &Flag{Name: Clock.Name, Value: "TIME", Help: "the time for a move, 10s if not given, or 30s in an arena; or for a match, with an increment, as in 5m+3s"}
	ContestKomi   = &Flag{Name: Komi.Name, Value: "N", Help: "the points with which seat 2 starts at Diamantes; 2 if not given, which makes the seats even"}
	CSV           = &Flag{Name: "csv", Value: "FILE", Help: "write the results to this file, for a script", Complete: complete.Files}
	Deals         = &Flag{Name: "deals", Value: "N", Help: "how many deals everyone plays; 2 if not given"}
	Language      = &Flag{Name: "lang", Value: "LANG", Help: "the language of reports, en or es; your locale's if not given", Complete: complete.Words("en", "es")}
	OutDir        = &Flag{Name: Out.Name, Value: "DIR", Help: "write a page for each program that is judged into this folder, and a contest's game records", Complete: complete.Files}
	Parallel      = &Flag{Name: "parallel", Value: "N", Help: "the most matches under way at once"}
	PublicContest = &Flag{Name: Public.Name, Help: "show the contest to everyone, in contest list"}
	Title         = &Flag{Name: "title", Value: "TEXT", Help: "what to call the contest"}
	Wait          = &Flag{Name: "wait", Help: "wait until the contest is over"}
	With          = &Flag{Name: "with", Value: "LEVEL,...", Help: "enter these machines, such as easy,hard", Complete: complete.Levels}
	XLSX          = &Flag{Name: "xlsx", Value: "FILE", Help: "write the results to this file, for Excel or LibreOffice", Complete: complete.Files}
)
