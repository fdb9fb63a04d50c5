package destination

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/report"
	"github.com/gamesd/gamesd/client/internal/output"
)

// notInNames matches what no name or id has, and so only a faulty server sends.
var notInNames = regexp.MustCompile(`[^\pL\pM\pN_-]`)

// FileName returns a player's name or an id as part of a file's name.
func FileName(name string) string { return notInNames.ReplaceAllString(name, "_") }

// WritePages writes a page for each player into the folder, and returns how many that is. It calls
// page side by side, with an index into players. It replaces no file but an earlier page.
func (to Set) WritePages(ctx context.Context, out *output.Printer, players []string, page func(ctx context.Context, i int) ([]byte, error)) (int, error) {
	paths := map[int]string{}
	for i, player := range players {
		path := filepath.Join(to.Folder, FileName(player)+".html")
		if old, _ := os.ReadFile(path); len(old) > 0 && !report.IsPage(old) {
			out.Notice("Skipped the page " + ShortPath(path) + ", since another file has that name.")
		} else {
			paths[i] = path
		}
	}
	total, done := int32(len(paths)), int32(0)
	bar := out.NewProgressBar(output.Progress{Unit: "pages", Total: total})
	defer bar.Erase()
	var mu sync.Mutex
	pages, ctx := errgroup.WithContext(ctx)
	pages.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		pages.Go(func() error {
			data, err := page(ctx, i)
			if err != nil {
				return err
			}
			if err := replaceFile(path, data); err != nil {
				return failure.File("write", ShortPath(path), err)
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			bar.Set(done, total)
			return nil
		})
	}
	return len(paths), pages.Wait()
}
