package access

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/keylock"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/search/pool"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

// The limits on wrong passwords. Each count lasts for guessWindow from its first guess.
const (
	guessWindow       = 15 * time.Minute
	guessesPerAddress = 100 // for all names together: a club's members share one address
	guessesPerPair    = 10  // for one name from one address
	guessesPerName    = 30  // from all addresses together. Past it, each address has only spareGuesses for the name
	// spareGuesses are those that nobody at another address can take from a name's owner.
	spareGuesses = 2

	passwordsPerHour = 20 // that one player may set

	// guessers is the one caller, in the pool, of all addresses that have used their spareGuesses. So
	// however many they are, anyone else waits for one hash of theirs.
	guessers = "@guessers"
)

// A guessKey is an address, a name, or both.
type guessKey struct{ address, name string }

type guessCount struct {
	n     int
	until time.Time
}

// guesses counts the sign-ins that have failed or are under way. Each that stays counted has cost a hash,
// so the pool's pace bounds the memory.
type guesses struct {
	turns keylock.Map[string] // by address

	mu      sync.Mutex
	counts  map[guessKey]*guessCount
	sweepAt int
}

// Guess calls signIn, which checks a password for the name in the pool, unless there have been too many
// wrong ones. A right one does not count. An address's calls take turns, so that any number of right ones
// can be sent at once.
func (c *Controller) Guess(ctx context.Context, caller Caller, name string, signIn func(context.Context) error) error {
	unlock, err := c.guesses.turns.Lock(ctx, caller.address)
	if err != nil {
		return err
	}
	defer unlock()
	// All of a player's names share a count. An unknown name has one too, which is no ID's and never "".
	key := "/" + players.Folded(name)
	if p, err := c.config.Players.Find(name); err == nil {
		key = p.ID
	}
	refund, suspect, err := c.guesses.take(caller.address, key)
	if err != nil {
		return err
	}
	if suspect {
		ctx = pool.WithCaller(ctx, guessers)
	}
	// A player who is past the limit on new devices could otherwise have hashes made without end.
	if err = signIn(ctx); !errors.Is(err, refusal.WrongPassword) && !errors.Is(err, refusal.LimitExceeded) {
		refund()
	}
	return err
}

// take counts a guess. It reports whether the address has had its spareGuesses.
func (g *guesses) take(address, name string) (refund func(), suspect bool, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	g.sweep(now)
	keys := [...]guessKey{{address, ""}, {"", name}, {address, name}}
	var counts [len(keys)]*guessCount
	for i, key := range keys {
		if counts[i] = g.counts[key]; counts[i] == nil || !now.Before(counts[i].until) {
			counts[i] = &guessCount{until: now.Add(guessWindow)}
		}
	}
	ofAddress, ofName, ofPair := counts[0], counts[1], counts[2]
	var wait time.Duration
	switch {
	case ofPair.n >= guessesPerPair:
		wait = ofPair.until.Sub(now)
	case ofPair.n >= spareGuesses && ofName.n >= guessesPerName:
		wait = min(ofPair.until.Sub(now), ofName.until.Sub(now))
	}
	switch {
	case ofAddress.n >= guessesPerAddress:
		return nil, false, tooManyGuesses("from your address", max(wait, ofAddress.until.Sub(now)))
	case wait > 0:
		return nil, false, tooManyGuesses("for that name", wait)
	}
	for i, key := range keys {
		counts[i].n++
		g.counts[key] = counts[i]
	}
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		for i, key := range keys {
			if counts[i].n--; counts[i].n == 0 && g.counts[key] == counts[i] {
				delete(g.counts, key)
			}
		}
	}, ofAddress.n > spareGuesses, nil
}

func (g *guesses) sweep(now time.Time) {
	if g.counts == nil {
		g.counts = map[guessKey]*guessCount{}
	}
	if len(g.counts) >= g.sweepAt {
		maps.DeleteFunc(g.counts, func(_ guessKey, count *guessCount) bool { return !now.Before(count.until) })
		g.sweepAt = max(minSweep, 2*len(g.counts))
	}
}

func tooManyGuesses(which string, wait time.Duration) error {
	return refusal.LimitExceeded.Because("there have been too many wrong passwords %s: try again in %s, or from another network", which, inMinutes(wait))
}

func inMinutes(d time.Duration) string {
	return phrase.Plural(int((d+time.Minute-1)/time.Minute), "minute", "minutes")
}

// AdmitPassword counts a player's call to set a password.
func (c *Controller) AdmitPassword(player string) error {
	if !c.passwords.allow(player, 1) {
		return refusal.LimitExceeded.Because("the limit is %d new passwords an hour: try again in %s", passwordsPerHour, inMinutes(c.passwords.delay(player, 1)))
	}
	return nil
}
