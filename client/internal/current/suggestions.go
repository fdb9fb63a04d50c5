package current

import (
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// CommandOn returns the words of a command to suggest, with --match if the user's next
// command might otherwise act on another match than m.
func (v *View) CommandOn(m *gamesv1.Match, words ...string) []string {
	if v.out.CommandsAreBare() && v.isOpen(m) {
		return words
	}
	return append(words, "--match", m.GetId())
}

// Screen returns the screen on which to draw m, so that the commands which its board and
// its status suggest act on it.
func (v *View) Screen(m *gamesv1.Match) render.Screen {
	s := v.out.Screen()
	s.BoardCommand = v.out.ShellCommand("board", "--match", m.GetId())
	s.OpponentLog = v.opponent.logOf(m)
	if !m.GetInvited() { // join names the match itself
		s.Program = s.Command(v.CommandOn(m)...)
	}
	return s
}

// ShowHowToResume tells a user who leaves the prompt how to go on with the open match. The flags
// give a later run this one's server and player.
func (v *View) ShowHowToResume(flags []string) {
	m := v.Match()
	lead, command := "The match is kept. Go on any time with:", "resume"
	switch {
	case m == nil || IsOver(m):
		return
	case m.GetInvited():
		lead, command = "The invitation still stands. Accept with:", "join"
	case len(m.GetYourSeats()) == 0:
		lead, command = "Follow the match with:", "watch"
	case render.Clock(m) != "":
		lead = "The match is kept, but its clock does not wait for you. Go on with:"
	}
	s := v.out.CommandLineScreen(flags)
	v.out.Print(s.Suggest(s.Faint(lead), command, m.GetId()))
}
