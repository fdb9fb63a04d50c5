package commands

import (
	"cmp"
	"context"
	"slices"

	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var errNoMatch = session.Errorf(unknownMatch, "you have no match in progress: start one, such as with: new alak")

// named returns the match that a call names, by an argument or by its own --match.
func (c call) named() string { return cmp.Or(c.arg(0), c.text("match")) }

// currentID returns the match to act on: the one named, else the one last opened,
// else that of --match, else the player's latest live match.
func (a *app) currentID(ctx context.Context, named string) (string, error) {
	if id, err := a.chosenID(named); id != "" || err != nil {
		return id, err
	}
	return a.findMatch(ctx, true, func(m *gamesv1.Match) bool { return !m.GetInvited() })
}

// chosenID returns the match that the person has chosen, or nothing if one may be guessed.
func (a *app) chosenID(named string) (string, error) {
	id := cmp.Or(named, a.matchID, a.given.match)
	if id == "" && a.failedOpen > 0 {
		return "", session.Errorf(unknownMatch, "no match is open, as line %d failed: mend that line, or name a match with --match", a.failedOpen)
	}
	return id, nil
}

// lastPlayedID prefers, where no match is open, the one that has just ended to an
// older one that was left unfinished.
func (a *app) lastPlayedID(ctx context.Context, named string) (string, error) {
	if id, err := a.chosenID(named); id != "" || err != nil {
		return id, err
	}
	list, err := a.listMatches(ctx, &gamesv1.ListMatchesRequest{PageSize: largestPage})
	if err != nil {
		return "", err
	}
	played := slices.DeleteFunc(list.GetMatches(), func(m *gamesv1.Match) bool { return len(m.GetYourSeats()) == 0 })
	if len(played) == 0 {
		return "", session.Errorf(unknownMatch, "you have played no match yet: start one, such as with: new alak")
	}
	return slices.MaxFunc(played, func(m, n *gamesv1.Match) int {
		return m.GetUpdateTime().AsTime().Compare(n.GetUpdateTime().AsTime())
	}).GetId(), nil
}

// findMatch returns the first of the player's matches that is wanted, or errNoMatch.
func (a *app) findMatch(ctx context.Context, unfinishedOnly bool, wanted func(*gamesv1.Match) bool) (string, error) {
	request := &gamesv1.ListMatchesRequest{UnfinishedOnly: unfinishedOnly}
	for {
		page, err := a.listMatches(ctx, request)
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(page.GetMatches(), wanted); i >= 0 {
			return page.GetMatches()[i].GetId(), nil
		}
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return "", errNoMatch
		}
	}
}
