package contest

import (
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/games"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// maxDetail bounds a student's name and id, and a program's file or command, in bytes.
const maxDetail = 1000

// Both become parts of file names.
var (
	programName = regexp.MustCompile(`^[\pL\pM\p{Nd}_-]+$`)
	runID       = regexp.MustCompile(`^[A-Za-z0-9]{0,64}$`)
)

// openJudged returns the one record that opens a judged contest and starts it.
func (req Request) openJudged(opened *stored.ContestOpened, list games.List, yield engine.Yield) (_ *stored.Contest, err error) {
	programs, c := req.Judging.GetPrograms(), &Contest{Opened: opened}
	switch entrants, needed := len(opened.GetLevels())+len(programs), int(opened.GetSeatCount()); {
	case entrants < needed:
		return nil, refusal.TooFewEntrants.Because("the contest has %s, and needs at least %d: enter more programs or levels",
			phrase.Plural(entrants, "entrant", "entrants"), needed)
	case entrants > maxEntrants:
		return nil, refusal.InvalidRequest.Because("the contest has too many entrants: the limit is %d", maxEntrants)
	case !runID.MatchString(req.Judging.GetRunId()):
		return nil, refusal.InvalidRequest.Because("%s is no run id: give up to 64 ASCII letters and digits", phrase.Quote(req.Judging.GetRunId()))
	}
	if err := checkPrograms(programs); err != nil {
		return nil, err
	}
	started := slices.DeleteFunc(slices.Clone(programs), func(p *stored.Program) bool { return p.GetFault() != nil })
	notStarted := slices.DeleteFunc(slices.Clone(programs), func(p *stored.Program) bool { return p.GetFault() == nil })
	if pairings := c.pairingsAmong(len(opened.GetLevels()) + len(started)); pairings > maxPairings {
		return nil, refusal.InvalidRequest.Because("the contest would have %d games, and the limit is %d: give fewer deals", pairings, maxPairings)
	}
	opened.Judging = &stored.Judging{Programs: slices.Concat(started, notStarted), RunId: req.Judging.GetRunId()}
	r := &stored.Contest{Change: &stored.Contest_Opened{Opened: opened}}
	r.Deals, err = c.deal(list, games.NewSeed(req.Seed), yield)
	return r, err
}

func checkPrograms(programs []*stored.Program) error {
	taken := map[string]bool{}
	for _, p := range programs {
		name := phrase.Quote(p.GetName())
		if !programName.MatchString(p.GetName()) || utf8.RuneCountInString(p.GetName()) > 24 {
			return refusal.InvalidName.Because("a program cannot be called %s: give 1 to 24 letters, digits, - or _", name)
		}
		folded := foldName(p.GetName())
		switch _, notALevel := games.Level(folded); {
		case notALevel == nil:
			return refusal.InvalidName.Because("a program cannot be called %s, since that is a level: choose another name", name)
		case taken[folded]:
			return refusal.InvalidName.Because("two programs are called %s, in some letter case: give each a name of its own", name)
		}
		taken[folded] = true
		if err := checkDetails(p); err != nil {
			return refusal.InvalidRequest.Because("the program %s cannot be entered: %v", name, err)
		}
	}
	return nil
}

func checkDetails(p *stored.Program) error {
	if max(len(p.GetStudentName()), len(p.GetStudentId()), len(p.GetSource())) > maxDetail {
		return fmt.Errorf("its name, id and program may each have %d bytes", maxDetail)
	}
	return checkFault(p.GetFault())
}

// foldName returns the form in which the names of programs must differ, as those of files do on macOS.
func foldName(name string) string { return norm.NFC.String(cases.Fold().String(norm.NFD.String(name))) }

// startJudged enters the programs, after the levels, and starts the contest.
func (c *Contest) startJudged(deals []*stored.Deal) {
	entrants := c.Entrants
	for range entrants {
		c.faults = append(c.faults, &stored.Faults{})
	}
	for _, p := range c.Opened.GetJudging().GetPrograms() {
		e := &stored.Entrant{Program: p.GetName()}
		if p.GetFault() != nil {
			e.Withdrawal = stored.Withdrawal_WITHDRAWAL_NOT_STARTED
		}
		entrants = append(entrants, e)
		c.faults = append(c.faults, &stored.Faults{Note: p.GetFault().GetNote(), NoteEs: p.GetFault().GetNoteEs()})
	}
	c.start(entrants, deals)
	c.reported = newBitSet(c.scheduled())
	c.format().recount()
	c.endIfDecided()
}
