package server

import (
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestExportingAContest(t *testing.T) {
	t.Parallel()
	ana := newRig(t, Config{}).register("ana")
	id := ana.organise(&gamesv1.CreateContestRequest{Game: "alak"}, ana)
	export := func(format gamesv1.SheetFormat, language string) (*gamesv1.ExportContestResponse, error) {
		return ana.contests().ExportContest(ana.ctx, &gamesv1.ExportContestRequest{ContestId: id, Format: format, Language: language})
	}
	_, row, _ := strings.Cut(string(must(export(gamesv1.SheetFormat_SHEET_FORMAT_CSV, "")).GetSheet()), "\n")
	if !strings.Contains(row, ",ana,") || !strings.Contains(row, ",open,") {
		t.Errorf("the row is %q", row)
	}
	wantRefusal(t, errOf(export(gamesv1.SheetFormat_SHEET_FORMAT_UNSPECIFIED, "es")), "INVALID_REQUEST", "format")
	wantRefusal(t, errOf(export(gamesv1.SheetFormat_SHEET_FORMAT_XLSX, "fr")), "INVALID_REQUEST", "language")
}
