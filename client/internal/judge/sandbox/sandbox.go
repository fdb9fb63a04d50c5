// Package sandbox runs other people's programs so that they can harm nothing. It needs no root,
// namespace or cgroup, and knows nothing of games.
//
// On Linux, Landlock decides which files a program may open, and a seccomp filter which system
// calls it may make. Its memory, processes and files are counted from /proc while it runs, since
// cgroups need root, and resource limits are for one process or a whole user. It cannot leave its
// process group, which is stopped between turns and killed when the judge ends in any way.
//
// Confining a thread costs more than starting a process. So each program has a launcher, a thread
// that stays confined and starts a new process for each game.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gamesd/gamesd/client/internal/process"
)

// SystemPath is the PATH of a confined program whose command gives none.
var SystemPath = []string{"/usr/local/bin", "/usr/bin", "/bin"}

// A Command is a program, and what it needs.
type Command struct {
	Args []string // the first is an absolute path
	Dir  string   // where it starts
	// Env is added to PATH, LANG, HOME and TMPDIR. The last two name the scratch folder.
	Env []string
	// Read has the files and folders that it may read and execute, besides the system's.
	Read []string
	// SkipSleeps makes the C library's sleeps take no time in the sandbox, as for pauses that are meant for a person.
	SkipSleeps bool
}

// Config is what a Sandbox needs.
type Config struct {
	// Dir is a folder in which scratch folders are made.
	Dir string
	// Hidden has the files and folders that a program cannot read just because they are inside
	// a folder that it may. gamecli and gamesd are always hidden.
	Hidden []string
	// Off runs programs with all the user's rights, and with no Limits.
	Off bool
	// MaxLandlockABI, if it is not 0, lets a test see what an older kernel does.
	MaxLandlockABI int
}

// A Sandbox starts programs. It is safe for concurrent use.
type Sandbox struct {
	dir        string
	confiner   *confiner           // nil if it is off
	supervisor *process.Supervisor // nil unless it is

	mu    sync.Mutex
	slots []*slot
}

// An UnsupportedError says why this system cannot confine a program.
type UnsupportedError struct{ Reason string }

func (e *UnsupportedError) Error() string { return e.Reason }

// Unwrap returns [errors.ErrUnsupported].
func (e *UnsupportedError) Unwrap() error { return errors.ErrUnsupported }

// New returns a Sandbox, which the caller must close. It may fail with an [UnsupportedError].
func New(c Config) (_ *Sandbox, err error) {
	s := &Sandbox{dir: c.Dir}
	if c.Off {
		s.supervisor, err = process.NewSupervisor()
	} else {
		s.confiner, err = newConfiner(c)
	}
	return s, err
}

// Close frees the Sandbox, once all its processes have been stopped.
func (s *Sandbox) Close() {
	for _, slot := range s.slots {
		slot.free()
	}
	if s.supervisor != nil {
		s.supervisor.Close()
	}
}

// A slot runs one command, one process at a time, with one scratch folder.
type slot struct {
	scratch string
	start   func(env []string) (process.Process, error)
	close   func()
}

func (s *slot) free() {
	s.close()
	_ = os.RemoveAll(s.scratch) // it is inside Config.Dir, which the caller deletes
}

func (s *Sandbox) newSlot(c Command, limits Limits, scratch string) (*slot, error) {
	if s.confiner == nil {
		start := func(env []string) (process.Process, error) {
			return s.supervisor.Start(c.Args, c.Dir, slices.Concat([]string{"TMPDIR=" + scratch}, c.Env, env))
		}
		return &slot{scratch, start, func() {}}, nil
	}
	c.Env = confinedEnv(c.Env, scratch)
	return s.confiner.newSlot(c, limits, scratch)
}

// confinedEnv adds to a command's variables those that every confined program has.
func confinedEnv(env []string, scratch string) []string {
	for _, variable := range []string{"PATH=" + strings.Join(SystemPath, ":"), "LANG=C.UTF-8", "HOME=" + scratch, "TMPDIR=" + scratch} {
		name := variable[:strings.IndexByte(variable, '=')+1]
		if !slices.ContainsFunc(env, func(own string) bool { return strings.HasPrefix(own, name) }) {
			env = append(slices.Clip(env), variable)
		}
	}
	return env
}

// A Program is a command that can be started any number of times, also side by side.
type Program struct {
	sandbox *Sandbox
	command Command
	limits  Limits

	mu   sync.Mutex
	idle []*slot
}

// Program prepares a command.
func (s *Sandbox) Program(c Command, limits Limits) *Program {
	return &Program{sandbox: s, command: c, limits: limits}
}

