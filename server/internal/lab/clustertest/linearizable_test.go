//go:build cluster && linux

package clustertest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// Every race is over a counter. An operation adds one if the counter is within its range, or reads it.
type operation struct {
	counter     string
	from, below int // both 0 for a read
}

func take(counter string, room int) operation { return operation{counter, 0, room} }

var counters = porcupine.Model{
	Partition: func(history []porcupine.Operation) [][]porcupine.Operation {
		byCounter := map[string][]porcupine.Operation{}
		for _, op := range history {
			counter := op.Input.(operation).counter
			byCounter[counter] = append(byCounter[counter], op)
		}
		return slices.Collect(maps.Values(byCounter))
	},
	Init: func() any { return 0 },
	// The output of a read is the count, and that of any other operation is what it added.
	Step: func(state, input, output any) (bool, any) {
		count, op := state.(int), input.(operation)
		switch {
		case op.below == 0:
			return output == count, count
		case count >= op.from && count < op.below:
			return output == 1, count + 1
		}
		return output == 0, count
	},
}

const racers, rounds, matchLimit = 6, 8, 20

// A race is racers on three servers, and the history of their calls.
type race struct {
	*cluster
	began time.Time

	mu      sync.Mutex
	history []porcupine.Operation
}

// startRace starts servers of which one is further from the database, and so hears of things later.
func startRace(t *testing.T, p program) *race {
	c, proxies := startBehindProxies(t, func(s *server) { s.program = p }, "--max-matches", strconv.Itoa(matchLimit), "--max-registrations", "100000")
	proxies[2].set(func() { proxies[2].delay = 5 * time.Millisecond })
	return &race{cluster: c, began: time.Now()}
}

// each runs the racers at once, each with a new player, or else with the given token.
func (r *race) each(token string, run func(racer int, u user)) {
	users := make([]user, racers)
	for i := range users {
		// Registering also brings a server that does not catch up to where the race begins.
		if users[i] = register(r.t, r.servers[i%len(r.servers)].addr); token != "" {
			users[i].SetToken(token)
		}
	}
	var running sync.WaitGroup
	for i, u := range users {
		running.Go(func() { run(i, u) })
	}
	running.Wait()
}

func (r *race) record(op operation, call func() int) {
	began := time.Since(r.began)
	output := call()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.history = append(r.history, porcupine.Operation{Input: op, Call: int64(began), Output: output, Return: int64(time.Since(r.began))})
}

// count returns 1 for a call that worked, and 0 for one that got the refusal. Any other error fails the test.
func (r *race) count(err error, refusal gamesv1.ErrorReason) int {
	if err == nil {
		return 1
	}
	wantReason(r.t, err, refusal)
	return 0
}

func (r *race) verdict() porcupine.CheckResult {
	return porcupine.CheckOperationsTimeout(counters, r.history, waitLimit)
}

// moves races for each turn of one match, with a different move from each racer.
func (r *race) moves() {
	owner := register(r.t, r.servers[0].addr)
	id := owner.create(diamantes(30, "me", 0))
	r.each(owner.token, func(racer int, u user) {
		for range 5 * rounds {
			var m *gamesv1.Match
			r.record(operation{counter: id}, func() int {
				m = u.get(id)
				return int(m.GetMoveCount())
			})
			made := int(m.GetMoveCount())
			r.record(operation{id, made, made + 1}, func() int {
				return r.count(u.act(id, move(m.GetLegalMoves()[racer].GetNotation(), m.GetSequence())), gamesv1.ErrorReason_ERROR_REASON_STALE_SEQUENCE)
			})
		}
	})
}

func (r *race) joins() {
	for range rounds {
		id := register(r.t, r.servers[0].addr).create(diamantes(4, "anyone", 0))
		r.each("", func(_ int, u user) {
			r.record(take(id, 1), func() int { return r.count(u.join(id), gamesv1.ErrorReason_ERROR_REASON_NO_OPEN_SEAT) })
			r.record(operation{counter: id}, func() int { return int(u.get(id).GetSequence()) - 1 })
		})
	}
}

// names races for names that are one name, though their records have different keys.
func (r *race) names() {
	for range rounds {
		name := newName()
		r.each("", func(racer int, u user) {
			r.record(take(name, 1), func() int {
				_, err := u.Players.Register(u.ctx, &gamesv1.RegisterRequest{Name: name + []string{"ssss", "ßss", "ssß"}[racer%3]})
				return r.count(err, gamesv1.ErrorReason_ERROR_REASON_NAME_TAKEN)
			})
			r.record(operation{counter: name}, func() int {
				_, err := u.Players.GetPlayer(u.ctx, &gamesv1.GetPlayerRequest{Name: name + "ßß"})
				return r.count(err, gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_PLAYER)
			})
		})
	}
}

