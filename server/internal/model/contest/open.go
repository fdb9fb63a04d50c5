package contest

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

const (
	defaultDeals, maxDeals = 2, 50
	maxTitle               = 100 // in characters
	maxArena               = 24 * time.Hour
)

// All play all is mostly for programs, and an arena for people.
var defaultClock, defaultArenaClock = match.Clock{PerMove: 10 * time.Second}, match.Clock{PerMove: 30 * time.Second}

// A Request is a contest as its organiser asks for it, not yet validated.
type Request struct {
	Organiser string
	Game      string
	Options   engine.Options
	Title     string
	Deals     int // 0 for the default
	Clock     match.ClockRequest
	Levels    []string
	Parallel  int // 0 for no limit
	Public    bool
	Arena     *time.Duration // nil unless the contest is to be an arena

	Judging *stored.Judging // nil unless the contest is to be judged
	Seed    *int64          // of a judged contest's deals; nil for a secret one
}

// Open validates the request, and returns the contest's first record. It deals for a judged
// contest, and then calls yield now and then.
func (req Request) Open(list games.List, requestCheck uint64, now time.Time, yield engine.Yield) (*stored.Contest, error) {
	game, err := list.Find(req.Game)
	if err != nil {
		return nil, err
	}
	info, title := game.Info(), strings.TrimSpace(req.Title)
	options, optionsErr := req.options(game)
	levels, levelsErr := req.levels()
	fallback := defaultClock
	if req.Arena != nil {
		fallback = defaultArenaClock
	}
	clock, clockErr := req.Clock.Or(fallback)
	switch err := cmp.Or(optionsErr, levelsErr, clockErr, req.checkArena(info)); {
	case err != nil:
		return nil, err
	case req.Deals < 0 || req.Deals > maxDeals:
		return nil, refusal.InvalidRequest.Because("a contest cannot have %d deals: give 1 to %d", req.Deals, maxDeals)
	case req.Parallel < 0:
		return nil, refusal.InvalidRequest.Because("a contest cannot have %d matches at once: give 1 or more", req.Parallel)
	case utf8.RuneCountInString(title) > maxTitle:
		return nil, refusal.InvalidRequest.Because("the title is too long: the limit is %d characters", maxTitle)
	case strings.ContainsFunc(title, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }):
		return nil, refusal.InvalidRequest.Because("the title %s holds a control character: give one line of text", phrase.Quote(title))
	}
	opened := &stored.ContestOpened{
		Organiser: req.Organiser, Title: title, Setup: &stored.Setup{Game: info.ID, Public: req.Public, CreateTime: now.UnixMilli()},
		SeatCount: int32(info.Seats), Options: options, Deals: int32(cmp.Or(req.Deals, defaultDeals)), Parallel: int32(req.Parallel),
		Levels: levels, RequestCheck: requestCheck,
	}
	clock.Store(opened.Setup)
	if req.Arena != nil {
		opened.Arena, opened.Deals = req.Arena.Milliseconds(), 0
	}
	if req.Judging != nil {
		return req.openJudged(opened, list, yield)
	}
	return &stored.Contest{Change: &stored.Contest_Opened{Opened: opened}}, nil
}

func (req Request) checkArena(game engine.Info) error {
	switch {
	case req.Arena == nil:
		return nil
	case *req.Arena < time.Second || *req.Arena > maxArena:
		return refusal.InvalidRequest.Because("an arena cannot last %v: give from one second to 24 hours", *req.Arena)
	case game.Seats != 2:
		return refusal.InvalidRequest.Because("an arena pairs its entrants, and %s is a game for one: choose a game for two, or a contest that is no arena", game.ID)
	case req.Deals != 0:
		return refusal.InvalidRequest.Because("each game of an arena has a new deal: leave out the number of deals")
	case req.Parallel != 0:
		return refusal.InvalidRequest.Because("an arena pairs everyone who is free: leave out the limit on matches at once")
	case req.Judging != nil:
		return refusal.InvalidRequest.Because("an arena cannot be judged: its entrants play on the server")
	}
	return nil
}

// options returns a value for each of the game's options. Only a deal shows that they are valid.
func (req Request) options(game engine.Game) (map[string]int32, error) {
	options := engine.Options{}
	maps.Copy(options, game.Info().Standard)
	maps.Copy(options, req.Options)
	if _, err := game.New(options, engine.Seed{}.Deal()); err != nil {
		return nil, err
	}
	return games.ConvertOptions[int32](options), nil
}

func (req Request) levels() (levels []string, err error) {
	for _, name := range req.Levels {
		level, err := games.Level(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(levels, string(level)) {
			return nil, refusal.InvalidRequest.Because("%s is entered twice: name each level once", level)
		}
		levels = append(levels, string(level))
	}
	return levels, nil
}

// Options returns the choices for the deals.
func (c *Contest) Options() engine.Options { return games.ConvertOptions[int](c.Opened.GetOptions()) }
