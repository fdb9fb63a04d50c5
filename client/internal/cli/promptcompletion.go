package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// completeLine returns the candidates for the last word of text, for Tab at the prompt.
func (r *runner) completeLine(ctx context.Context, text string) (words []string) {
	start := strings.LastIndexByte(text, ' ') + 1
	before, err := repl.Split(text[:start])
	if err != nil {
		return nil
	}
	candidates, files := r.complete(ctx, r.Table.parse(before), text[start:])
	for _, c := range candidates {
		words = append(words, c.word)
	}
	if files {
		words = append(words, completePath(text[start:])...)
	}
	return words
}

// completePath returns the paths that start with prefix, escaped for the prompt.
// It omits hidden files unless prefix asks for them, and names with control characters.
func completePath(prefix string) (paths []string) {
	dir, start := filepath.Split(prefix)
	entries, _ := os.ReadDir(filepath.Clean(ExpandHome(dir)))
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' || name != wording.Sanitize(name) {
			continue
		}
		if entry.IsDir() {
			name += string(os.PathSeparator)
		}
		paths = append(paths, dir+strings.ReplaceAll(name, " ", `\ `))
	}
	return paths
}