// Free gives up what the program keeps for its next start, before the Sandbox is closed.
func (p *Program) Free() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sandbox.mu.Lock()
	defer p.sandbox.mu.Unlock()
	p.sandbox.slots = slices.DeleteFunc(p.sandbox.slots, func(s *slot) bool { return slices.Contains(p.idle, s) })
	for _, slot := range p.idle {
		slot.free()
	}
	p.idle = nil
}

// Limits returns the program's limits, and whether they and the rest of the sandbox hold.
func (p *Program) Limits() (_ Limits, confined bool) { return p.limits, p.sandbox.confiner != nil }

// Start starts the program with more variables, and with an empty scratch folder. It may use
// the CPUs of the calling thread: see [OnCores]. Its Ask may fail with a [LimitError].
func (p *Program) Start(env []string) (process.Process, error) {
	slot, err := p.takeSlot()
	if err != nil {
		return nil, err
	}
	started, err := slot.start(env)
	if err != nil {
		p.release(slot)
		return nil, startError(err)
	}
	return &running{started, p, slot}, nil
}

// A RefusedError says that the system has the means to start a program, and does not take its command.
type RefusedError struct{ Err error }

func (e *RefusedError) Error() string { return e.Err.Error() }

// startError returns a [RefusedError], unless the host lacks something.
func startError(err error) error {
	if isShortage(err) {
		return err
	}
	return &RefusedError{err}
}

// isShortage tells whether the host lacks something, which is no program's doing.
func isShortage(err error) bool {
	return slices.ContainsFunc([]error{syscall.EMFILE, syscall.ENFILE, syscall.ENOMEM, syscall.EAGAIN, syscall.ETXTBSY}, func(e error) bool { return errors.Is(err, e) })
}

func (p *Program) takeSlot() (*slot, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		slot := p.idle[last]
		p.idle = p.idle[:last]
		return slot, nil
	}
	s := p.sandbox
	scratch, err := os.MkdirTemp(s.dir, "scratch")
	if err != nil {
		return nil, err
	}
	slot, err := s.newSlot(p.command, p.limits, scratch)
	if err != nil {
		return nil, errors.Join(err, os.Remove(scratch))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.slots = append(s.slots, slot)
	return slot, nil
}

// release lets a slot be used again, unless its scratch folder cannot be emptied.
func (p *Program) release(slot *slot) {
	if emptyFolder(slot.scratch) == nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.idle = append(p.idle, slot)
	}
}

func emptyFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(dir+string(os.PathSeparator)+entry.Name()))
	}
	return err
}

// A running is a process that holds a slot.
type running struct {
	process.Process
	program *Program
	slot    *slot
}

func (r *running) Ask(ctx context.Context, input []byte, limit time.Duration) (process.Reply, error) {
	reply, err := r.Process.Ask(ctx, input, limit)
	reply.Log = r.withoutFolders(reply.Log)
	return reply, err
}

func (r *running) Finish(ctx context.Context, input []byte, limit time.Duration) (process.Transcript, error) {
	transcript, err := r.Process.Finish(ctx, input, limit)
	transcript.Log = r.withoutFolders(transcript.Log)
	return transcript, err
}

// withoutFolders takes out of a log the folders that differ from run to run, and are nothing to the program's author.
func (r *running) withoutFolders(log string) string {
	if dir := r.program.command.Dir; log != "" && len(dir) > 1 {
		return strings.NewReplacer(r.slot.scratch, "$TMPDIR", dir+"/./", "", dir+"/", "").Replace(log)
	}
	return log
}

func (r *running) Stop() {
	r.Process.Stop()
	r.program.release(r.slot)
}

// Run runs a command to its end, and returns what it wrote to both outputs. The scratch folder
// must exist, and keeps what is written to it. See [BlamesProgram] for its errors.
func (s *Sandbox) Run(ctx context.Context, c Command, limits Limits, scratch string, timeout time.Duration) (string, error) {
	slot, err := s.newSlot(c, limits, scratch)
	if err != nil {
		return "", err
	}
	defer slot.close()
	p, err := slot.start(nil)
	if err != nil {
		return "", fmt.Errorf("cannot start %s: %w", c.Args[0], err)
	}
	defer p.Stop()
	transcript, err := p.Finish(ctx, nil, timeout)
	var output process.Log
	output.Add([]byte(transcript.Log + transcript.Output))
	return output.String(), cmp.Or(ctx.Err(), err)
}

// BlamesProgram tells whether an error from a running program is its own doing, and not the host's.
func BlamesProgram(err error) bool {
	_, exited := errors.AsType[*process.ExitError](err)
	_, exceeded := errors.AsType[*LimitError](err)
	return exited || exceeded || errors.Is(err, process.ErrTimeout) || errors.Is(err, process.ErrLongOutput) || errors.Is(err, process.ErrClosedOutput)
}
