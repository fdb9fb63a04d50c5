// Package judge runs other people's programs, and referees their games. It is a referee and not a
// client: it calls the rules and the machines in its own process.
//
// Its parts are submissions (a download to each entrant's files), build (files to a command),
// sandbox (a command to a confined process), referee (players to a game) and report.
//
// It plays games on one thread for each core. That thread shares its core with the game's two
// programs and talks to them by plain system calls, so a move wakes nothing else. Games count in
// the order of the schedule, so no result depends on the number of cores or on the batches in
// which it is reported.
package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/build"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/submissions"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Settings say how programs are run.
type Settings struct {
	Protocol  protocol.Protocol
	Limits    sandbox.Limits
	NoSandbox bool
	Function  string // as in [build.Builder]
}

// An Entrant is a program, built or not.
type Entrant struct {
	// These are as in [submissions.Entrant].
	Player, Name, ID, Source string

	Language, Main string // as in [build.Result]
	Command        sandbox.Command
	Python         build.Python
	Problem        wording.Text // why it cannot play, if it cannot
}

// A Run is some entrants, and the folder that holds its own copy of their programs.
type Run struct {
	Settings
	Levels   []string
	Entrants []Entrant
	Hidden   []string // from programs

	folder   *folder
	sandbox  *sandbox.Sandbox
	found    []submissions.Entrant // until they are built
	programs map[string]*sandbox.Program
}

// Find begins a run with the entrants that a command's arguments name, and returns what the user
// should know of those. The caller must Build and Close it.
func Find(dataDir string, settings Settings, args, levels []string) (_ *Run, notices []string, err error) {
	home, _ := os.UserHomeDir() // without one there is nothing to hide
	r := &Run{Settings: settings, Hidden: []string{dataDir, home}}
	if r.folder, err = newFolder(dataDir); err != nil {
		return nil, nil, err
	}
	for _, arg := range args {
		paths, _ := filepath.Glob(arg) // a malformed pattern matches nothing
		for _, path := range append(paths, arg) {
			if path, err := filepath.Abs(path); err == nil && !slices.Contains(r.Hidden, path) {
				r.Hidden = append(r.Hidden, path)
			}
		}
	}
	var lineup submissions.Lineup
	if err = r.openSandbox(); err == nil {
		lineup, err = submissions.Find(args, levels, r.folder.programs())
	}
	if err != nil {
		r.Close()
		return nil, nil, err
	}
	r.Levels, r.found = lineup.Levels, lineup.Entrants
	for _, e := range r.found {
		r.Entrants = append(r.Entrants, Entrant{Player: e.Player, Name: e.Name, ID: e.ID, Source: e.Source})
	}
	return r, lineup.Notices, nil
}

func (r *Run) openSandbox() (err error) {
	r.programs = map[string]*sandbox.Program{}
	r.sandbox, err = sandbox.New(sandbox.Config{Dir: r.folder.scratch(), Hidden: r.Hidden, Off: r.NoSandbox})
	if errors.Is(err, errors.ErrUnsupported) {
		return failure.Errorf(failure.NotAllowed, "this system cannot confine a program: %v. "+
			"Give --no-sandbox to run the programs with all your rights, best in a virtual machine", err)
	}
	return err
}

// Build builds the entrants, and sees that each can be started. It returns what the user should know.
func (r *Run) Build(ctx context.Context, progress func(done int)) (notices []string, err error) {
	builder := build.New(r.sandbox, r.Limits)
	builder.Function = r.Function
	results, err := builder.All(ctx, r.found, progress)
	if err != nil {
		return nil, err
	}
	for i, result := range results {
		e := &r.Entrants[i]
		e.Language, e.Main, e.Command, e.Problem = result.Language, result.Main, result.Command, result.Problem
		e.Python = result.Python
		if result.Notice != "" {
			notices = append(notices, result.Notice)
		}
	}
	r.preparePrograms()
	for i := range r.Entrants {
		if err := r.tryToStart(&r.Entrants[i]); err != nil {
			return nil, err
		}
	}
	return notices, nil
}

func (r *Run) preparePrograms() {
	for _, e := range r.Entrants {
		if e.CanPlay() {
			r.programs[e.Player] = r.sandbox.Program(e.Command, r.Limits)
		}
	}
}

// CanPlay tells whether the entrant was built, and can be started.
func (e *Entrant) CanPlay() bool { return e.Problem == wording.Text{} }

// label is what a note calls the program: its source, or the file in that which was run.
func (e *Entrant) label() string {
	if strings.HasSuffix(filepath.ToSlash(e.Source), e.Main) {
		return e.Source
	}
	return wording.Cut(wording.Sanitize(e.Main), 200)
}

// tryToStart gives an entrant a problem if the system refuses its file. A failure to start it later
// is then the host's.
func (r *Run) tryToStart(e *Entrant) error {
	if !e.CanPlay() {
		return nil
	}
	p, err := r.programs[e.Player].Start(nil)
	switch refused, ok := errors.AsType[*sandbox.RefusedError](err); {
	case ok && e.Language == "" && !r.NoSandbox && filepath.Base(e.Command.Args[0]) == "gamecli":
		return failure.Errorf(failure.NotAllowed, "the command of %s is gamecli, which cannot run in the sandbox: give --no-sandbox", e.Player)
	case ok:
		e.Problem = wording.Textf(
			"%s cannot be started (%s). If it was compiled on another computer, hand in its source.",
			"%s no se puede iniciar (%s). Si se compiló en otro ordenador, entrega su código fuente.",
			e.label(), failure.WithoutPath(refused.Err))
	case err != nil:
		return hostError(fmt.Errorf("%s: %w", e.Player, err))
	default:
		p.Stop()
	}
	return nil
}

// hostError explains why this computer could not run a program.
func hostError(err error) error {
	if errors.Is(err, syscall.EMFILE) {
		return failure.Errorf(failure.LimitExceeded, "cannot run a program (%v): raise the limit with ulimit -n, or lower --parallel", err)
	}
	return failure.Errorf(gamesv1.ErrorReason_ERROR_REASON_INTERNAL, "cannot run a program (%v)", err)
}

// player returns the program with this name, or else the level.
func (r *Run) player(name string) referee.Player {
	return referee.Player{Name: name, Program: r.programs[name], Level: engine.Level(name)}
}

// Close frees the run, and deletes its folder unless that is saved.
func (r *Run) Close() {
	if r.sandbox != nil {
		r.sandbox.Close()
	}
	r.folder.close()
}
