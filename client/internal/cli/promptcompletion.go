package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// completeLine returns the candidates for the last word of text, for Tab at the
// prompt. It makes the same request as a shell's completion script does.
func (r *runner) completeLine(ctx context.Context, text string) []string {
	start := strings.LastIndexByte(text, ' ') + 1
	before, err := repl.Split(text[:start])
	if err != nil {
		return nil
	}
	words, ok := r.table.completionWords(before, text[start:])
	if !ok {
		return nil
	}
	var reply strings.Builder
	if r.answerCompletionRequest(ctx, append([]string{cobra.ShellCompNoDescRequestCmd}, words...), &reply, io.Discard) != nil {
		return nil
	}
	fields := strings.Fields(reply.String())
	candidates, directive := fields[:len(fields)-1], fields[len(fields)-1]
	if directive == ":"+strconv.Itoa(int(cobra.ShellCompDirectiveDefault)) {
		return append(candidates, completePath(text[start:])...)
	}
	return candidates
}

// completionWords reduces a line to what completion needs: the command, its
// arguments, a flag that awaits its value, and the prefix to complete. Cobra
// prints an error over the prompt for anything that it cannot parse, so ok is
// false if even that much would fail.
func (t *Table) completionWords(before []string, prefix string) (words []string, ok bool) {
	if strings.Contains(prefix, "=") {
		return nil, false
	}
	l := t.parse(before)
	if len(l.args) == 0 {
		return []string{strings.ToLower(prefix)}, true
	}
	c, args := t.find(l.args)
	if c == nil {
		return nil, false
	}
	if len(c.Subcommands) > 0 {
		prefix = strings.ToLower(prefix)
	}
	words = append(strings.Fields(c.Name()), slices.DeleteFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") })...)
	last := strings.TrimPrefix(before[len(before)-1], "--")
	if f := t.valueFlags[last]; f != nil && slices.Contains(l.flags, flags.Value{Name: f.Name}) {
		if acceptedFlag(c, f.Name) == nil {
			return nil, false
		}
		words = append(words, "--"+f.Name)
	}
	return append(words, prefix), true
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
