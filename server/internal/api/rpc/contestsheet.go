package rpc

import (
	"cmp"
	"context"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/sheet"
)

func (s contestService) ExportContest(ctx context.Context, req *gamesv1.ExportContestRequest) (*gamesv1.ExportContestResponse, error) {
	language := cmp.Or(sheet.Language(req.GetLanguage()), sheet.English)
	if language != sheet.English && language != sheet.Spanish {
		return nil, refusal.InvalidRequest.Because("a sheet's language is en or es")
	}
	c, err := s.contest(req)
	if err != nil {
		return nil, err
	}
	shown, err := s.showContest(ctx, c)
	if err != nil {
		return nil, err
	}
	response := &gamesv1.ExportContestResponse{}
	return response, s.Pool.RunShort(ctx, true, func() (err error) {
		switch req.GetFormat() {
		case gamesv1.SheetFormat_SHEET_FORMAT_CSV:
			response.Sheet = sheet.ContestCSV(shown, language)
		case gamesv1.SheetFormat_SHEET_FORMAT_XLSX:
			response.Sheet, err = sheet.ContestXLSX(shown, language)
		default:
			err = refusal.InvalidRequest.Because("a sheet's format is CSV or XLSX")
		}
		return err
	})
}
