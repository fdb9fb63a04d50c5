package contests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestPagesReplaceOnlyPages(t *testing.T) {
	g, dir := &group{out: output.NewPrinter(console.New(), nil)}, t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "ben.html"), []byte("ben's own"), 0o600); err != nil {
		t.Fatal(err)
	}
	contest := &gamesv1.Contest{Standings: []*gamesv1.ContestStanding{{Level: "easy"}, {Player: "ana"}, {Player: "ben"}}}
	matches := []*gamesv1.ContestMatch{{Seats: []*gamesv1.Seat{{Level: "easy"}, {Player: "ana"}}}, {Seats: []*gamesv1.Seat{{Level: "easy"}, {Player: "ben"}}}}
	for _, language := range []string{"en", "es"} {
		if count, err := g.writePages(contest, matches, []string{"first.txt", "second.txt"}, destinations{Folder: dir, Language: language}); count != 1 || err != nil {
			t.Fatalf("wrote %d pages: %v", count, err)
		}
	}
	data, _ := os.ReadFile(filepath.Join(dir, "ana.html"))
	if page := string(data); !strings.Contains(page, "Tus partidas") || !strings.Contains(page, "first.txt") || strings.Contains(page, "second.txt") {
		t.Errorf("ana's page is:\n%s", page)
	}
	if data, _ := os.ReadFile(filepath.Join(dir, "ben.html")); string(data) != "ben's own" {
		t.Errorf("ben's file holds:\n%s", data)
	}
}
