package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	gobuild "go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

var goModule = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)

// A goJob calls Go's compiler and linker itself. The go command would need a cache that it
// can write, where one student could poison another's, or else compile the standard library
// for each. This way that library comes from the teacher's cache, and is only read.
type goJob struct {
	*job
	module, root string // from go.mod
	seen         map[string]bool
	packages     []*gobuild.Package // the student's, each after those that it imports
	standard     []string
}

func buildGo(ctx context.Context, j *job) (sandbox.Command, error) {
	g := &goJob{job: j, seen: map[string]bool{}, standard: []string{"runtime"}}
	if name := j.nearest("go.mod"); name != "" {
		text, err := os.ReadFile(j.path(name))
		if err != nil {
			return sandbox.Command{}, err
		}
		if m := goModule.FindSubmatch(text); m != nil {
			g.module, g.root = string(m[1]), path.Dir(name)
		}
	}
	if err := g.load("main", path.Dir(j.main.name)); err != nil {
		return sandbox.Command{}, err
	}
	// No file of the student's is seen here, outside the sandbox.
	listed, err := ask(ctx, j.installed[0].path, append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}"}, g.standard...))
	if err != nil {
		return sandbox.Command{}, fmt.Errorf("go cannot compile its standard library: it %w", err)
	}
	var imports strings.Builder
	var archives []string
	for _, line := range listed {
		if _, archive, _ := strings.Cut(line, "="); archive != "" {
			archives = append(archives, archive)
			fmt.Fprintln(&imports, "packagefile", line)
		}
	}
	archive := func(i int) string { return filepath.Join(j.out, fmt.Sprint(i, ".a")) }
	for i, p := range g.packages {
		fmt.Fprintf(&imports, "packagefile %s=%s\n", p.ImportPath, archive(i))
	}
	importFile, embedFile := filepath.Join(j.out, "imports"), filepath.Join(j.out, "embeds")
	if err := os.WriteFile(importFile, []byte(imports.String()), 0o600); err != nil {
		return sandbox.Command{}, err
	}
	step := func(tool string, args ...string) sandbox.Command {
		folder := j.installed[0].folders[0]
		return sandbox.Command{
			Args: slices.Concat([]string{filepath.Join(folder, tool+filepath.Ext(j.executable())), "-importcfg", importFile}, args),
			Read: append([]string{folder}, archives...),
		}
	}
	for i, p := range g.packages {
		if err := os.WriteFile(embedFile, embeds(p), 0o600); err != nil {
			return sandbox.Command{}, err
		}
		c := step("compile", "-p", p.ImportPath, "-embedcfg", embedFile, "-complete", "-pack", "-trimpath", j.dir, "-o", archive(i))
		for _, name := range p.GoFiles {
			c.Args = append(c.Args, filepath.Join(p.Dir, name))
		}
		if err := j.run(ctx, c); err != nil {
			return sandbox.Command{}, err
		}
	}
	return j.link(ctx, step("link", "-s", "-w", "-linkmode=internal", "-o", j.executable(), archive(len(g.packages)-1)))
}

// load adds the package in a folder, after all that it imports. The compiler reports an
// import that is neither the student's nor standard.
func (g *goJob) load(importPath, folder string) error {
	settings := gobuild.Default
	settings.CgoEnabled, settings.GOROOT, settings.GOPATH = false, "", ""
	p, err := settings.ImportDir(g.path(folder), 0)
	if _, ok := errors.AsType[syscall.Errno](err); ok {
		return err
	} else if err != nil {
		return g.failed(err.Error())
	}
	if len(p.GoFiles)+len(p.EmbedPatterns)+len(g.seen) > maxSources { // it may be in a folder that choose skips
		return tooMuchSource
	}
	for _, name := range p.Imports {
		if g.seen[name] {
			continue
		}
		g.seen[name] = true
		if rest, ok := strings.CutPrefix(name+"/", g.module+"/"); ok && g.module != "" && fs.ValidPath(name) {
			if err := g.load(name, path.Join(g.root, rest)); err != nil {
				return err
			}
		} else if slices.Contains(g.installed[0].modules, name) {
			g.standard = append(g.standard, name)
		}
	}
	p.ImportPath = importPath
	g.packages = append(g.packages, p)
	return nil
}

// embeds tells the compiler which files each //go:embed means.
func embeds(p *gobuild.Package) []byte {
	patterns, files := map[string][]string{}, map[string]string{}
	folder := os.DirFS(p.Dir)
	for _, pattern := range p.EmbedPatterns {
		matches, _ := fs.Glob(folder, strings.TrimPrefix(pattern, "all:")) // the compiler reports a pattern with none
		for _, match := range matches {
			_ = fs.WalkDir(folder, match, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() {
					patterns[pattern], files[name] = append(patterns[pattern], name), filepath.Join(p.Dir, name)
				}
				return err
			})
		}
	}
	text, _ := json.Marshal(map[string]any{"Patterns": patterns, "Files": files}) // strings always encode
	return text
}
