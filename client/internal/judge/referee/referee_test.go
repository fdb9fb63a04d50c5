//go:build unix

package referee

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/diamantes"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const firstMove = `while read -r position first rest; do echo "$first"; done`

// A setup is a game of Diamantes between a shell script and the machine random.
type setup struct {
	Terms
	size   int
	script string
}

func newSetup(script string, clock time.Duration) setup {
	terms := Terms{Game: diamantes.Game(), MaxMoves: 1000, Match: &gamesv1.Match{Game: "diamantes", Clock: durationpb.New(clock)}}
	return setup{terms, 4, script}
}

// inAndOutOfTheSandbox plays the game both ways, and passes each result to check.
func (s setup) inAndOutOfTheSandbox(t *testing.T, check func(*testing.T, Game)) {
	t.Parallel()
	for name, off := range map[string]bool{"confined": false, "unconfined": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, err := s.play(t.Context(), t, off)
			if err != nil {
				t.Fatal(err)
			}
			check(t, game)
		})
	}
}

func (s setup) play(ctx context.Context, t *testing.T, off bool) (Game, error) {
	box, err := sandbox.New(sandbox.Config{Dir: t.TempDir(), Off: off})
	sandboxtest.SkipIfUnsupported(t, err)
	defer box.Close()
	var deal Deal
	if deal.Start, err = s.Game.New(engine.Options{"size": s.size, "komi": 2}, deal.Seed.Deal()); err != nil {
		t.Fatal(err)
	}
	program := box.Program(sandbox.Command{Args: []string{"/bin/sh", "-c", s.script}}, sandbox.DefaultLimits)
	runtime.LockOSThread() // as sandbox.OnCores does
	defer runtime.UnlockOSThread()
	return s.Play(ctx, "k7", deal, Player{Name: "ana", Program: program}, Player{Level: engine.Random})
}

func TestProgramsThatPlayToTheEnd(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"plain":                     firstMove,
		"CRLF and a mark":           `printf '\357\273\277'; while read -r p m r; do printf '%s\r\n' "$m"; done`,
		"a line in pieces":          `while read -r p m r; do printf %s "${m%,*}"; sleep 0.01; echo " ${m#*,}"; done`,
		"a flood of standard error": `head -c 5000000 /dev/zero >&2; yes >&2 & ` + firstMove,
	} {
		t.Run(name, func(t *testing.T) {
			newSetup(script, time.Minute).inAndOutOfTheSandbox(t, func(t *testing.T, game Game) {
				if game.Fault != nil || !game.Line.Status().Over() || len(game.Turns) != game.Line.Len() {
					t.Errorf("the game has %d moves, %d turns and the fault %+v", game.Line.Len(), len(game.Turns), game.Fault)
				}
			})
		})
	}
}

func TestALineLongerThanAPipeArrivesWhole(t *testing.T) {
	s := newSetup(`while read -r p m r; do echo "${r##* }" >&2; echo "$m"; done`, time.Minute)
	s.size, s.MaxMoves = 99, 3
	s.inAndOutOfTheSandbox(t, func(t *testing.T, game Game) {
		if game.Fault != nil || game.Line.Len() != 3 || game.Turns[2].Log != "99,99\n" {
			t.Errorf("the game has the turns %v and the fault %+v", game.Turns, game.Fault)
		}
	})
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		script, phrase string
		size           int
		timedOut       bool
	}{
		"error":           {`seq 5000 >&2; echo IndexError >&2; exit 3`, "    5000\n    IndexError", 4, false},
		"a full heap":     {`echo java.lang.OutOfMemoryError >&2; seq 50 >&2; exit 1`, "limit of 512 MB", 4, false},
		"crash":           {`read l; kill -SEGV $$`, "segmentation fault", 4, false},
		"one move only":   {`read p m r; printf %s "$m"`, "must loop", 4, false},
		"a child's pipes": {`sleep 600 & exit 1`, "status 1", 4, false},
		"closed output":   {`exec >&-; sleep 600`, "closed its standard output", 4, false},
		"illegal move":    {`read l; echo 9,9; sleep 600`, "It answered: 9,9", 4, false},
		"endless line":    {`cat /dev/zero`, "over 4096 bytes", 4, false},
		"hang":            {`trap '' TERM INT HUP; echo stuck >&2; sleep 600`, "    stuck", 4, true},
		"no line end":     {`read p m r; printf %s "$m"; sleep 600`, "newline", 4, true},
		"no reading":      {`sleep 600`, "without reading", 99, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetup(test.script, time.Minute)
			if s.size = test.size; test.timedOut {
				s.Match.Clock = durationpb.New(time.Second)
			}
			s.inAndOutOfTheSandbox(t, func(t *testing.T, game Game) {
				if game.Fault == nil {
					t.Fatal("there is no fault")
				}
				if note := game.Fault.Note("ana").En; !strings.Contains(note, test.phrase) || game.TimedOut != test.timedOut || len(game.Turns) != game.Line.Len()+1 {
					t.Errorf("after %d turns, the loss on time is %v, and the note:\n%s", len(game.Turns), game.TimedOut, note)
				}
			})
		})
	}
}

func TestARefusalOfTheSandboxIsExplained(t *testing.T) {
	t.Parallel()
	game, err := newSetup("echo >"+t.TempDir()+"/debug.log", time.Minute).play(t.Context(), t, false)
	if err != nil || !strings.Contains(game.Fault.Advice.En, "TMPDIR") {
		t.Errorf("Play returned %v and the fault %+v", err, game.Fault)
	}
}

func TestJSONHasTheMatchAndWhatIsLeftOfTheBank(t *testing.T) {
	s := newSetup(`while read -r line; do printf '%s' "$line" >&2; echo 2,2; done`, 0)
	s.Protocol, s.MaxMoves = protocol.JSON, 3
	s.Match = &gamesv1.Match{Game: "diamantes", Bank: &gamesv1.TimeBank{Initial: durationpb.New(time.Minute), Increment: durationpb.New(time.Second)}}
	s.inAndOutOfTheSandbox(t, func(t *testing.T, game Game) {
		var m gamesv1.Match
		if err := protojson.Unmarshal([]byte(game.Turns[2].Log), &m); err != nil {
			t.Fatal(err)
		}
		position, left := game.Line.Back(game.Line.Len()-2).Position(), time.Minute+time.Second-game.Turns[0].Time
		if m.GetId() != "k7" || !m.GetYourTurn() || m.GetKomi() != 2 || m.GetSeats()[1].GetLevel() != "random" || m.GetLastMove().GetSeat() != 2 ||
			m.GetPosition().GetNotation() != position.String() || len(m.GetPosition().GetDiamantes().GetRows()) != 4 || len(m.GetLegalMoves()) != len(position.Moves()) ||
			m.GetTimeLeft().AsDuration() != left || m.GetBankLeft()[0].AsDuration() != left {
			t.Errorf("with %v left in %v, the program was sent %v", left, position, &m)
		}
	})
}

func TestAnInterruptedGameHasNoLoser(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, off := range []bool{true, false} {
		if game, err := newSetup("sleep 600", time.Minute).play(ctx, t, off); !errors.Is(err, context.Canceled) || game.Fault != nil {
			t.Errorf("Play returned %v and the fault %+v", err, game.Fault)
		}
	}
}
