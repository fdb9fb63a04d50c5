package gamerecord

import (
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// Parse reads a record and replays it under the rules. An error names its line. It
// calls yield before each move, and fails if that does.
func Parse(data []byte, list games.List, yield engine.Yield) (Record, error) {
	w, err := split(data)
	if err != nil {
		return Record{}, err
	}
	p := parser{words: w, games: list, yield: yield}
	for _, section := range []func() error{p.heading, p.seats, p.retry, p.savedMatch, p.clock, p.start, p.moves, p.result} {
		if err := section(); err != nil {
			return Record{}, err
		}
	}
	p.Turns = readTurns(p.comments, p.turnLines)
	if p.Turns != nil && p.Line.Status().Over() { // no turn was left in which to fail
		p.Turns.Microseconds = p.Turns.Microseconds[:p.Line.Len()]
		p.Turns.Logs = p.Turns.Logs[:min(len(p.Turns.Logs), p.Line.Len())]
	}
	return p.Record, nil
}

type parser struct {
	*words
	Record
	games games.List
	game  engine.Game
	yield engine.Yield

	turnLines []int // on which each move starts, and then the result
}

func (p *parser) heading() (err error) {
	if p.take() != magic {
		return p.errorf("this is no game record: one starts with %q", magic)
	}
	switch n, err := p.number("the format's version"); {
	case err != nil:
		return err
	case n > latestVersion:
		return p.errorf("the record is of format %d, and this server reads those up to %d: upgrade gamesd", n, latestVersion)
	}
	if err := p.expect("game"); err != nil {
		return err
	}
	if p.game, err = p.games.Find(p.take()); err != nil {
		return p.errorf("%v", err)
	}
	return nil
}

func (p *parser) number(what string) (int, error) {
	text := p.take()
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, p.unexpected(text, what)
	}
	return n, nil
}

func (p *parser) seats() error {
	for number := range p.game.Info().Seats {
		if err := p.expect("seat", strconv.Itoa(number+1)); err != nil {
			return err
		}
		seat := &stored.Seat{}
		switch kind := p.take(); kind {
		case "machine":
			level, err := games.Level(p.take())
			if err != nil {
				return p.errorf("%v", err)
			}
			seat.Level = string(level)
		case "player", "invited":
			seat.Player, seat.Reserved = p.take(), kind == "invited"
		case "open":
		default:
			return p.unexpected(kind, `"player NAME" or "machine LEVEL"`)
		}
		p.Seats = append(p.Seats, seat)
	}
	return nil
}

func (p *parser) matchID() (match.ID, error) {
	text := p.take()
	id, err := match.ParseID(text)
	if err != nil {
		return 0, p.unexpected(text, "a match's id")
	}
	return id, nil
}

func (p *parser) retry() error {
	if !p.takeIf("retry") {
		return nil
	}
	id, err := p.matchID()
	p.RetryOf = &id
	return err
}

func (p *parser) savedMatch() (err error) {
	if !p.takeIf("match") {
		return nil
	}
	if p.Match, err = p.matchID(); err != nil {
		return err
	}
	if err := p.expect("sequence"); err != nil {
		return err
	}
	p.Sequence, err = p.number("the match's sequence")
	return err
}

func (p *parser) start() error {
	if err := p.expect("start"); err != nil {
		return err
	}
	line := p.line
	// A long position may have been wrapped at any character.
	start, err := p.game.Parse(strings.Join(p.takeUntil(startsItem), ""))
	if err != nil {
		return errorAt(line, "the start is no position of %s: %v", p.game.Info().ID, err)
	}
	p.Line = engine.NewLine(p.game, start)
	return nil
}

// startsItem reports whether a word starts a move, as "12." does, or the result.
// No game's notation has a full stop.
func startsItem(text string) bool { return text == "result" || strings.Contains(text, ".") }

func (p *parser) moves() error {
	for strings.Contains(p.peek(), ".") {
		if err := p.yield(); err != nil {
			return err
		}
		number := strconv.Itoa(p.Line.Len()+1) + "."
		first := p.take()
		rest, ok := strings.CutPrefix(first, number)
		if !ok {
			return p.unexpected(first, "move "+strconv.Quote(number))
		}
		line := p.line
		p.turnLines = append(p.turnLines, line)
		next, err := p.Line.PlayText(splitMove(rest + " " + strings.Join(p.takeUntil(startsItem), " ")))
		if err != nil {
			return errorAt(line, "move %d cannot be made: %v", p.Line.Len()+1, err)
		}
		p.Line = next
	}
	return nil
}

// splitMove parts "MOVE +CHANCE". A mark such as ?? after the chance goes with the
// move, for the game to read.
func splitMove(text string) (string, engine.Chance) {
	move, rest, _ := strings.Cut(text, "+")
	chance := strings.TrimRight(rest, " ?!⁇⁈⁉‼")
	return move + rest[len(chance):], engine.Chance{Record: strings.ReplaceAll(chance, " ", "")}
}

func (p *parser) result() error {
	if err := p.expect("result"); err != nil {
		return err
	}
	line := p.line
	p.turnLines = append(p.turnLines, line)
	got := strings.Join(p.takeUntil(func(string) bool { return false }), " ")
	possible := outcomes(p.Line.Status(), len(p.Seats))
	for _, o := range possible {
		if outcomeWords(o.reason, o.results) == got {
			p.Reason, p.Results = o.reason, o.results
			return nil
		}
	}
	return errorAt(line, "the result %s does not fit the moves, after which it could be %q",
		phrase.Quote(got), outcomeWords(possible[0].reason, possible[0].results))
}

type outcome struct {
	reason  stored.Reason
	results []stored.Result
}

// outcomes lists the results that a record may state after moves with this status.
func outcomes(status engine.Status, seats int) []outcome {
	if status.Over() {
		reason, results := match.Outcome(status)
		return []outcome{{reason, results}}
	}
	possible := []outcome{
		{stored.Reason_REASON_UNSPECIFIED, nil},
		{stored.Reason_REASON_CANCELLED, nil},
		{stored.Reason_REASON_ABANDONED, nil},
		{stored.Reason_REASON_AGREED, match.Drawn(seats)},
		{stored.Reason_REASON_MOVE_LIMIT, match.Drawn(seats)},
		{stored.Reason_REASON_TIMED_OUT, match.LostBy(status.Seat, seats)},
		{stored.Reason_REASON_REFUTED, match.LostBy(status.Seat, seats)},
	}
	for seat := range seats {
		possible = append(possible, outcome{stored.Reason_REASON_RESIGNED, match.LostBy(seat+1, seats)})
	}
	return possible
}
