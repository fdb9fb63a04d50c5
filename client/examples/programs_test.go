//go:build clients

package examples_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// gamecli starts it on d, with its JSON in the output's last line.
func (d *daemon) gamecli(args ...string) *process {
	return startWith(d.t, func(cmd *exec.Cmd) {
		// The variable would hide a missing flush.
		cmd.Dir, cmd.Env = d.dir, append(os.Environ(), "PYTHONUNBUFFERED=")
	}, append([]string{filepath.Join(bin, "gamecli"), "--data", "gamecli", "--server", d.address, "--fingerprint", d.fingerprint(), "--json"}, args...)...)
}

func TestTheProgramsPlayEveryGameInAContest(t *testing.T) {
	d, programs := serveTLS(t), must(filepath.Abs("programs"))
	start(t, d.dir, "cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-o", "last", filepath.Join(programs, "last.c")).finish()
	for _, game := range must(d.dial().Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{})).GetGames() {
		output := d.gamecli("contest", "run", game.GetId(), "--deals", "1", "last", filepath.Join(programs, "dice.py"), filepath.Join(programs, "first.sh")).finish()
		var result struct {
			Contest struct {
				Standings []struct {
					Note     string
					Forfeits int
				}
			}
		}
		if err := json.Unmarshal([]byte(output[strings.Index(output, "{"):]), &result); err != nil || len(result.Contest.Standings) != 3 {
			t.Fatalf("%s: %v in:\n%s", game.GetId(), err, output)
		}
		for _, standing := range result.Contest.Standings {
			if standing.Forfeits > 0 || strings.Contains(standing.Note, "\n") {
				t.Errorf("%s: %+v", game.GetId(), standing)
			}
		}
	}
}

func TestAPythonProgramThatDoesNotFlushIsToldTo(t *testing.T) {
	unflushed := strings.Replace(readFile(t, "programs/dice.py"), ", flush=True", "", 1)
	d := serveTLS(t)
	must("", os.WriteFile(filepath.Join(d.dir, "dice.py"), []byte(unflushed), 0o600))
	if output := d.gamecli("contest", "run", "alak", "dice=python dice.py", "random", "--clock", "1s").finish(); !strings.Contains(output, "flush=True") {
		t.Errorf("the report is:\n%s", output)
	}
}

func TestABotOutlastsKillsOfTheServerAndOfItself(t *testing.T) {
	d, ctx := serveTLS(t), t.Context()
	ana := d.dial()
	must(ana.Register(ctx, "ana", client.NewToken(), ""))
	startBot := func() *process {
		bot := d.gamecli("--name", "ben", "bot", "--", "sh", "-c", `while read -r p m r; do echo "$p" >>asked; echo "$m"; done`)
		bot.expect(`^Playing as ben`)
		return bot
	}
	bot := startBot()
	id := must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "ben", Clock: durationpb.New(time.Minute)})).GetMatch().GetId()
	session := must(ana.Play(ctx, &gamesv1.Attach{MatchId: id, IncludeLegalMoves: true}))
	defer session.Close()

	match := must(session.WaitTurn(ctx))
	for ; match.GetYourTurn(); match = must(session.WaitTurn(ctx)) {
		moves := match.GetMoveCount()
		if moves == 8 {
			must("", bot.cmd.Process.Kill())
		}
		must(session.Act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: match.GetLegalMoves()[0]}}))
		switch moves {
		case 0, 2, 4: // as the bot hears of its turn, thinks or moves
			d.restart(syscall.SIGKILL)
		case 8:
			bot = startBot()
		}
	}
	bot.expect(`OUTCOME_REASON_PLAYED_OUT`)
	if asked := strings.Count(readFile(t, filepath.Join(d.dir, "asked")), "\n"); asked != int(match.GetMoveCount()/2) {
		t.Errorf("in %d moves, the program was asked %d times", match.GetMoveCount(), asked)
	}
}
