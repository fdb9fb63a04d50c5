package sheet

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// judgedContest is one that is over, as its organiser sees it.
func judgedContest() *gamesv1.Contest {
	share := func(mean float64) *gamesv1.Estimate {
		return &gamesv1.Estimate{Mean: new(mean), Low: new(mean / 2), High: new(1.0)}
	}
	return &gamesv1.Contest{
		Id: "k7m2qx9abc", State: gamesv1.ContestState_CONTEST_STATE_OVER, Judged: true, YouOrganise: true, PairingCount: 4, DecidedCount: 4,
		Standings: []*gamesv1.ContestStanding{
			{Rank: 1, Level: "easy", Points: 2.5, Wins: 2, Draws: 1, Losses: 1, SonnebornBerger: 3.75, Share: share(0.625)},
			{
				Rank: 2, Player: "Ana-Núñez", Name: "Ana Núñez", Id: "007", Program: "bot.py", Points: 1.5, Wins: 1, Draws: 1, Losses: 2,
				SonnebornBerger: 3.75, Share: share(0.375), Faults: 2, Note: "It exited.\n    \x1b[2Joops\n", NoteEs: "Terminó.\n    oops\n",
			},
			{Rank: 3, Player: "ben", Name: "=1+1", Id: "12", Program: "ben.c", Withdrawal: gamesv1.Withdrawal_WITHDRAWAL_NOT_STARTED},
		},
	}
}

func TestOnlyTheNoteOfACSVFollowsTheLanguage(t *testing.T) {
	const want = byteOrderMark +
		"contest,rank,player,level,points,wins,draws,losses,forfeits,sonnebornBerger,share,shareLow,shareHigh,withdrawal,program,note,state,title,name,id,faults\n" +
		"k7m2qx9abc,1,,easy,2.5,2,1,1,0,3.75,0.6250,0.3125,1.0000,,,,over,,,,\n" +
		"k7m2qx9abc,2,Ana-Núñez,,1.5,1,1,2,0,3.75,0.3750,0.1875,1.0000,,bot.py,NOTE,over,,Ana Núñez,'007,2\n" +
		"k7m2qx9abc,3,ben,,0,0,0,0,0,0,,,,could not be built or started,ben.c,,over,,'=1+1,12,0\n"
	for l, note := range map[Language]string{English: "It exited. [2Joops", Spanish: "Terminó. oops"} {
		if got := string(ContestCSV(judgedContest(), l)); got != strings.Replace(want, "NOTE", note, 1) {
			t.Errorf("in %s, the sheet is:\n%s", l, got)
		}
	}
}

func openXLSX(t *testing.T, table Table) *excelize.File {
	t.Helper()
	data, err := table.XLSX()
	if err != nil {
		t.Fatal(err)
	}
	file, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file
}

// readXLSX returns the cells as they show, and how many rows are frozen.
func readXLSX(t *testing.T, table Table) (rows [][]string, frozen int) {
	t.Helper()
	file := openXLSX(t, table)
	rows, err := file.GetRows(table.Name)
	if err != nil {
		t.Fatal(err)
	}
	panes, err := file.GetPanes(table.Name)
	if err != nil {
		t.Fatal(err)
	}
	return rows, panes.YSplit
}

func TestATeachersSheet(t *testing.T) {
	rows, frozen := readXLSX(t, contestForPeople(judgedContest(), Spanish))
	want := [][]string{
		{
			"Nombre", "ID", "Participante", "Posición", "Puntos", "Porcentaje", "Ganadas", "Tablas", "Perdidas", "Perdidas por fallo", "Perdidas sin mover",
			"Estado", "Qué falló", "Programa", "Sonneborn-Berger", "Porcentaje mín. (95 %)", "Porcentaje máx. (95 %)", "Torneo",
		},
		{"", "", "easy (máquina)", "1", "2.5", "62.50%", "2", "1", "1", "", "0", "", "", "", "3.75", "31.25%", "100.00%", "k7m2qx9abc"},
		{"Ana Núñez", "007", "Ana-Núñez", "2", "1.5", "37.50%", "1", "1", "2", "2", "0", "", "Terminó.\n    oops", "bot.py", "3.75", "18.75%", "100.00%", "k7m2qx9abc"},
		{"=1+1", "12", "ben", "3", "0", "", "0", "0", "0", "0", "0", "no se pudo compilar o iniciar", "", "ben.c", "", "", "", "k7m2qx9abc"},
	}
	if !slices.EqualFunc(rows, want, slices.Equal) || frozen != 1 {
		t.Errorf("with %d frozen, the rows are %q", frozen, rows)
	}
}

func TestAnUnfinishedContestSaysSoAboveTheHeader(t *testing.T) {
	for want, c := range map[string]*gamesv1.Contest{
		"NOT FINAL: the contest is not over. Games counted: 0 of 0.":        {State: gamesv1.ContestState_CONTEST_STATE_OPEN},
		"NOT FINAL: the contest is not over. Games counted: 1 of 4.":        {State: gamesv1.ContestState_CONTEST_STATE_RUNNING, DecidedCount: 1, PairingCount: 4},
		"INCOMPLETE: the contest was stopped early. Games counted: 1 of 4.": {State: gamesv1.ContestState_CONTEST_STATE_OVER, Stopped: true, DecidedCount: 1, PairingCount: 4},
	} {
		if rows, frozen := readXLSX(t, contestForPeople(c, English)); rows[0][0] != want || rows[1][0] != "Name" || frozen != 2 {
			t.Errorf("with %d frozen, the rows are %q", frozen, rows)
		}
	}
}

func TestAGameForOneHasNoLosses(t *testing.T) {
	contest := &gamesv1.Contest{State: gamesv1.ContestState_CONTEST_STATE_OVER, Standings: []*gamesv1.ContestStanding{{Player: "ana", Points: 512, Losses: 1}}}
	if rows, _ := readXLSX(t, contestForPeople(contest, English)); slices.Contains(rows[0], "Lost") || !slices.Contains(rows[1], "512") {
		t.Errorf("the rows are %q", rows)
	}
}

func TestAnArenaHasLossesAndATieBreakButNoShare(t *testing.T) {
	rows, _ := readXLSX(t, contestForPeople(&gamesv1.Contest{
		State: gamesv1.ContestState_CONTEST_STATE_OVER, Arena: &gamesv1.ContestArena{},
		Standings: []*gamesv1.ContestStanding{{Rank: 1, Player: "ana", Points: 5, Wins: 2, Draws: 1, Losses: 3, SonnebornBerger: 12}},
	}, English))
	want := [][]string{{"Entrant", "Rank", "Points", "Won", "Drawn", "Lost", "Lost without a move", "Sonneborn-Berger"}, {"ana", "1", "5", "2", "1", "3", "0", "12"}}
	if !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("the rows are %q", rows)
	}
}
