package contests

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/api"
	"github.com/gamesd/gamesd/client/internal/cli/destination"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/retry"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	// exportsPerSecond is half of what a default server allows a player, which leaves
	// room for their matches.
	exportsPerSecond = 1000
	// parallelExports hides the round trips to a distant server.
	parallelExports = 16

	// retryTimeout is how long a read is repeated while a stricter server refuses it.
	retryTimeout = time.Minute

	// deletedName is what the server calls every deleted player.
	deletedName = "(deleted)"
)

// writeRecords writes a game record into dir for each of a contest's matches that is whole and
// that the user may see. It returns the ids of those matches.
func (g *group) writeRecords(ctx context.Context, c *client.Client, contest *gamesv1.Contest, matches []*gamesv1.ContestMatch, dir string) (map[string]bool, error) {
	bar := g.Out.NewProgressBar(output.Progress{Unit: "records", Total: int32(len(matches))})
	limiter := rate.NewLimiter(exportsPerSecond, exportsPerSecond)
	if g.Server.Address() == "" { // the embedded server has no limit
		limiter.SetLimit(rate.Inf)
	}
	exports, exportCtx := errgroup.WithContext(ctx)
	exports.SetLimit(parallelExports)
	skipped := make([]gamesv1.ErrorReason, len(matches))
	for i, m := range matches {
		exports.Go(func() error {
			record, err := export(exportCtx, c, limiter, m.GetMatchId())
			if reason := failure.Reason(err); reason == failure.MatchHidden || reason == failure.StoreDamaged {
				skipped[i] = reason
				return nil
			} else if err != nil {
				return err
			}
			path := filepath.Join(dir, recordName(contest, m))
			if err := os.WriteFile(path, []byte(record), 0o666); err != nil {
				return failure.File("write", destination.ShortPath(path), err)
			}
			return nil
		})
		bar.Set(int32(i), int32(len(matches)))
	}
	err := exports.Wait()
	bar.Erase()
	if err != nil {
		return nil, err
	}
	g.reportSkipped(matches, skipped)
	written := map[string]bool{}
	for i, m := range matches {
		if skipped[i] == gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED {
			written[m.GetMatchId()] = true
		}
	}
	return written, nil
}

// reportSkipped says which matches have no record, given the reason for each.
func (g *group) reportSkipped(matches []*gamesv1.ContestMatch, reasons []gamesv1.ErrorReason) {
	ids := map[gamesv1.ErrorReason][]string{}
	for i, reason := range reasons {
		ids[reason] = append(ids[reason], wording.Sanitize(matches[i].GetMatchId()))
	}
	hidden, damaged := ids[failure.MatchHidden], ids[failure.StoreDamaged]
	if len(hidden) > 0 {
		g.Out.Notice(fmt.Sprintf("Skipped %s that you may not see until the contest is over.", phrase.Plural(len(hidden), "match", "matches")))
	}
	if len(damaged) > 0 {
		g.Out.Notice(fmt.Sprintf("Skipped %s whose moves are damaged in the server's store: %s. The standings are not affected.",
			phrase.Plural(len(damaged), "match", "matches"), strings.Join(damaged, ", ")))
	}
}

func listMatches(ctx context.Context, c *client.Client, contestID string) (matches []*gamesv1.ContestMatch, err error) {
	request := &gamesv1.ListContestMatchesRequest{ContestId: contestID, PageSize: api.MaxPageSize}
	for {
		page, err := withinLimit(ctx, func() (*gamesv1.ListContestMatchesResponse, error) {
			return c.Contests.ListContestMatches(ctx, request)
		})
		if err != nil {
			return nil, err
		}
		matches = append(matches, page.GetMatches()...)
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return matches, nil
		}
	}
}

func export(ctx context.Context, c *client.Client, limiter *rate.Limiter, matchID string) (string, error) {
	if err := limiter.Wait(ctx); err != nil {
		return "", err
	}
	response, err := withinLimit(ctx, func() (*gamesv1.ExportMatchResponse, error) {
		return c.Matches.ExportMatch(ctx, &gamesv1.ExportMatchRequest{MatchId: matchID})
	})
	return wording.SanitizeLines(response.GetRecord()), err
}

// withinLimit repeats a read while the server's rate limit refuses it, or the server is away.
func withinLimit[R any](ctx context.Context, read func() (R, error)) (R, error) {
	ctx, cancel := context.WithTimeout(ctx, retryTimeout)
	defer cancel()
	return retry.Forever(ctx, read)
}

// recordName returns a file name such as k7m2qx9abc.deal01.ana.vs.ben.txt, with seat 1
// first. A contest has one match for each deal and seating, and no name holds a dot, so
// no two matches get the same one. The match's id stands for the deal where that does not hold:
// in an arena, and for deleted players, who all have one name.
func recordName(contest *gamesv1.Contest, m *gamesv1.ContestMatch) string {
	var names []string
	which := fmt.Sprintf("deal%02d", m.GetDeal())
	for _, seat := range m.GetSeats() {
		names = append(names, destination.FileName(cmp.Or(seat.GetPlayer(), seat.GetLevel())))
		if contest.GetArena() != nil || seat.GetPlayer() == deletedName {
			which = destination.FileName(m.GetMatchId())
		}
	}
	return fmt.Sprintf("%s.%s.%s.txt", destination.FileName(contest.GetId()), which, strings.Join(names, ".vs."))
}
