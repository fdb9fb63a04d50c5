// Package build turns an entrant's files into a command, by one table of languages. It
// compiles in the sandbox, and tells a student's faults from the host's.
package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/submissions"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// A Result is an entrant's command, or why it has none.
type Result struct {
	// Command lasts as long as the folder that holds the entrants' own.
	Command sandbox.Command
	// Language and Main, the file at which the program starts, are "" for NAME=COMMAND, and if no program was found.
	Language, Main string
	// Problem is whole sentences, and then any of the compiler's words, indented.
	Problem wording.Text
	// Notice is for the teacher, if the entrant may be a whole class.
	Notice string
	Python Python
}

// A Builder builds programs for one sandbox. It serves one call at a time.
type Builder struct {
	// Function, if it is set, names a function that an entrant may hand in as Python in place of a
	// program. All Python may then be of version 2 or 3, so its syntax is not checked.
	Function string

	box     *sandbox.Sandbox
	limits  sandbox.Limits
	mu      sync.Mutex
	tools   map[string]*installation
	static  sync.Map     // the languages that the system can link statically
	running sync.RWMutex // each step of a build holds it for reading, or for writing to run alone
}

// New returns a Builder of programs that are to run within limits.
func New(box *sandbox.Sandbox, limits sandbox.Limits) *Builder {
	return &Builder{box: box, limits: limits, tools: map[string]*installation{}}
}

// All builds the entrants, one on each core, and returns their results in order. It may
// change their files, and writes beside their folders. Calls of progress do not overlap.
//
// It fails on any fault of the host's but a killed compiler, which a source can feign. A command
// that does not exist, and a tool that is missing or broken, fail it before anything is built.
func (b *Builder) All(ctx context.Context, entrants []submissions.Entrant, progress func(done int)) ([]Result, error) {
	results := make([]Result, len(entrants))
	programs := make([]*program, len(entrants))
	var languages []*language
	players := map[*language][]string{}
	var folder string
	for i, e := range entrants {
		var err error
		switch {
		case e.Command != "":
			results[i].Command, err = b.parseCommand(ctx, e.Player, e.Command)
		case e.Dir == "":
			err = problem(e.Problem)
		default:
			programs[i], err = choose(e.Dir, b.Function)
		}
		if _, ok := errors.AsType[severalPrograms](err); ok {
			results[i].Notice = e.ClassAdvice
		}
		if err := results[i].record(err); err != nil {
			return nil, err
		}
		if p := programs[i]; p != nil {
			if !slices.Contains(languages, p.language) {
				languages = append(languages, p.language)
			}
			players[p.language] = append(players[p.language], e.Player)
			results[i].Language, results[i].Main, folder = p.language.name, p.main.name, filepath.Dir(e.Dir)
		}
	}
	if err := b.findTools(ctx, languages, players); err != nil {
		return nil, err
	}
	if err := sandbox.Each(ctx, runtime.GOMAXPROCS(0), len(languages), func(ctx context.Context, i int) error {
		return b.probe(ctx, languages[i], folder, players[languages[i]])
	}); err != nil {
		return nil, err
	}

	var mu sync.Mutex
	done := 0
	if err := sandbox.Each(ctx, runtime.GOMAXPROCS(0), len(entrants), func(ctx context.Context, i int) (err error) {
		if p := programs[i]; p != nil {
			_, static := b.static.Load(p.language)
			results[i].Command, err = b.build(ctx, p, static)
		}
		mu.Lock()
		defer mu.Unlock()
		done++
		progress(done)
		return results[i].record(err)
	}); err != nil {
		return nil, err
	}
	if b.Function != "" {
		b.describePython(ctx, programs, results)
	}
	return results, ctx.Err()
}

// record keeps an error that is the student's, and returns any other.
func (r *Result) record(err error) error {
	if p, ok := errors.AsType[problem](err); ok {
		r.Problem = wording.Text(p)
		return nil
	}
	return err
}

// findTools names all the tools that are missing, so that the teacher installs them at once.
func (b *Builder) findTools(ctx context.Context, languages []*language, players map[*language][]string) error {
	var missing []string
	for _, l := range languages {
		for _, t := range l.tools {
			if _, err := b.locate(ctx, t, t.name); ctx.Err() != nil {
				return ctx.Err()
			} else if err != nil {
				missing = append(missing, fmt.Sprintf("the %s of %s needs %s, which %v: install it (%s), or put it on the PATH",
					l.name, list(players[l], "and"), t.name, err, t.install))
			}
		}
	}
	if missing != nil {
		return failure.Errorf(failure.InvalidRequest, "%s", strings.Join(missing, "\n"))
	}
	return nil
}

// probe builds and runs a language's sample, so that no student is blamed for a tool that
// does not work. It links statically if it can, since such a program starts much sooner.
func (b *Builder) probe(ctx context.Context, l *language, folder string, players []string) error {
	if l.sample == "" {
		return nil
	}
	if l.linksStatically && b.runSample(ctx, l, folder, true) == nil {
		b.static.Store(l, true)
		return nil
	}
	err := b.runSample(ctx, l, folder, false)
	if _, ok := errors.AsType[problem](err); ok {
		return failure.Errorf(failure.InvalidRequest, "the %s of %s needs %s, which fails here on a program that is right: mend or reinstall it (%s), or try more --memory, or --no-sandbox. %v",
			l.name, list(players, "and"), l.tools[0].name, l.tools[0].install, err)
	}
	return err
}

func (b *Builder) runSample(ctx context.Context, l *language, folder string, static bool) error {
	folder, err := os.MkdirTemp(folder, "sample")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	dir := filepath.Join(folder, "files")
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, "Sample"+l.extensions[0]), []byte(l.sample), 0o600)); err != nil {
		return err
	}
	p, err := choose(dir, "")
	if err != nil {
		return err
	}
	command, err := b.build(ctx, p, static)
	if err != nil {
		return err
	}
	output, err := b.box.Run(ctx, command, b.limits, outputFolder(dir), buildTimeout)
	if sandbox.BlamesProgram(err) {
		return problem(wording.Textf("It does not run: %v.", "No se ejecuta: %v.", err)).quoting(output)
	}
	return err
}
