package convert

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/arena"
	"github.com/gamesd/gamesd/engine/review"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/search/analysis"
)

var (
	verdicts = map[engine.Result]gamesv1.Result{
		engine.Win:  gamesv1.Result_RESULT_WIN,
		engine.Draw: gamesv1.Result_RESULT_DRAW,
		engine.Loss: gamesv1.Result_RESULT_LOSS,
	}
	mistakes = map[review.Mistake]gamesv1.Mistake{
		review.LostValue:      gamesv1.Mistake_MISTAKE_LOST_VALUE,
		review.ChangedVerdict: gamesv1.Mistake_MISTAKE_CHANGED_VERDICT,
	}
	drawbackKinds = map[engine.DrawbackKind]gamesv1.DrawbackKind{
		engine.RisksLoss:      gamesv1.DrawbackKind_DRAWBACK_KIND_RISKS_LOSS,
		engine.MissesWin:      gamesv1.DrawbackKind_DRAWBACK_KIND_MISSES_WIN,
		engine.LeavesCorner:   gamesv1.DrawbackKind_DRAWBACK_KIND_LEAVES_CORNER,
		engine.LeavesLessRoom: gamesv1.DrawbackKind_DRAWBACK_KIND_LEAVES_LESS_ROOM,
		engine.MissesMerge:    gamesv1.DrawbackKind_DRAWBACK_KIND_MISSES_MERGE,
		engine.MissesPair:     gamesv1.DrawbackKind_DRAWBACK_KIND_MISSES_PAIR,
		engine.TrapsTile:      gamesv1.DrawbackKind_DRAWBACK_KIND_TRAPS_TILE,
		engine.BreaksOrder:    gamesv1.DrawbackKind_DRAWBACK_KIND_BREAKS_ORDER,
		engine.FillsBoard:     gamesv1.DrawbackKind_DRAWBACK_KIND_FILLS_BOARD,
	}
)

// Evaluations converts an analysis.
func (g Game) Evaluations(list []engine.Evaluation) []*gamesv1.Evaluation {
	return mapSlice(list, g.evaluation)
}

func (g Game) evaluation(e engine.Evaluation) *gamesv1.Evaluation {
	return &gamesv1.Evaluation{
		Move: g.Move(e.Move), Value: &e.Value, Exact: e.Exact,
		Verdict: verdicts[e.Verdict], Plies: int32(e.Plies), Summary: e.Summary,
		Consequence: consequence(e.Consequence), Drawback: drawback(e.Drawback),
	}
}

func drawback(d engine.Drawback) *gamesv1.Drawback {
	if d.Kind == engine.NoDrawback {
		return nil
	}
	return &gamesv1.Drawback{Kind: drawbackKinds[d.Kind], Amount: int32(d.Amount), Summary: d.Summary}
}

func consequence(c engine.Consequence) *gamesv1.Consequence {
	out := &gamesv1.Consequence{Gain: int32(c.Gain), Loss: int32(c.Loss), Risk: c.Risk, Summary: c.Summary}
	if c.HasReply {
		out.ReplyGain = new(int32(c.Reply))
	}
	return out
}

// MoveReview converts the review of one move out of total.
func (g Game) MoveReview(r review.Judgement, turns *stored.Turns, total int) *gamesv1.ReviewMatchResponse {
	return &gamesv1.ReviewMatchResponse{
		Number: int32(r.Number), Total: int32(total), Seat: int32(r.Seat),
		Played: g.evaluation(r.Played), Best: g.evaluation(r.Best), Mistake: mistakes[r.Mistake], Turn: turn(turns, r.Number),
	}
}

// ArenaStandings converts an arena's state.
func ArenaStandings(s analysis.ArenaStandings) *gamesv1.RunArenaResponse {
	out := &gamesv1.RunArenaResponse{Played: int32(s.Played), Total: int32(s.Total)}
	for i, t := range s.Tallies {
		standing := &gamesv1.Standing{
			Level: string(s.Levels[i]), Wins: int32(t.Wins), Losses: int32(t.Losses), Draws: int32(t.Draws), Score: estimate(t.Score()),
			TimePerMove: durationpb.New(s.SearchTimes[i].Time / time.Duration(max(1, s.SearchTimes[i].Moves))),
		}
		if points := t.Points(); points.Mean > 0 {
			standing.Points = estimate(points)
		}
		out.Standings = append(out.Standings, standing)
	}
	return out
}

func estimate(e arena.Estimate) *gamesv1.Estimate {
	return &gamesv1.Estimate{Mean: &e.Mean, Low: &e.Low, High: &e.High}
}
