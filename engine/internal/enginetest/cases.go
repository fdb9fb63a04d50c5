// Package enginetest holds expected results that were computed by programs which
// share no code with the engine. Its tests are the suite that every game in the
// catalog must pass: they check the contract of package engine, including the
// limits within which the server can host a game.
package enginetest

import (
	"embed"
	"strings"
)

//go:embed testdata/*.tsv
var tables embed.FS

// A Case is one row of a table, by the names of its columns.
type Case map[string]string

// Cases returns the rows of testdata/NAME.tsv. It panics if there is no such
// table.
func Cases(name string) []Case {
	table, err := tables.ReadFile("testdata/" + name + ".tsv")
	if err != nil {
		panic(err)
	}
	var columns []string
	var cases []Case
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if columns == nil {
			columns = fields
			continue
		}
		c := make(Case, len(columns))
		for i, column := range columns {
			c[column] = fields[i]
		}
		cases = append(cases, c)
	}
	return cases
}
