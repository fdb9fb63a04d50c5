package ratings

import (
	"cmp"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const maxHistory, maxRecent = 100, 10

// A Profile sums up a player's rated matches.
type Profile struct {
	Games  []GameProfile // those that the player has played
	Recent []match.ID    // the last few matches, newest first
}

// A GameProfile is the part of a Profile for one game. A game for one has only its Standing.
type GameProfile struct {
	Game string
	Standing
	Results       Tally
	AgainstLevels map[engine.Level]Tally
	AgainstViewer Tally
	History       []Point // oldest first: all, or an even sample with the first and the last
}

// A Tally counts results.
type Tally struct{ Wins, Draws, Losses int32 }

// A Point is a rating after a match.
type Point struct {
	Time   int64 // in Unix milliseconds
	Rating float64
}

// Profile returns a player's profile in the given games, as the viewer, who may be "",
// sees it at the given time. It reads each of the player's results once.
func (t *Table) Profile(player, viewer string, games []string, now time.Time) Profile {
	var profile Profile
	var recent []result
	for _, game := range games {
		c, played := t.careerOf(player, viewer, game)
		if !played {
			continue
		}
		g := GameProfile{Game: game, Standing: c.player.standingAt(now.UnixMilli())}
		if g.HasRating() {
			c.sumUp(&g)
		}
		profile.Games, recent = append(profile.Games, g), append(recent, c.latest(maxRecent)...)
	}
	slices.SortStableFunc(recent, func(a, b result) int { return cmp.Compare(b.time, a.time) })
	for _, r := range recent[:min(len(recent), maxRecent)] {
		profile.Recent = append(profile.Recent, r.match)
	}
	return profile
}

// A career is one player's matches in one game. It can be read without the table's lock,
// so a long one holds up no match's end.
type career struct {
	player  player
	viewer  int32 // an index into the ledger's players, or -1
	levels  []string
	results []result // everyone's
}

func (t *Table) careerOf(player, viewer, game string) (_ career, played bool) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	l := t.ledgerOf(game)
	i, played := l.indexOf[player]
	if !played {
		return career{}, false
	}
	c := career{player: l.players[i], viewer: -1, levels: l.levels, results: l.results}
	if i, known := l.indexOf[viewer]; known {
		c.viewer = i
	}
	return c, true
}

// newestFirst yields the player's results, each with the number of those before it.
func (c career) newestFirst(yield func(int, result) bool) {
	earlier, i := int(c.player.matches)-1, c.player.lastResult
	for i != noResult && yield(earlier, c.results[i]) {
		earlier, i = earlier-1, c.results[i].previous
	}
}

func (c career) latest(count int) (results []result) {
	for _, r := range c.newestFirst {
		if results = append(results, r); len(results) == count {
			break
		}
	}
	return results
}

// sumUp fills in the tallies and the history.
func (c career) sumUp(g *GameProfile) {
	g.AgainstLevels, g.History = map[engine.Level]Tally{}, make([]Point, min(g.Matches, maxHistory))
	lastMatch, lastPoint := int(g.Matches)-1, len(g.History)-1
	point := lastPoint
	for earlier, r := range c.newestFirst {
		g.Results = g.Results.with(r.outcome)
		if r.opponent < 0 {
			level := engine.Level(c.levels[^r.opponent])
			g.AgainstLevels[level] = g.AgainstLevels[level].with(r.outcome)
		} else if r.opponent == c.viewer {
			g.AgainstViewer = g.AgainstViewer.with(r.outcome)
		}
		if earlier == point*lastMatch/max(lastPoint, 1) {
			g.History[point] = Point{r.time, r.rating}
			point--
		}
	}
}

func (t Tally) with(outcome stored.Result) Tally {
	switch outcome {
	case stored.Result_RESULT_WIN:
		t.Wins++
	case stored.Result_RESULT_LOSS:
		t.Losses++
	default:
		t.Draws++
	}
	return t
}
