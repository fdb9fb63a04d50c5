package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Contest shows how a contest of game stands: before the start its entrants, and
// afterwards its standings and any crosstable.
func (s Screen) Contest(c *gamesv1.Contest, game *gamesv1.Game) string {
	if c.GetArena() != nil {
		return s.arena(c)
	}
	if c.GetDecidedCount() == 0 {
		return s.ContestHeading(c) + s.entrants(c) + s.notStarted(c) + s.ContestStatus(c)
	}
	solo := game.GetSeatCount() == 1
	return s.ContestHeading(c) + "\n" + s.standings(c, solo) + "\n" + s.crosstable(c, solo) + "\n" + s.ContestStatus(c)
}

// ContestHeading introduces a contest: its id, its title and its terms.
func (s Screen) ContestHeading(c *gamesv1.Contest) string {
	heading := "Contest " + s.Bold(c.GetId())
	if c.GetTitle() != "" {
		heading += ": " + c.GetTitle()
	}
	format := phrase.Plural(c.GetDeals(), "deal", "deals")
	if c.GetArena() != nil {
		format = arenaTerms(c.GetArena())
	}
	parts := []string{contestGame(c), format, Clock(c)}
	if c.GetParallel() > 0 {
		parts = append(parts, phrase.Plural(c.GetParallel(), "match", "matches")+" at a time")
	}
	return s.Paragraph(heading) + s.Paragraph(s.Faint(strings.Join(parts, ", ")+", organised by "+c.GetOrganiser()))
}

func contestGame(c *gamesv1.Contest) string {
	game, options := c.GetGame(), c.GetOptions()
	if size := options.GetSize(); size > 0 {
		game += fmt.Sprintf(" %dx%[1]d", size)
	}
	if target := options.GetTarget(); target > 0 {
		game += fmt.Sprint(" to ", target)
	}
	if komi := options.GetKomi(); komi > 0 {
		game += fmt.Sprint(", komi ", komi)
	}
	for _, name := range slices.Sorted(maps.Keys(options.GetNamed())) {
		game += fmt.Sprintf(", %s %d", name, options.GetNamed()[name])
	}
	return game
}

func (s Screen) entrants(c *gamesv1.Contest) string {
	if len(c.GetStandings()) == 0 {
		return ""
	}
	var names []string
	for _, standing := range c.GetStandings() {
		names = append(names, entrantName(standing))
	}
	return s.Paragraph("Entrants: " + strings.Join(names, ", "))
}

func entrantName(standing *gamesv1.ContestStanding) string {
	return cmp.Or(standing.GetPlayer(), standing.GetLevel())
}

// ContestStatus says how far a contest has come, and who won it.
func (s Screen) ContestStatus(c *gamesv1.Contest) string {
	games := phrase.Plural(c.GetPairingCount(), "game", "games")
	switch {
	case c.GetArena() != nil:
		return s.arenaStatus(c)
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN && c.GetEntrantCount() == 0:
		return s.Paragraph("Open, with no entrants yet.")
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN:
		return s.Paragraph(fmt.Sprintf("Open, with %s and %s to play.", phrase.Plural(c.GetEntrantCount(), "entrant", "entrants"), games))
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_RUNNING:
		status := s.Paragraph(fmt.Sprintf("Running, with %d of %s decided.", c.GetDecidedCount(), games))
		if c.GetJudged() && c.GetYouOrganise() {
			status += s.Suggest("If no gamecli is playing it, go on with:", "contest", "resume", c.GetId())
		}
		return status
	case c.GetStopped() && c.GetDecidedCount() == 0:
		return s.Paragraph(s.Warning("Stopped") + " before any game was decided.")
	case c.GetStopped():
		return s.Paragraph(s.Warning("Stopped") + fmt.Sprintf(" early, with %d of %s decided. The rest count for nobody, so some entrants may have played more than others.", c.GetDecidedCount(), games))
	case c.GetPairingCount() == 0:
		return s.Paragraph("Over with no games: too few entrants could play.")
	}
	return s.Paragraph("Over after " + games + ". " + s.winners(c))
}

// nobodyScored stands for the ranks when all share the first.
const nobodyScored = "Nobody scored."

func (s Screen) winners(c *gamesv1.Contest) string {
	var names []string
	for _, standing := range c.GetStandings() {
		if standing.GetRank() == 1 && standing.GetPoints() > 0 {
			names = append(names, s.Bold(entrantName(standing)))
		}
	}
	switch len(names) {
	case 0:
		return nobodyScored
	case 1:
		return "First place: " + names[0] + "."
	}
	return "First place is shared: " + strings.Join(names, ", ") + "."
}

// Contests lists contests, with the reader's part in each.
func (s Screen) Contests(contests []*gamesv1.Contest, now time.Time) string {
	var rows [][]string
	for _, c := range contests {
		rows = append(rows, []string{
			c.GetId(), c.GetGame(), contestState(c), fmt.Sprint(c.GetEntrantCount()),
			formatAge(now.Sub(c.GetCreateTime().AsTime())), s.contestDescription(c),
		})
	}
	return s.table([]string{"CONTEST", "GAME", "STATE", "ENTRANTS", "OPENED", "ABOUT"}, rows)
}

func contestState(c *gamesv1.Contest) string {
	switch {
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_RUNNING && c.GetArena() != nil:
		return ArenaTime(c)
	case c.GetState() == gamesv1.ContestState_CONTEST_STATE_RUNNING:
		return fmt.Sprintf("%d/%d", c.GetDecidedCount(), c.GetPairingCount())
	case c.GetStopped():
		return "stopped"
	}
	return strings.ToLower(strings.TrimPrefix(c.GetState().String(), "CONTEST_STATE_"))
}

func (s Screen) contestDescription(c *gamesv1.Contest) string {
	roles := "by " + c.GetOrganiser()
	if c.GetYouOrganise() {
		roles = "by you"
	}
	if c.GetArena() != nil {
		roles = "arena " + roles
	}
	if IsPaused(c) {
		roles += ", you are paused"
	} else if c.GetYouPlay() {
		roles += ", you play"
	}
	return strings.TrimSpace(c.GetTitle() + " " + s.Faint("("+roles+")"))
}
