package convert

import (
	"cmp"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func program(p *gamesv1.Program) *stored.Program {
	return &stored.Program{Name: p.GetPlayer(), StudentName: p.GetName(), StudentId: p.GetId(), Source: p.GetProgram(), Fault: fault(p.GetFault())}
}

func fault(f *gamesv1.Fault) *stored.Fault {
	if f == nil {
		return nil
	}
	return &stored.Fault{Kind: f.GetKind(), Note: f.GetNote(), NoteEs: f.GetNoteEs()}
}

// JudgedGames converts the games of a judge's report.
func JudgedGames(games []*gamesv1.JudgedGame) []contest.JudgedGame {
	return mapSlice(games, func(g *gamesv1.JudgedGame) contest.JudgedGame {
		return contest.JudgedGame{Pairing: g.GetPairing(), MatchID: g.GetMatchId(), JudgedGame: match.JudgedGame{
			Moves: g.GetMoves(), Fault: fault(g.GetFault()), TimedOut: g.GetTimedOut(),
			Turns: &stored.Turns{Microseconds: g.GetTurnMicroseconds(), Logs: g.GetTurnLogs()},
		}}
	})
}

// Schedule converts what is left of a judged contest.
func Schedule(c *contest.Contest, s contest.Schedule) *gamesv1.GetScheduleResponse {
	return &gamesv1.GetScheduleResponse{
		RunId: c.Opened.GetJudging().GetRunId(), MaxMoves: match.MaxMoves,
		Entrants: mapSlice(c.Entrants, func(e *stored.Entrant) string { return cmp.Or(e.GetProgram(), e.GetLevel()) }),
		Deals:    mapSlice(s.Deals, func(d *stored.Deal) *gamesv1.Deal { return &gamesv1.Deal{Start: d.GetStart(), Seed: d.GetSeed()} }),
		Pairings: mapSlice(s.Pairings, func(p contest.ScheduledPairing) *gamesv1.Pairing {
			return &gamesv1.Pairing{Number: p.Number, Deal: p.Deal, Entrants: p.Entrants}
		}),
	}
}
