package current

import (
	"context"
	"maps"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// entries tell the user at the prompt where they stand in their contests.
//
// A contest is not watched while its match is being played, and is watched anew after that and
// after each command that changes it. So nothing that is told is older than what the user has seen.
type entries struct {
	byID    map[string]*entry
	updates chan entryUpdate
	player  string // the user's name
}

// An entry is the user's part in one contest.
type entry struct {
	contest     *gamesv1.Contest   // as last heard of; nil until the watch has said
	stop        context.CancelFunc // ends the watch; nil if there is none
	ended       string             // the finished match that was open when the watch began
	joinedArena bool               // by a command of this run
	told        situation
}

// A situation is as much of a contest as is worth telling when it changes.
type situation struct {
	over  bool
	games int32
	next  render.EntryState
}

type entryUpdate struct {
	entry   *entry
	contest *gamesv1.Contest
	watch   context.Context
}

func newEntries() *entries {
	return &entries{byID: map[string]*entry{}, updates: make(chan entryUpdate)}
}

func situationOf(c *gamesv1.Contest, you *gamesv1.ContestStanding) situation {
	if c.GetState() == gamesv1.ContestState_CONTEST_STATE_OVER {
		return situation{over: true}
	}
	return situation{games: render.GamesPlayed(you), next: render.StateOfEntry(c, you)}
}

func (e *entries) get(id string) *entry {
	if e.byID[id] == nil {
		e.byID[id] = &entry{}
	}
	return e.byID[id]
}

func (e *entry) unwatch() {
	if e.stop != nil {
		e.stop()
	}
	e.contest, e.stop = nil, nil
}

func (e *entries) unwatchAll() {
	for _, entry := range e.byID {
		entry.unwatch()
	}
}

// watch follows a contest until it ends, or ctx does. An error ends it in silence, since the
// player's own stream meets that too.
func (e *entries) watch(ctx context.Context, c *client.Client, id string) {
	entry := e.byID[id]
	ctx, entry.stop = context.WithCancel(ctx)
	go func() {
		for update, err := range c.WatchContest(ctx, id) {
			if err == nil && !update.Lost {
				select {
				case e.updates <- entryUpdate{entry, update.Contest, ctx}:
				case <-ctx.Done():
				}
			}
		}
	}()
}

// wait blocks until there is something to tell, or ctx ends.
func (e *entries) wait(ctx context.Context) {
	for {
		select {
		case update := <-e.updates:
			if update.watch.Err() != nil {
				continue
			}
			wording.SanitizeMessage(update.contest)
			if update.entry.contest = update.contest; situationOf(update.contest, render.Standing(update.contest, e.player)) != update.entry.told {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

// Entered has the prompt tell the user where they stand in a contest that they have just joined.
func (v *View) Entered(c *gamesv1.Contest) {
	entry := v.entries.get(c.GetId())
	entry.unwatch()
	entry.joinedArena, entry.told = c.GetArena() != nil, situation{}
}

// Told records that a command has told the user where they stand in a contest.
func (v *View) Told(c *gamesv1.Contest, you *gamesv1.ContestStanding) {
	entry := v.entries.get(c.GetId())
	entry.unwatch()
	entry.told = situationOf(c, you)
}

// findArenas adds the unfinished arenas that the user entered before this run, or elsewhere.
func (u *Updates) findArenas(ctx context.Context) {
	list, _ := u.view.api.Contests.ListContests(ctx, &gamesv1.ListContestsRequest{}) // their matches open all the same
	for _, c := range list.GetContests() {
		if c.GetArena() != nil && c.GetYouPlay() && c.GetState() != gamesv1.ContestState_CONTEST_STATE_OVER {
			u.view.entries.get(c.GetId())
		}
	}
}

// showEntries tells what has changed for the user in each contest, and keeps watching those in
// which they are between two matches.
func (u *Updates) showEntries(ctx context.Context) {
	e, open, player := u.view.entries, u.view.Match(), u.opener.account.Player()
	if player == nil || !u.view.out.Interactive() {
		return
	}
	e.player = player.GetName()
	var playing *entry
	if open.GetContestId() != "" && len(open.GetYourSeats()) > 0 {
		if entry := e.get(open.GetContestId()); !IsOver(open) {
			entry.unwatch()
			playing, entry.told.next = entry, render.NothingToTell
		} else if entry.ended != open.GetId() {
			entry.unwatch()
			entry.ended = open.GetId()
		}
	}
	for _, id := range slices.Sorted(maps.Keys(e.byID)) {
		if entry := e.byID[id]; entry.contest != nil {
			u.tell(entry)
		} else if entry.stop == nil && entry != playing && !entry.told.over {
			e.watch(ctx, u.opener.account.Server().Dialled(), id)
		}
	}
}

func (u *Updates) tell(e *entry) {
	out, c := u.view.out, e.contest
	you := render.Standing(c, u.view.entries.player)
	before, now := e.told, situationOf(c, you)
	switch e.told = now; {
	case now == before:
	case now.over:
		out.Print(out.Screen().ContestEnded(c, you))
	case now.games > before.games && c.GetArena() != nil:
		out.Print(out.Screen().Place(c, you) + out.Screen().NextInContest(c, you))
	case now.next != before.next:
		out.Print(out.Screen().NextInContest(c, you))
	}
}

// Acknowledge says that the user has seen each result for which their next match is held back. It
// leaves out any that the prompt has not offered to go on from.
func (u *Updates) Acknowledge(ctx context.Context) error {
	e := u.view.entries
	for id, entry := range e.byID {
		if match := render.Standing(entry.contest, e.player).GetUnacknowledgedMatchId(); match != "" && !entry.told.over {
			if _, err := u.view.api.Contests.AcknowledgeResult(ctx, &gamesv1.AcknowledgeResultRequest{ContestId: id, MatchId: match}); err != nil {
				return err
			}
		}
	}
	return nil
}