// tokens races for one token, by new players and by old ones.
func (r *race) tokens() {
	for range rounds {
		token := client.NewToken()
		r.each("", func(racer int, u user) {
			r.record(take(token, 1), func() int {
				var err error
				if racer%2 == 0 {
					_, err = u.Players.Register(u.ctx, &gamesv1.RegisterRequest{Name: newName(), Token: token})
				} else {
					_, err = u.Players.RotateToken(u.ctx, &gamesv1.RotateTokenRequest{NewToken: token})
				}
				return r.count(err, gamesv1.ErrorReason_ERROR_REASON_INVALID_REQUEST)
			})
		})
	}
}

func (r *race) invites() {
	for range rounds / 2 {
		code := r.command("invite")
		r.each("", func(_ int, u user) {
			r.record(take(code, 1), func() int {
				if must(u.Players.Register(u.ctx, &gamesv1.RegisterRequest{Name: newName(), InviteCode: code})).GetSingleUseInvite() {
					return 1
				}
				return 0
			})
		})
	}
}

// seats races for a player's last live match.
func (r *race) seats() {
	for range rounds / 2 {
		owner := register(r.t, r.servers[0].addr)
		for range matchLimit - 1 {
			owner.create(diamantes(4, "me", 0))
		}
		open := register(r.t, r.servers[0].addr).create(diamantes(4, "anyone", 0))
		r.each(owner.token, func(racer int, u user) {
			r.record(take(owner.name, 1), func() int {
				if racer == 0 {
					return r.count(u.join(open), gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED)
				}
				_, err := u.Matches.CreateMatch(u.ctx, diamantes(4, "me", 0))
				return r.count(err, gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED)
			})
		})
	}
}

// contests races for a player's last unfinished contest.
func (r *race) contests() {
	const limit = 50
	for range rounds / 2 {
		owner := register(r.t, r.servers[0].addr)
		for range limit - 1 {
			must(owner.Contests.CreateContest(owner.ctx, contestRequest(1)))
		}
		open := register(r.t, r.servers[0].addr).organise(1)
		r.each(owner.token, func(racer int, u user) {
			r.record(take(owner.name, 1), func() int {
				var err error
				if racer == 0 {
					_, err = u.Contests.JoinContest(u.ctx, &gamesv1.JoinContestRequest{ContestId: open})
				} else {
					_, err = u.Contests.CreateContest(u.ctx, contestRequest(1))
				}
				return r.count(err, gamesv1.ErrorReason_ERROR_REASON_LIMIT_EXCEEDED)
			})
		})
	}
}

// pairings has every racer ask for an opponent. Each must get one match, which two of them must get.
func (r *race) pairings() {
	for range rounds {
		r.each("", func(_ int, u user) {
			var id string
			r.record(take(u.name, 1), func() int {
				id = must(u.find(time.Hour).result())
				return 1
			})
			r.record(take(id, 2), func() int { return len(u.get(id).GetYourSeats()) })
			r.record(operation{counter: u.name}, func() int {
				return len(must(u.Matches.ListMatches(u.ctx, &gamesv1.ListMatchesRequest{})).GetMatches())
			})
		})
	}
}

var races = map[string]func(*race){
	"moves": (*race).moves, "joins": (*race).joins, "pairings": (*race).pairings,
	"names": (*race).names, "tokens": (*race).tokens, "invites": (*race).invites, "seats": (*race).seats, "contests": (*race).contests,
}

func TestRacesAcrossServersAreLinearizable(t *testing.T) {
	r := startRace(t, gamesd())
	load := startTraffic(t, r.addresses)
	for name, run := range races {
		r.history = nil
		run(r)
		fixture.Want(t, fmt.Sprintf("the verdict on %d operations of %s", len(r.history), name), r.verdict(), porcupine.Ok)
	}
	load.finish()
}

// Without the catching up, a server answers from what it has heard so far.
func TestTheCheckFailsWithoutCatchingUp(t *testing.T) {
	r := startRace(t, buildChanged(t, "../../api/rpc/call.go", "b.Log.CatchUp(ctx)", "ctx.Err()"))
	r.moves()
	fixture.Want(t, "the verdict", r.verdict(), porcupine.Illegal)
}

func TestTheCheckFailsWithoutClaims(t *testing.T) {
	r := startRace(t, buildChanged(t, "../../store/postgres/batch.go", "len(claims) > 0", "false"))
	for _, name := range []string{"names", "tokens", "invites", "seats", "contests"} {
		r.history = nil
		races[name](r)
		fixture.Want(t, "the verdict on "+name, r.verdict(), porcupine.Illegal)
	}
}
