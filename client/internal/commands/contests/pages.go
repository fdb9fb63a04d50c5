package contests

import (
	"os"
	"path/filepath"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/report"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// writePages writes a page for each program of a judged contest, and returns how many that is.
// Records has the name of each match's file, or "".
func (g *group) writePages(contest *gamesv1.Contest, matches []*gamesv1.ContestMatch, records []string, to destinations) (count int, err error) {
	games := map[string][]report.Game{}
	for i, m := range matches {
		for j, seat := range m.GetSeats() {
			games[seat.GetPlayer()] = append(games[seat.GetPlayer()], report.Game{Match: m, Seat: j, Record: records[i]})
		}
	}
	for _, standing := range contest.GetStandings() {
		if standing.GetPlayer() == "" {
			continue
		}
		path := filepath.Join(to.Folder, notInNames.ReplaceAllString(standing.GetPlayer(), "_")+".html")
		if old, _ := os.ReadFile(path); len(old) > 0 && !report.IsPage(old) {
			g.out.Notice("Skipped the page " + shortPath(path) + ", since another file has that name.")
			continue
		}
		page, err := report.ContestPage(contest, standing, games[standing.GetPlayer()], to.Language)
		if err != nil {
			return count, err
		}
		if err := replaceFile(path, page); err != nil {
			return count, failure.File("write", shortPath(path), err)
		}
		count++
	}
	return count, nil
}
