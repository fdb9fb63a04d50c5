package commands

import (
	"context"
	"strings"
	"time"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/repl"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// answerMatch answers with a match, in JSON as {"match":…}.
func (a *app) answerMatch(m *gamesv1.Match, text func(render.Screen) string) error {
	return a.out.answer(&gamesv1.GetMatchResponse{Match: m}, text)
}

// answerNews answers with what has happened at a table, and how the match now stands.
func (a *app) answerNews(t *session.Table) error {
	m, events := t.Match(), t.TakeEvents()
	return a.answerMatch(m, func(s render.Screen) string { return a.story(s, m, events) })
}

// guidance tells a player at the prompt what to type on their first turn, and at the end.
func (a *app) guidance(m *gamesv1.Match) string {
	s := a.out.screen()
	switch {
	case !a.console.Interactive() || !a.looping && !a.staying || a.aside != nil || len(m.GetYourSeats()) == 0 || waiting(m):
		return ""
	case over(m) && m.GetMoveCount() > 0:
		return s.Prose(s.Faint("Type again for another match, or review to go over this one."))
	case a.untaught && m.GetYourTurn():
		a.untaught = false
		return s.HowToMove(m.GetGame(), a.sampleMoves(m))
	}
	return ""
}

// sampleMoves returns the legal moves, or none if they cannot be had at once:
// advice is not worth a wait.
func (a *app) sampleMoves(m *gamesv1.Match) []*gamesv1.Move {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	c, err := a.session.Client(ctx)
	if err != nil {
		return nil
	}
	legal, _ := c.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: m.GetGame(), Position: m.GetPosition().GetNotation()})
	return legal.GetMoves()
}

// invitation gives the creator of a waiting match the command that fills it.
func (a *app) invitation(m *gamesv1.Match) string {
	if !waiting(m) || len(m.GetYourSeats()) == 0 {
		return ""
	}
	reach := a.session.Reach()
	words := append([]string{programName}, reach.Flags...)
	if name := a.guestName(m, reach.Local); name != "" {
		words = append(words, "--name", name)
	}
	words = append(words, "join", m.GetId())
	for i, word := range words {
		words[i] = repl.Quote(render.Plain(word))
	}
	s := a.out.screen()
	line := "\n  " + s.Bold(strings.Join(words, " ")) + "\n\n" // never wrapped: it is to be copied
	if reach.Guess != "" {
		line += s.Prose(s.Faint("If they cannot find " + reach.Guess + ", they can try this machine's IP address in its place."))
	}
	if !reach.Local {
		return s.Prose("Send them this command:") + line
	}
	limit := "This server can only be reached from this machine. To play over a network, start gamesd --listen :2048, then gamecli --server localhost."
	if reach.Secure {
		limit = "That address works only on this machine. To play over a network, start gamesd --listen :2048 with a first --tls-name that others can find."
	}
	return s.Prose("They can run this in another terminal:") + line + s.Prose(limit)
}

// guestName returns the name that the invited must go by, if the default will
// not do: on this machine it would be the creator's own.
func (a *app) guestName(m *gamesv1.Match, local bool) string {
	for _, seat := range m.GetSeats() {
		if seat.GetKind() == gamesv1.SeatKind_SEAT_KIND_RESERVED {
			return seat.GetPlayer()
		}
	}
	switch {
	case !local:
		return ""
	case strings.EqualFold(a.session.PlayerName(), "guest"):
		return "friend"
	}
	return "guest"
}
