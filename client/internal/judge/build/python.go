package build

import (
	"context"
	"path"
	"regexp"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

// Python is what a Builder with a Function finds out about an entrant in that language, whose
// commands are an interpreter and a file.
type Python struct {
	// DefinesFunction tells whether that file has the function.
	DefinesFunction bool
	// Version2 runs the file with Python 2. It is nil if the PATH has none that works.
	Version2 *sandbox.Command
}

const checkPython = `import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

func buildPython(ctx context.Context, j *job) (c sandbox.Command, err error) {
	if j.builder.Function == "" {
		err = j.run(ctx, j.tool("-I", "-S", "-W", "ignore", "-c", checkPython, argument(j.main.name)))
	}
	// Named random.py, it would import itself in place of Python's module.
	if err == nil && slices.Contains(j.installed[0].modules, j.main.stem()) && !j.main.mentioned {
		err = j.rename(j.main, j.main.stem()+"_.py")
	}
	return j.tool(argument(path.Base(j.main.name))), err
}

// markDefining finds the Python files that define a function, and returns those that are no tests.
func markDefining(sources []*source, function string) (defining []*source) {
	if function == "" {
		return nil
	}
	definition := regexp.MustCompile(`(?m)^(def\s+` + function + `\b|` + function + `\s*=)`)
	for _, s := range sources {
		if s.language.name == "Python" && definition.MatchString(s.code) {
			s.defines, s.starts = true, true
			if !testFile.MatchString(s.name) {
				defining = append(defining, s)
			}
		}
	}
	return defining
}

// describePython completes the results of the programs in Python.
func (b *Builder) describePython(ctx context.Context, programs []*program, results []Result) {
	var version2 *installation
	sought := false
	for i, p := range programs {
		r := &results[i]
		if r.Language != "Python" || r.Command.Args == nil {
			continue
		}
		if !sought {
			version2, sought = b.findPython2(ctx, outputFolder(p.dir)), true
		}
		r.Python.DefinesFunction = p.main.defines
		if version2 != nil {
			r.Python.Version2 = &sandbox.Command{Args: []string{version2.path, r.Command.Args[1]}, Dir: r.Command.Dir, Read: []string{p.dir}}
			allow(r.Python.Version2, version2)
		}
	}
}

// findPython2 returns a Python 2 that runs in the sandbox, or nil.
func (b *Builder) findPython2(ctx context.Context, scratch string) *installation {
	for _, name := range []string{"python2", "python2.7"} {
		found, err := b.locate(ctx, python, name)
		if err != nil {
			continue
		}
		c := sandbox.Command{Args: []string{found.path, "-c", "import json; print xrange"}, Dir: scratch}
		allow(&c, found)
		if _, err := b.box.Run(ctx, c, b.limits, scratch, buildTimeout); err == nil {
			return found
		}
	}
	return nil
}
