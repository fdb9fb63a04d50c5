package ratings

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"time"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/glicko"
	"github.com/gamesd/gamesd/server/internal/model/page"
)

// A Query asks for one page of a leaderboard.
type Query struct {
	Game   engine.Info
	Now    time.Time                // at which ratings are judged provisional
	Hidden func(player string) bool // who is left out
	Size   int                      // 0 for the default
	Token  string                   // from the page before, or "" for the first
}

// A Leader is a row of a leaderboard: a player with a rank, or a machine with none.
type Leader struct {
	Rank   int32
	Player string
	Level  engine.Level
	Standing
}

// A sortKey is a row's place in the order. Its fields are exported for package binary.
type sortKey struct {
	Provisional bool
	Score       float64 // the rating, or else the best points
	Since       int32   // the result that gave the score, so a tie goes to whoever had it first
}

func (k sortKey) compare(other sortKey) int {
	switch {
	case k.Provisional && !other.Provisional:
		return 1
	case other.Provisional && !k.Provisional:
		return -1
	}
	return cmp.Or(cmp.Compare(other.Score, k.Score), cmp.Compare(k.Since, other.Since))
}

// A cursor is the last row of the page before, and the last rank.
type cursor struct {
	After sortKey
	Rank  int32
}

func (c cursor) String() string {
	data, _ := binary.Append(nil, binary.BigEndian, c) // fails only for a type of no fixed size
	return base64.RawURLEncoding.EncodeToString(data)
}

func parseCursor(token string) (c cursor, err error) {
	if token == "" {
		return cursor{After: sortKey{Score: math.Inf(1)}}, nil
	}
	data, err := base64.RawURLEncoding.DecodeString(token)
	if err == nil {
		_, err = binary.Decode(data, binary.BigEndian, &c)
	}
	if err != nil || c.String() != token || c.Rank < 0 || c.Rank > math.MaxInt32/2 {
		return c, page.InvalidToken(token)
	}
	return c, nil
}

// Leaders returns a page of a leaderboard, and the token of the next, or "" if it is the
// last. It looks at each of the game's players once. A sorted index would not stay
// right, since a rating becomes provisional by the passing of time alone.
func (t *Table) Leaders(q Query) (leaders []Leader, next string, err error) {
	size, err := page.Size(q.Size)
	if err != nil {
		return nil, "", err
	}
	at, err := parseCursor(q.Token)
	if err != nil {
		return nil, "", err
	}
	s := selection{after: at.After, size: size + 1} // one more tells whether there is a next page
	s.addMachines(q.Game)
	t.mu.RLock()
	s.addPlayers(t.ledgerOf(q.Game.ID).players, q.Now.UnixMilli(), q.Hidden)
	t.mu.RUnlock()
	s.trim()

	for _, row := range s.rows {
		if len(leaders) == size {
			return leaders, at.String(), nil
		}
		if row.Level == "" {
			at.Rank++
			row.Rank = at.Rank
		}
		leaders, at.After = append(leaders, row.Leader), row.key
	}
	return leaders, "", nil
}

// A selection finds the first rows after a key, and holds at most twice as many meanwhile.
type selection struct {
	after sortKey
	size  int
	rows  []keyedLeader
	full  bool // rows[:size] are sorted, so no row after the last of them is wanted
}

type keyedLeader struct {
	key sortKey
	Leader
}

func (s *selection) addMachines(game engine.Info) {
	for i, level := range engine.Levels() {
		rating, rated := game.Ratings[level]
		if key := (sortKey{Score: float64(rating), Since: ^int32(i)}); rated && s.wants(key) {
			s.add(key, Leader{Level: level, Standing: Standing{Rating: glicko.Fixed(key.Score)}})
		}
	}
}

func (s *selection) addPlayers(players []player, now int64, hidden func(string) bool) {
	for i := range players {
		p := &players[i]
		standing := p.standingAt(now)
		key := sortKey{Score: float64(p.bestPoints), Since: p.bestResult}
		if standing.HasRating() {
			key = sortKey{standing.Provisional, standing.Rating.Value, p.lastResult}
		}
		if s.wants(key) && !hidden(p.id) {
			s.add(key, Leader{Player: p.id, Standing: standing})
		}
	}
}

func (s *selection) wants(key sortKey) bool {
	return (!s.full || key.compare(s.rows[s.size-1].key) < 0) && key.compare(s.after) > 0
}

func (s *selection) add(key sortKey, row Leader) {
	if s.rows = append(s.rows, keyedLeader{key, row}); len(s.rows) == 2*s.size {
		s.trim()
	}
}

// trim sorts the rows, and drops those beyond the size.
func (s *selection) trim() {
	slices.SortFunc(s.rows, func(a, b keyedLeader) int { return a.key.compare(b.key) })
	if s.full = len(s.rows) >= s.size; s.full {
		s.rows = s.rows[:s.size]
	}
}
