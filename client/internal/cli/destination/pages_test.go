package destination

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/gamesd/gamesd/client/internal/output"
	"github.com/gamesd/gamesd/client/internal/terminal/console"
)

func TestPagesReplaceOnlyPages(t *testing.T) {
	const mark = `<meta name="generator" content="gamecli">`
	out, dir := output.NewPrinter(console.New(), nil), t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "ben.html"), []byte("ben's own"), 0o600); err != nil {
		t.Fatal(err)
	}
	players := []string{"ben", "ana"}
	for _, text := range []string{"old", "new"} {
		count, err := Set{Folder: dir}.WritePages(t.Context(), out, players, func(_ context.Context, i int) ([]byte, error) {
			return []byte(mark + text + players[i]), nil
		})
		if count != 1 || err != nil {
			t.Fatalf("wrote %d pages: %v", count, err)
		}
	}
	for name, want := range map[string]string{"ana.html": mark + "newana", "ben.html": "ben's own"} {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); string(data) != want {
			t.Errorf("%s holds:\n%s", name, data)
		}
	}
}
