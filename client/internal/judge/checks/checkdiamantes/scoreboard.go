package checkdiamantes

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// A counter is one number on the score screen, or the presence of a line, since some screens list the games.
type counter struct {
	line   string // without its numbers, so that it is found again if the lines are sorted
	repeat int    // among such lines
	index  int    // in the line, from 1
	winner player // who has won if it rises, where the words tell
}

// A scoreboard is a score screen, in any layout. It is nil if the screen could not be seen.
type scoreboard struct {
	text     string
	counters map[counter]int
}

var (
	rank    = checks.Pattern(`^\W*\d+[.)º°]`)
	heading = checks.Pattern(`\b(?:(ganad|victori|wins?\b|won\b|triunf)|(perdid|derrot|loss|lost)|empat|tablas|draw|tie|jugad[ao]s|played|total|punt[ou]|point)`)
)

func readScoreboard(screen string) *scoreboard {
	s := &scoreboard{screen, map[counter]int{}}
	owner, repeats := unknown, map[string]int{}
	header := [][]string{{"", "wins", ""}} // a lone number is taken for the wins
	for _, line := range lines(screen) {
		line = rank().ReplaceAllString(simplify(line), "")
		if strings.ContainsAny(line, "①②ⓜⓢ") {
			owner = named(line)
		}
		values, headings := numbers(line), heading().FindAllStringSubmatch(line, -1)
		if headings == nil {
			headings = header
		} else if values == nil {
			header = headings
		}
		c := counter{line: withoutNumbers(line)}
		c.repeat = repeats[c.line]
		repeats[c.line]++
		if c.winner = readWinner(line, unknown); c.winner == nobody {
			c.winner = unknown
		}
		s.counters[c] = 1
		for i, value := range values {
			c.index, c.winner = i+1, unknown
			if owner != unknown && len(headings) == len(values) && headings[i][1] != "" {
				c.winner = owner
			} else if owner != unknown && len(headings) == len(values) && headings[i][2] != "" {
				c.winner = owner.other()
			}
			s.counters[c] = value
		}
	}
	return s
}

// equal ignores the order of lines, which is often a hash table's.
func (s *scoreboard) equal(other *scoreboard) bool {
	sorted := func(text string) []string { return slices.Sorted(strings.SplitSeq(text, "\n")) }
	return maps.Equal(s.counters, other.counters) || slices.Equal(sorted(s.text), sorted(other.text))
}

// since returns the counters that have risen, and who that says has won.
func (s *scoreboard) since(before *scoreboard) (risen []string, winner player) {
	var claims []player
	for c, value := range s.counters {
		if value > before.counters[c] {
			risen = append(risen, fmt.Sprint(c.line, c.index, c.winner, c.repeat))
			claims = append(claims, c.winner)
		}
	}
	return risen, agreed(slices.DeleteFunc(claims, func(p player) bool { return p == unknown }))
}
