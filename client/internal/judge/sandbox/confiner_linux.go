//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"

	"golang.org/x/sys/unix"

	"github.com/gamesd/gamesd/client/internal/process"
)

// A confiner holds what the launchers of one Sandbox share.
type confiner struct {
	files *fileRules
}

func newConfiner(config Config) (*confiner, error) {
	files, err := newFileRules(config.Hidden, cmp.Or(config.MaxLandlockABI, math.MaxInt))
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(childrenFile(os.Getpid(), os.Getpid())); err != nil {
		return nil, &UnsupportedError{"its /proc does not list a process's children"}
	}
	if err := prepareHost(); err != nil {
		return nil, fmt.Errorf("cannot prepare the sandbox: %w", err)
	}
	c := &confiner{files: files}
	trial, err := c.newSlot(Command{}, Limits{}, os.DevNull)
	if err != nil {
		return nil, err
	}
	trial.close()
	return c, nil
}

// prepareHost sets what programs inherit from this process, or depend on in it.
func prepareHost() error {
	process.RestoreSIGPIPE()
	var core unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_CORE, &core)
	// A limit of 1, unlike 0, also keeps a crash from the system's collector of core dumps.
	core.Max = min(core.Max, 1)
	core.Cur = core.Max
	return errors.Join(err, unix.Setrlimit(unix.RLIMIT_CORE, &core), ignoreChildrensPauses(),
		// Programs must not inherit a descriptor that this process did.
		unix.CloseRange(3, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC),
		// A launcher has its programs' Landlock domain, so they could otherwise open our pipes through /proc.
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0),
		// A process whose parent has died becomes our child, and can be counted and waited for.
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))
}

func (c *confiner) newSlot(command Command, limits Limits, scratch string) (*slot, error) {
	l, err := c.newLauncher(command, nil, scratch)
	if err != nil {
		return nil, err
	}
	start := func(env []string) (process.Process, error) { return startConfined(l, command, env, limits, scratch) }
	return &slot{scratch, start, l.close}, nil
}

// newLauncher takes rules for system calls that come before the usual ones, and what may be written.
func (c *confiner) newLauncher(command Command, rules []rule, write ...string) (*launcher, error) {
	if command.SkipSleeps {
		rules = append(rules, always(ignore, unix.SYS_CLOCK_NANOSLEEP)...)
	}
	ruleset, err := c.files.newRuleset(command.Read, write)
	if err != nil {
		return nil, err
	}
	defer unix.Close(ruleset)
	return startLauncher(ruleset, assemble(append(rules, systemCallRules()...)))
}
