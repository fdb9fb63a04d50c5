package cli

import "context"

// The tests are in package cli_test, because they use the real commands, which
// import this package.

// A Parser exposes the steps from a line's words to a Call.
type Parser struct{ r *runner }

// NewParser returns a Parser for the commands. It never connects to a server.
func NewParser(commands func(Dependencies) []Group) Parser {
	return Parser{Program{Commands: commands}.newRunner(nil)}
}

// Commands returns the commands and their subcommands.
func (p Parser) Commands() (all []*Command) {
	for _, c := range p.r.Table.commands {
		all = append(append(all, c), c.Subcommands...)
	}
	return all
}

func (p Parser) Resolve(words []string) (Call, error) {
	return p.r.Table.resolve(p.r.Table.parse(words))
}

func (p Parser) CompleteLine(ctx context.Context, text string) []string {
	return p.r.completeLine(ctx, text)
}

// CommandName returns "" for a call with no command.
func (c Call) CommandName() string {
	if c.command == nil {
		return ""
	}
	return c.command.FullName()
}
