package main

import (
	"fmt"
	"strings"
)

const largestBoard = 99

// longRecord returns a game record on the largest board of Diamantes. No two neighbours
// are alike and the picks go from the top, so each takes one cell and none falls.
func longRecord(moves int, result string) string {
	var rows []string
	for row := range largestBoard {
		var cells []string
		for column := range largestBoard {
			cells = append(cells, fmt.Sprint(10+2*(row%2)+column%2))
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	var record strings.Builder
	fmt.Fprintf(&record, "gamesd-record 1\ngame diamantes\nseat 1 player ana\nseat 2 player ana\nstart %s\n", strings.Join(rows, "/"))
	for i := range moves {
		fmt.Fprintf(&record, "%d. %d,%d\n", i+1, i/largestBoard+1, i%largestBoard+1)
	}
	fmt.Fprintf(&record, "result %s\n", result)
	return record.String()
}
