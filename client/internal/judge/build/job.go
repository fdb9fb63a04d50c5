package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
)

// What a build may use.
const buildTimeout = time.Minute

var buildLimits = sandbox.Limits{MemoryMB: 1024, ScratchMB: 256, Tasks: 128}

// A job is the build of one program.
type job struct {
	*program
	builder   *Builder
	out       string // the folder for what it makes
	static    bool
	timeLeft  time.Duration
	retried   bool
	installed []*installation // the language's tools
}

func outputFolder(dir string) string { return dir + "-build" }

func (b *Builder) build(ctx context.Context, p *program, static bool) (sandbox.Command, error) {
	j := &job{program: p, builder: b, out: outputFolder(p.dir), static: static, timeLeft: buildTimeout}
	for _, t := range p.language.tools {
		found, err := b.locate(ctx, t, t.name)
		if err != nil {
			return sandbox.Command{}, err
		}
		j.installed = append(j.installed, found)
	}
	if err := os.MkdirAll(j.out, 0o700); err != nil {
		return sandbox.Command{}, err
	}
	c, err := p.language.build(ctx, j)
	if err != nil {
		_ = os.RemoveAll(j.out) // it may be large; the caller deletes the folder above it
		return sandbox.Command{}, err
	}
	c.Dir, c.Read = filepath.Dir(j.path(p.main.name)), append(c.Read, p.dir)
	return c, p.linkFoldersAbove()
}

// path returns where one of the program's files is.
func (j *job) path(name string) string { return filepath.Join(j.dir, name) }

// argument returns a file's name in a form that no tool takes for an option.
func argument(name string) string { return "./" + name }

// tool returns the command that runs the language's first tool.
func (j *job) tool(args ...string) sandbox.Command {
	c := sandbox.Command{Args: append([]string{j.installed[0].path}, args...)}
	allow(&c, j.installed...)
	return c
}

// run takes one step of the build, in the program's folder. If the program makes it fail,
// the error is a problem.
func (j *job) run(ctx context.Context, c sandbox.Command) error {
	c.Dir, c.Read = j.dir, append(slices.Clone(c.Read), j.dir)
	c.Env = append(slices.Clone(c.Env), "LC_ALL=C.UTF-8") // or, with no sandbox, its words may be translated
	output, err := j.runLocked(ctx, c, j.builder.running.RLocker())
	if wasKilled(output, err) && !j.retried { // the builds side by side may have used up the host's memory
		j.retried, j.timeLeft = true, buildTimeout
		output, err = j.runLocked(ctx, c, &j.builder.running)
	}
	switch _, exited := errors.AsType[*process.ExitError](err); {
	case wasKilled(output, err):
		return compilerKilled(j.main.name).quoting(j.withoutPaths(output))
	case exited:
		return j.failed(output)
	case sandbox.BlamesProgram(err): // how far it got varies, and so would its words
		return tooCostly
	}
	return err
}

// runLocked takes the time that c runs, but not the wait for the lock, from the job's.
func (j *job) runLocked(ctx context.Context, c sandbox.Command, lock sync.Locker) (string, error) {
	lock.Lock()
	defer lock.Unlock()
	start := time.Now()
	output, err := j.builder.box.Run(ctx, c, buildLimits, j.out, j.timeLeft)
	j.timeLeft -= time.Since(start)
	return output, err
}

// killedChild is how gcc, its linker, clang and rustc say that a process of theirs was killed.
var killedChild = []string{"Killed signal terminated program", "terminated with signal 9", "unable to execute command: Killed", "signal: 9 (SIGKILL)"}

// wasKilled tells whether a tool ended as it does when the system runs out of memory. A student's
// source can make a compiler say so too, so this must never stop the run.
func wasKilled(output string, err error) bool {
	exit, exited := errors.AsType[*process.ExitError](err)
	return exited && (exit.Status.Signal() == syscall.SIGKILL ||
		slices.ContainsFunc(killedChild, func(words string) bool { return strings.Contains(output, words) }))
}

func (j *job) failed(output string) problem {
	return doesNotCompile(j.main.name).quoting(j.withoutPaths(output))
}

// withoutPaths takes out of a tool's words the paths that differ from run to run.
func (j *job) withoutPaths(output string) string {
	output = regexp.MustCompile(regexp.QuoteMeta(j.out)+"[^\\s:'\"`]*").ReplaceAllString(output, "(temporary file)")
	return strings.NewReplacer(j.dir+string(filepath.Separator), "", j.dir, ".").Replace(output)
}

// executable is the path of what a compiler is to make.
func (j *job) executable() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(j.out, "program.exe")
	}
	return filepath.Join(j.out, "program")
}

// link takes the step that makes the executable, and returns the command that runs that.
func (j *job) link(ctx context.Context, c sandbox.Command) (sandbox.Command, error) {
	if err := j.run(ctx, c); err != nil {
		return sandbox.Command{}, err
	}
	err := os.Chmod(j.executable(), 0o700) // which a linker cannot do in the sandbox
	if errors.Is(err, os.ErrNotExist) {    // as when Rust's source asks for a library
		err = noProgram(j.files)
	}
	return sandbox.Command{Args: []string{j.executable()}, Read: []string{j.executable()}}, err
}
