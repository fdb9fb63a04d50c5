// Package checks compares a program's own rules with ours. Each assignment is a package below
// this one, with its named rules. What a check finds is data, until a report words it.
package checks

import (
	"context"
	"math/rand/v2"

	"github.com/gamesd/gamesd/client/internal/judge/build"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// An Assignment is one of the programs that students are asked to write.
type Assignment struct {
	ID    string
	Rules []*Rule // in the order of a report; the first is [Runs]
	// Function names the Python function that an answer may be, if any. The run's settings must have it too.
	Function string
	// Check tests a program, and notes in report what it finds. An error is never the program's doing.
	Check func(ctx context.Context, subject Subject, rng *rand.Rand, report *Report) error
}

// A Rule is one thing that an assignment fixes.
type Rule struct {
	// ID is a public name, of lower-case words joined by dashes.
	ID string
	// Statement is one sentence on what a right program does.
	Statement wording.Text
	// Advice is whole sentences for the author of a program that breaks the rule.
	Advice wording.Text
}

// Runs is the first rule of every assignment.
var Runs = &Rule{
	ID: "runs",
	Statement: wording.Text{
		En: "The program builds, starts and answers.",
		Es: "El programa compila, arranca y responde.",
	},
	Advice: wording.Text{
		En: "Mend this first: it hides the other rules.",
		Es: "Corrige esto primero: impide comprobar las demás reglas.",
	},
}

// A Subject is a program to check.
type Subject struct {
	Sandbox  *sandbox.Sandbox
	Command  sandbox.Command
	Limits   sandbox.Limits
	Language string // "" for NAME=COMMAND
	Python   build.Python
	Scratch  string // a folder in which a check may make its own
}
