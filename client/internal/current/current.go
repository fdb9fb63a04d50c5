// Package current tracks the open match, the one that commands act on when they
// name no other. It selects the match, follows it on a stream, and shows what
// happens in it. At the prompt it also tells of the user's other matches.
package current

import (
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Tracker holds the open match of one run. It is not safe for concurrent use,
// except as [Tracker.WaitForUpdates] describes.
type Tracker struct {
	Opponent Opponent

	account *account.Account
	console *console.Console
	out     *output.Printer

	open openMatch
	// previous is the match to go back to, while one command acts on another.
	previous    *openMatch
	inbox       *inbox
	contestEnds *contestEnds
	lastStudied studiedMatch

	command commandState

	defaultID         string // from the command line's --match, or its variable
	leftDefault       bool   // another match has been opened
	failedOpenLine    string // names the latest line of a script or a paste that failed to open a match
	notUnderstoodLine string // names the latest that was not understood
	promptWanted      bool   // a command has opened a match to play at a terminal
	promptRunning     bool
}

// An openMatch is the match last opened. It is zero if there is none.
type openMatch struct {
	id           string
	follower     *Follower // nil if the match is not being followed
	guessed      bool      // nobody named or opened it: it was the user's latest
	showMoveHelp bool      // the user has not been told yet how to type a move
}

// NewTracker returns a Tracker with no open match.
func NewTracker(a *account.Account, c *console.Console, out *output.Printer) *Tracker {
	return &Tracker{Opponent: Opponent{account: a, out: out}, account: a, console: c, out: out, inbox: newInbox(), contestEnds: newContestEnds()}
}

// OpenID returns the id of the open match, or "" if there is none.
func (t *Tracker) OpenID() string { return t.open.id }

// Match returns the open match, or nil if none is being followed.
func (t *Tracker) Match() *gamesv1.Match {
	if t.open.follower == nil {
		return nil
	}
	return t.open.follower.Match()
}

// WantsPrompt tells whether the command line has opened a match that the user
// should stay at the prompt to play.
func (t *Tracker) WantsPrompt() bool { return t.promptWanted }

// EnterPrompt records that the prompt is running, where matches are shown with
// advice on what to type next.
func (t *Tracker) EnterPrompt() { t.promptRunning = true }

// IsOver tells whether m has ended.
func IsOver(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

// IsWaiting tells whether m is waiting for a player to join.
func IsWaiting(m *gamesv1.Match) bool { return m.GetState() == gamesv1.MatchState_MATCH_STATE_WAITING }
