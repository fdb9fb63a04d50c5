package ratings

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/server/internal/model/glicko"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const day = 24 * time.Hour

var (
	duel = engine.Info{ID: "duel", Ratings: map[engine.Level]int{engine.Easy: 1300, engine.Best: 1700}}
	solo = engine.Info{ID: "solo"}

	ana, ben, eve = &stored.Seat{Player: "ana"}, &stored.Seat{Player: "ben"}, &stored.Seat{Player: "eve"}
	easy          = &stored.Seat{Level: "easy", Rating: 1300}
)

// A club is a table, and the matches that it has been given.
type club struct {
	Table
	now     time.Time
	matches []match.Summary
}

func newClub() *club { return &club{now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)} }

func (c *club) end(ended *stored.Ended) match.Summary {
	m := match.Summary{ID: match.ID(len(c.matches))}.After(&stored.Match{Time: c.now.UnixMilli(), Ended: ended})
	c.Apply(m.ID, m.UpdateTime, ended)
	c.matches = append(c.matches, m)
	return m
}

func beats(winner, loser *stored.Seat) *stored.Ended {
	return &stored.Ended{Setup: &stored.Setup{Game: duel.ID, Rated: true, Seats: []*stored.Seat{winner, loser}}, Results: match.LostBy(2, 2)}
}

func draws(a, b *stored.Seat) *stored.Ended {
	ended := beats(a, b)
	ended.Results = match.Drawn(2)
	return ended
}

func scores(player *stored.Seat, points int32) *stored.Ended {
	return &stored.Ended{Setup: &stored.Setup{Game: solo.ID, Rated: true, Seats: []*stored.Seat{player}}, Results: match.LostBy(1, 1), Points: []int32{points}}
}

func (c *club) profile(player, viewer string) Profile {
	return c.Profile(player, viewer, []string{duel.ID, solo.ID}, c.now)
}

func (c *club) rating(player string) glicko.Rating { return c.profile(player, "").Games[0].Rating }

// leaders reads every page.
func (c *club) leaders(t *testing.T, game engine.Info, size int, hidden ...string) (all []Leader) {
	t.Helper()
	q := Query{Game: game, Now: c.now, Size: size, Hidden: func(player string) bool { return slices.Contains(hidden, player) }}
	for {
		page, next, err := c.Leaders(q)
		if full := min(cmp.Or(size, 50), 200); err != nil || len(page) > full || next != "" && len(page) < full || q.Token != "" && len(page) == 0 {
			t.Fatalf("a page of %d has %d rows and the token %q: %v", size, len(page), next, err)
		}
		if all, q.Token = append(all, page...), next; next == "" {
			return all
		}
	}
}

