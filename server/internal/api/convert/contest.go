package convert

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/boards"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// ContestRequest converts a player's request for a contest.
func ContestRequest(player string, req *gamesv1.CreateContestRequest) contest.Request {
	out := contest.Request{
		Organiser: player, Game: req.GetGame(), Options: Options(req.GetOptions()), Title: req.GetTitle(), Deals: int(req.GetDeals()),
		Clock: ClockRequest(req), Levels: req.GetLevels(), Parallel: int(req.GetParallel()), Public: req.GetIsPublic(),
	}
	if req.GetArena() != nil {
		out.Arena = new(req.GetArena().AsDuration())
	}
	if judging := req.GetJudging(); judging != nil {
		out.Judging, out.Seed = &stored.Judging{Programs: mapSlice(judging.GetPrograms(), program), RunId: judging.GetRunId()}, judging.Seed
	}
	return out
}

// ListedContest converts a contest for a list. Of the standings, which may be nil, it keeps only the viewer's.
func (v Viewer) ListedContest(c *contest.Contest, standings []contest.Standing) *gamesv1.Contest {
	out := v.contestSummary(c)
	for _, s := range standings {
		if s.Entrant.GetPlayer() == v.Player {
			s.Crosstable = nil
			out.YourStanding = v.contestStanding(s)
		}
	}
	return out
}

// Contest converts a contest with its standings, and perhaps their crosstable.
func (v Viewer) Contest(c *contest.Contest, standings []contest.Standing, crosstable bool) *gamesv1.Contest {
	out := v.contestSummary(c)
	out.Standings = mapSlice(standings, func(s contest.Standing) *gamesv1.ContestStanding {
		if !crosstable {
			s.Crosstable = nil
		}
		if !out.GetYouOrganise() {
			s.Program, s.Faults = nil, nil
		}
		return v.contestStanding(s)
	})
	return out
}

func (v Viewer) contestSummary(c *contest.Contest) *gamesv1.Contest {
	opened, setup, progress := c.Opened, c.Opened.GetSetup(), c.Progress()
	out := &gamesv1.Contest{
		Id: c.ID.String(), State: contestState(c), Title: opened.GetTitle(), Game: setup.GetGame(), Options: boards.Options(c.Options()),
		Organiser: v.Players.Name(opened.GetOrganiser()), Deals: opened.GetDeals(), Parallel: opened.GetParallel(),
		IsPublic: setup.GetPublic(), CreateTime: timestamp(setup.GetCreateTime()), Stopped: c.Stopped, Judged: c.Judged(),
		YouOrganise: c.Organises(v.Player), YouPlay: c.Plays(v.Player), YourWithdrawal: gamesv1.Withdrawal(c.WithdrawalOf(v.Player)),
		YourPause:    gamesv1.Pause(c.PauseOf(v.Player)),
		EntrantCount: int32(c.EntrantCount()), PairingCount: int32(progress.Pairings), DecidedCount: int32(progress.Decided), UnplayedCount: int32(progress.Unplayed),
	}
	if c.LastResultTime != 0 {
		out.LastResultTime = timestamp(c.LastResultTime)
	}
	if c.Arena() {
		out.Arena = v.arena(c)
	}
	out.Clock, out.Bank = clock(setup)
	return out
}

func (v Viewer) arena(c *contest.Contest) *gamesv1.ContestArena {
	view, _ := v.Clocks.Cluster.View()
	return &gamesv1.ContestArena{
		Duration: durationpb.New(c.Duration()), TimeLeft: durationpb.New(c.TimeLeft(view.Pauses, v.Log.Now()).Round(time.Millisecond)),
		Levels: mapSlice(c.Machines(), func(l engine.Level) string { return string(l) }),
	}
}

func contestState(c *contest.Contest) gamesv1.ContestState {
	switch {
	case c.Over:
		return gamesv1.ContestState_CONTEST_STATE_OVER
	case c.Started:
		return gamesv1.ContestState_CONTEST_STATE_RUNNING
	}
	return gamesv1.ContestState_CONTEST_STATE_OPEN
}

func (v Viewer) contestStanding(s contest.Standing) *gamesv1.ContestStanding {
	out := &gamesv1.ContestStanding{
		Rank: int32(s.Rank), Player: cmp.Or(s.Entrant.GetProgram(), v.Players.Name(s.Entrant.GetPlayer())), Level: s.Entrant.GetLevel(),
		Points: s.Points, SonnebornBerger: s.SonnebornBerger, MayWin: s.MayWin,
		Wins: int32(s.Wins), Draws: int32(s.Draws), Losses: int32(s.Losses), Forfeits: int32(s.Forfeits),
		Withdrawal: gamesv1.Withdrawal(s.Entrant.GetWithdrawal()), Absent: s.Absent, GamesLeft: int32(s.GamesLeft), Pause: gamesv1.Pause(s.Pause),
		Name: s.Program.GetStudentName(), Id: s.Program.GetStudentId(), Program: s.Program.GetSource(),
		Note: s.Faults.GetNote(), NoteEs: s.Faults.GetNoteEs(), Faults: s.Faults.GetCount(),
		Crosstable: mapSlice(s.Crosstable, func(c contest.Cell) *gamesv1.CrosstableCell {
			return &gamesv1.CrosstableCell{Points: c.Points, Games: int32(c.Games)}
		}),
	}
	if s.Playing != 0 {
		out.MatchId = s.Playing.String()
	}
	if s.Unseen != 0 {
		out.UnacknowledgedMatchId = s.Unseen.String()
	}
	if s.Share != nil {
		out.Share = estimate(*s.Share)
	}
	return out
}

// ContestMatches converts some of a contest's matches.
func (v Viewer) ContestMatches(c *contest.Contest, games []*stored.ContestGame) []*gamesv1.ContestMatch {
	return mapSlice(games, func(g *stored.ContestGame) *gamesv1.ContestMatch {
		out := &gamesv1.ContestMatch{
			MatchId: match.ID(g.GetMatchId()).String(), Deal: g.GetDeal() + 1, Seats: v.Seats(c.Seats(g.GetEntrants())),
			Points: g.GetPoints(), Forfeit: g.GetForfeit(),
		}
		if g.GetReason() != stored.Reason_REASON_UNSPECIFIED {
			out.Outcome = outcome(g.GetReason(), g.GetResults())
		}
		return out
	})
}
