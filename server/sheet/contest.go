package sheet

import (
	"fmt"
	"slices"
	"strings"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// ContestCSV returns a contest's standings for scripts. Only the notes follow the language.
func ContestCSV(c *gamesv1.Contest, l Language) []byte { return contestForScripts(c, l).CSV() }

// ContestXLSX returns a contest's standings for a teacher.
func ContestXLSX(c *gamesv1.Contest, l Language) ([]byte, error) {
	return contestForPeople(c, l).XLSX()
}

// contestForScripts has released columns: a new one goes at the end.
func contestForScripts(c *gamesv1.Contest, l Language) Table {
	t := Table{Header: []string{
		"contest", "rank", "player", "level", "points", "wins", "draws", "losses", "forfeits",
		"sonnebornBerger", "share", "shareLow", "shareHigh", "withdrawal", "program", "note", "state", "title",
		"name", "id", "faults",
	}}
	for _, s := range c.GetStandings() {
		share, low, high := shares(s)
		t.Rows = append(t.Rows, []Cell{
			Text(c.GetId()), Number(s.GetRank()), Text(s.GetPlayer()), Text(s.GetLevel()), Number(s.GetPoints()),
			Number(s.GetWins()), Number(s.GetDraws()), Number(s.GetLosses()), Number(s.GetForfeits()),
			Number(s.GetSonnebornBerger()), share, low, high, withdrawal(s, English), Text(s.GetProgram()),
			Text(strings.Join(strings.Fields(note(s, l).printable()), " ")), state(c), Text(c.GetTitle()),
			Text(s.GetName()), Text(s.GetId()), faults(c, s),
		})
	}
	return t
}

func contestForPeople(c *gamesv1.Contest, l Language) Table {
	t := Table{Name: l.Choose("Standings", "Clasificación"), Warning: Unfinished(c, l), Header: []string{
		l.Choose("Name", "Nombre"), "ID", l.Choose("Entrant", "Participante"), l.Choose("Rank", "Posición"), l.Choose("Points", "Puntos"),
		l.Choose("Share", "Porcentaje"), l.Choose("Won", "Ganadas"), l.Choose("Drawn", "Tablas"), l.Choose("Lost", "Perdidas"),
		l.Choose("Lost by a fault", "Perdidas por fallo"), l.Choose("Lost without a move", "Perdidas sin mover"),
		l.Choose("Status", "Estado"), l.Choose("What went wrong", "Qué falló"), l.Choose("Program", "Programa"), "Sonneborn-Berger",
		l.Choose("Share, low (95%)", "Porcentaje mín. (95 %)"), l.Choose("Share, high (95%)", "Porcentaje máx. (95 %)"),
		l.Choose("Contest", "Torneo"), l.Choose("Title", "Título"),
	}}
	// A game for one has no share, tie-break, draws or losses. An arena lacks only the share.
	arena := c.GetArena() != nil
	forTwo := arena || slices.ContainsFunc(c.GetStandings(), func(s *gamesv1.ContestStanding) bool { return s.GetShare() != nil })
	for _, s := range c.GetStandings() {
		entrant, status := s.GetPlayer(), withdrawal(s, l)
		if entrant == "" {
			entrant = s.GetLevel() + l.Choose(" (machine)", " (máquina)")
		}
		if status == "" && s.GetAbsent() {
			status = Text(l.Choose("never made a move", "no hizo ninguna jugada"))
		}
		var tieBreak, draws, losses Cell
		if forTwo {
			draws, losses = Number(s.GetDraws()), Number(s.GetLosses())
		}
		share, low, high := shares(s)
		if share != nil || arena {
			tieBreak = Number(s.GetSonnebornBerger())
		}
		t.Rows = append(t.Rows, []Cell{
			Text(s.GetName()), Text(s.GetId()), Text(entrant), Number(s.GetRank()), Number(s.GetPoints()),
			share, Number(s.GetWins()), draws, losses,
			faults(c, s), Number(s.GetForfeits()),
			status, note(s, l), Text(s.GetProgram()), tieBreak,
			low, high,
			Text(c.GetId()), Text(c.GetTitle()),
		})
	}
	return t
}

func shares(s *gamesv1.ContestStanding) (mean, low, high Cell) {
	e := s.GetShare()
	if e == nil {
		return nil, nil, nil
	}
	cell := func(share *float64) Cell {
		if share == nil {
			return nil
		}
		return Share(*share)
	}
	return cell(e.Mean), cell(e.Low), cell(e.High)
}

// faults is empty where the standing does not tell them.
func faults(c *gamesv1.Contest, s *gamesv1.ContestStanding) Cell {
	if !c.GetJudged() || !c.GetYouOrganise() || s.GetPlayer() == "" {
		return nil
	}
	return Number(s.GetFaults())
}

func note(s *gamesv1.ContestStanding, l Language) Text {
	return Text(strings.TrimSpace(l.Choose(s.GetNote(), s.GetNoteEs())))
}

var withdrawals = map[gamesv1.Withdrawal]struct{ english, spanish string }{
	gamesv1.Withdrawal_WITHDRAWAL_LEFT:        {"left the contest", "se retiró del torneo"},
	gamesv1.Withdrawal_WITHDRAWAL_REMOVED:     {"removed by the organiser", "expulsión del torneo"},
	gamesv1.Withdrawal_WITHDRAWAL_DELETED:     {"account deleted", "cuenta borrada"},
	gamesv1.Withdrawal_WITHDRAWAL_BANNED:      {"banned from the server", "veto en el servidor"},
	gamesv1.Withdrawal_WITHDRAWAL_NO_MOVES:    {"lost three games in a row without a move", "perdió tres partidas seguidas sin mover"},
	gamesv1.Withdrawal_WITHDRAWAL_NOT_STARTED: {"could not be built or started", "no se pudo compilar o iniciar"},
}

func withdrawal(s *gamesv1.ContestStanding, l Language) Text {
	words := withdrawals[s.GetWithdrawal()]
	return Text(l.Choose(words.english, words.spanish))
}

func state(c *gamesv1.Contest) Text {
	if c.GetStopped() {
		return "stopped"
	}
	return Text(strings.ToLower(strings.TrimPrefix(c.GetState().String(), "CONTEST_STATE_")))
}

// Unfinished warns that a contest's standings do not count every game. It is "" if they do.
func Unfinished(c *gamesv1.Contest, l Language) string {
	counted := fmt.Sprintf(l.Choose(" Games counted: %d of %d.", " Partidas contadas: %d de %d."), c.GetDecidedCount(), c.GetPairingCount())
	switch {
	case c.GetStopped():
		return l.Choose("INCOMPLETE: the contest was stopped early.", "INCOMPLETO: el torneo se detuvo antes de terminar.") + counted
	case c.GetState() != gamesv1.ContestState_CONTEST_STATE_OVER:
		return l.Choose("NOT FINAL: the contest is not over.", "PROVISIONAL: el torneo no ha terminado.") + counted
	}
	return ""
}