// playAtRandom ends matches among players of whom a few play most, over two years.
func (c *club) playAtRandom(rng *rand.Rand, players, matches int) {
	seat := func() *stored.Seat { return &stored.Seat{Player: fmt.Sprint("p", rng.IntN(1+rng.IntN(players)))} }
	for range matches {
		c.now = c.now.Add(2 * 365 * day / time.Duration(matches))
		c.end([]*stored.Ended{beats(seat(), seat()), draws(seat(), seat()), beats(easy, seat()), beats(seat(), easy), scores(seat(), rng.Int32N(20))}[rng.IntN(5)])
	}
}

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if diff := gocmp.Diff(wanted, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestOnlyARatedMatchWithAResultCounts(t *testing.T) {
	for name, change := range map[string]func(*stored.Ended){
		"unrated":         func(e *stored.Ended) { e.Setup.Rated = false },
		"imported":        func(e *stored.Ended) { e.Imported = true },
		"cancelled":       func(e *stored.Ended) { e.Results = nil },
		"of a contest":    func(e *stored.Ended) { e.Setup.Contest = &stored.ContestDeal{} },
		"never begun":     func(e *stored.Ended) { e.Setup.Seats[1] = &stored.Seat{Player: "ben", Reserved: true} },
		"against oneself": func(e *stored.Ended) { e.Setup.Seats[1] = ana },
	} {
		c, ended := newClub(), beats(ana, ben)
		change(ended)
		want(t, name+": the seats' ratings", c.OfSeats(c.end(ended), c.now), nil)
		want(t, name+": the profile", c.profile("ana", ""), Profile{})
	}
}

func TestBothPlayersAreRatedFromTheirRatingsBefore(t *testing.T) {
	c := newClub()
	c.end(beats(ana, ben))
	c.now = c.now.Add(100 * day)
	winner, loser := glicko.Initial().AfterMatch(glicko.Initial(), 1).AfterIdle(100*day), glicko.Initial().AfterMatch(glicko.Initial(), 0).AfterIdle(100*day)
	want(t, "after idling", c.rating("ana"), winner)
	c.end(draws(ben, ana))
	want(t, "ana", c.rating("ana"), winner.AfterMatch(loser, 0.5))
	want(t, "ben", c.rating("ben"), loser.AfterMatch(winner, 0.5))
}

func TestAMachineHasTheRatingInTheRecord(t *testing.T) {
	c := newClub()
	m := c.end(beats(&stored.Seat{Level: "easy", Rating: 2000}, ana))
	after := glicko.Initial().AfterMatch(glicko.Fixed(2000), 0)
	want(t, "the seats' ratings", c.OfSeats(m, c.now), []SeatRating{{Value: 2000}, {after.Value, true, true, 1500}})
}

func TestAMatchKeepsTheRatingsThatItLeft(t *testing.T) {
	c := newClub()
	var left [][]SeatRating
	before := glicko.Initial().Value
	for i := range 40 {
		machine := &stored.Seat{Level: string(engine.Levels()[i%3]), Rating: 1300}
		ratings, now := c.OfSeats(c.end(draws(ana, machine)), c.now), c.rating("ana")
		want(t, "ana's seat", ratings[0], SeatRating{now.Value, now.Uncertain(), true, before})
		left, before = append(left, ratings), now.Value
	}
	c.now = c.now.Add(1000 * day)
	for i, m := range c.matches {
		want(t, "years later", c.OfSeats(m, c.now), left[i])
	}
	want(t, "provisional after the last match", left[39][0].Provisional, false)
	playing := match.Summary{ID: 99, Setup: beats(ana, ben).GetSetup(), SeatToMove: 1}
	want(t, "in a match under way", c.OfSeats(playing, c.now), []SeatRating{{Value: before, Provisional: true}, {Value: 1500, Provisional: true}})
}

func TestARatingIsProvisionalUntilThreeOpponentsHaveMovedIt(t *testing.T) {
	c := newClub()
	provisional := func() bool {
		restored := &club{now: c.now}
		restored.Restore(c.Snapshot())
		want(t, "after a checkpoint", restored.profile("ana", ""), c.profile("ana", ""))
		return c.profile("ana", "").Games[0].Provisional
	}
	for range 30 {
		c.end(draws(ana, ben))
		c.end(draws(ana, easy))
	}
	want(t, "after two opponents: uncertain, and provisional", []bool{c.rating("ana").Uncertain(), provisional()}, []bool{false, true})
	walkover := beats(ana, eve)
	walkover.UnmovedSeats = []int32{2}
	c.end(walkover)
	want(t, "after a third who never moved", provisional(), true)
	c.end(beats(eve, ana))
	want(t, "after a third", provisional(), false)
}

func TestAClockThatIsSetBackAddsNoIdleTime(t *testing.T) {
	steady, setBack := newClub(), newClub()
	for _, shift := range []time.Duration{0, -400 * day, 400 * day} {
		setBack.now = setBack.now.Add(shift)
		steady.end(beats(ana, ben))
		setBack.end(beats(ana, ben))
		want(t, "the rating", setBack.rating("ana"), steady.rating("ana"))
	}
}

func TestPagesOfAnySizeAgreeWithASortOfTheProfiles(t *testing.T) {
	const players = 300
	c := newClub()
	c.playAtRandom(rand.New(rand.NewPCG(1, 0)), players, 6000)
	wanted := []Leader{{Level: engine.Easy, Standing: Standing{Rating: glicko.Fixed(1300)}}, {Level: engine.Best, Standing: Standing{Rating: glicko.Fixed(1700)}}}
	for i := 2; i < players; i++ {
		for _, g := range c.Profile(fmt.Sprint("p", i), "", []string{duel.ID}, c.now).Games {
			wanted = append(wanted, Leader{Player: fmt.Sprint("p", i), Standing: g.Standing})
		}
	}
	score := func(l Leader) float64 {
		if l.Provisional {
			return l.Rating.Value - 1e6
		}
		return l.Rating.Value
	}
	slices.SortFunc(wanted, func(a, b Leader) int { return cmp.Compare(score(b), score(a)) })
	first := c.leaders(t, duel, 0, "p0", "p1")
	if len(first) != len(wanted) || first[9].Provisional || !first[len(first)-9].Provisional {
		t.Fatalf("got %d rows, want %d of both kinds", len(first), len(wanted))
	}
	rank := int32(0)
	for i, l := range first {
		if l.Level == "" {
			rank++
			wanted[i].Rank = rank
		}
		if l.Rank != wanted[i].Rank || score(l) != score(wanted[i]) { // ties may stand either way
			t.Fatalf("row %d is %+v, want %+v", i, l, wanted[i])
		}
	}
	for _, size := range []int{1, 7, len(first) / 2, math.MaxInt32} {
		want(t, fmt.Sprint("pages of ", size), c.leaders(t, duel, size, "p0", "p1"), first)
	}
}

func TestAGameForOneRanksByBestPointsAndThenByWhoHadThemFirst(t *testing.T) {
	c := newClub()
	for _, ended := range []*stored.Ended{scores(ana, 4), scores(eve, 0), scores(ben, 8), scores(ana, 8), scores(ben, 8), scores(ana, 2)} {
		want(t, "the seat's rating", c.OfSeats(c.end(ended), c.now), nil)
	}
	c.now = c.now.Add(1000 * day)
	want(t, "the leaders", c.leaders(t, solo, 1), []Leader{
		{1, "ben", "", Standing{Matches: 2, BestPoints: 8}}, {2, "ana", "", Standing{Matches: 3, BestPoints: 8}}, {3, "eve", "", Standing{Matches: 1}},
	})
}

func TestAProfileTalliesResultsAndListsTheLatestOfAllGames(t *testing.T) {
	c := newClub()
	for _, ended := range []*stored.Ended{beats(ana, ben), beats(eve, ana), draws(ben, ana), beats(easy, ana), beats(ana, easy), beats(ben, eve), scores(ana, 6)} {
		for range 2 {
			c.now = c.now.Add(time.Second)
			c.end(ended)
		}
	}
	p := c.profile("ana", "ben")
	want(t, "the tallies", []Tally{p.Games[0].Results, p.Games[0].AgainstViewer}, []Tally{{4, 2, 4}, {2, 2, 0}})
	want(t, "against the levels", p.Games[0].AgainstLevels, map[engine.Level]Tally{engine.Easy: {2, 0, 2}})
	want(t, "the game for one", p.Games[1], GameProfile{Game: solo.ID, Standing: Standing{Matches: 2, BestPoints: 6}})
	want(t, "the recent matches", p.Recent, []match.ID{13, 12, 9, 8, 7, 6, 5, 4, 3, 2})
	for _, viewer := range []string{"", "ana", "nobody"} {
		want(t, "against "+viewer, c.profile("ana", viewer).Games[0].AgainstViewer, Tally{})
	}
}

func TestAHistoryIsEvenlySpreadFromTheFirstMatchToTheLast(t *testing.T) {
	c := newClub()
	var all []Point
	for range 3*maxHistory - 2 {
		c.now = c.now.Add(time.Second)
		c.end(beats(ana, ben))
		all = append(all, Point{c.now.UnixMilli(), c.rating("ana").Value})
		history := c.profile("ana", "").Games[0].History
		want(t, "its ends", []Point{history[0], history[min(len(all), maxHistory)-1]}, []Point{all[0], all[len(all)-1]})
	}
	var everyThird []Point
	for three := range slices.Chunk(all, 3) {
		everyThird = append(everyThird, three[0])
	}
	want(t, "the history", c.profile("ana", "").Games[0].History, everyThird)
}

func TestARestoredTableGoesOnTheSame(t *testing.T) {
	const players = 12
	straight, restored := newClub(), newClub()
	for seed := range uint64(5) {
		data, err := proto.Marshal(&stored.Snapshot{Ratings: restored.Snapshot()})
		var snapshot stored.Snapshot
		if err := errors.Join(err, proto.Unmarshal(data, &snapshot)); err != nil {
			t.Fatal(err)
		}
		restored = &club{now: restored.now, matches: restored.matches}
		restored.Restore(snapshot.GetRatings())
		for _, c := range []*club{straight, restored} {
			c.playAtRandom(rand.New(rand.NewPCG(seed, 0)), players, 200)
		}
	}
	for _, game := range []engine.Info{duel, solo} {
		want(t, "the leaders", restored.leaders(t, game, 5), straight.leaders(t, game, 5))
	}
	for i := range players {
		want(t, "a profile", restored.profile(fmt.Sprint("p", i), "p1"), straight.profile(fmt.Sprint("p", i), "p1"))
	}
	for _, m := range straight.matches {
		want(t, "a match's ratings", restored.OfSeats(m, restored.now), straight.OfSeats(m, straight.now))
	}
}

func FuzzPageToken(f *testing.F) {
	for _, token := range []string{"", "a1", cursor{Rank: -1}.String(), cursor{Rank: math.MaxInt32}.String(), cursor{sortKey{false, math.NaN(), 1}, 2}.String()} {
		f.Add(token)
	}
	c := newClub()
	c.end(beats(ana, ben))
	f.Fuzz(func(t *testing.T, token string) {
		page, next, err := c.Leaders(Query{Game: duel, Hidden: func(string) bool { return false }, Size: 3, Token: token})
		if err != nil && !errors.Is(err, refusal.InvalidRequest) || slices.ContainsFunc(page, func(l Leader) bool { return l.Player != "" && l.Rank < 1 }) {
			t.Fatalf("got %+v and %v", page, err)
		}
		if _, err := parseCursor(next); err != nil {
			t.Fatal(err)
		}
	})
}
