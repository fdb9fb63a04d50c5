//go:build clients

package examples_test

import (
	"crypto/sha256"
	"encoding/pem"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var languages = []string{"python", "typescript", "go"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serveTLS(t *testing.T) *daemon { return serve(t, "--tls-name", "localhost") }

func (d *daemon) certificate() string { return filepath.Join(d.dir, "store", "tls", "cert.pem") }
func (d *daemon) key() string         { return filepath.Join(d.dir, "store", "tls", "key.pem") }

func (d *daemon) fingerprint() string {
	block, _ := pem.Decode([]byte(readFile(d.t, d.certificate())))
	return fmt.Sprintf("sha256:%x", sha256.Sum256(block.Bytes))
}

func (d *daemon) dial() *client.Client {
	c := must(client.Dial(d.t.Context(), d.address, client.WithFingerprint(d.fingerprint())))
	d.t.Cleanup(func() { c.Close() })
	return c
}

// example starts a language's bot or stream.
func (d *daemon) example(language, program string, flags ...string) *process {
	here := must(filepath.Abs(language))
	command := map[string][]string{
		"python":     {"python", filepath.Join(here, program+".py"), "--cert", d.certificate()},
		"typescript": {filepath.Join(here, "node_modules/.bin/tsx"), filepath.Join(here, "src", program+".ts"), "--cert", d.certificate()},
		"go":         {filepath.Join(bin, program), "--fingerprint", d.fingerprint()},
	}[language]
	return start(d.t, d.dir, slices.Concat(command, []string{"--server", d.address}, flags)...)
}

// wantPlayed checks that an example has played its match to the end, and
// reported the server's result. One that prints moves must print each once.
func (d *daemon) wantPlayed(p *process, id string, seat int, printsMoves bool) {
	d.t.Helper()
	output := p.finish()
	watch := must(d.dial().Watch(d.t.Context(), &gamesv1.Attach{MatchId: id, AfterSequence: new(int32(0))}))
	defer watch.Close()
	outcome := watch.Match().GetOutcome()
	if len(outcome.GetResults()) == 0 {
		d.t.Fatalf("%v left its match unplayed:\n%s", p.cmd.Args, output)
	}
	var want strings.Builder
	fmt.Fprintf(&want, "match %s, seat %d\n", id, seat)
	for update, err := watch.Next(d.t.Context()); err == nil && printsMoves; update, err = watch.Next(d.t.Context()) {
		if moved := update.Event.GetMoved(); moved != nil {
			fmt.Fprintf(&want, "%d: seat %d plays %s\n", update.Event.GetSequence(), moved.GetSeat(), moved.GetMove().GetNotation())
		}
	}
	fmt.Fprintln(&want, outcome.GetResults()[seat-1])
	if got := regexp.MustCompile(`(?m)^connection lost.*\n`).ReplaceAllString(output, ""); got != want.String() {
		d.t.Errorf("%v wrote\n%s\nwant\n%s", p.cmd.Args, got, &want)
	}
}

const matchLine = `^match (\w+),`

// Each language keeps one name, so every run but its first needs the kept token.
func TestEveryProgramPlaysEveryGameFromEverySeat(t *testing.T) {
	for _, language := range languages {
		t.Run(language, func(t *testing.T) {
			d := serveTLS(t)
			for _, game := range must(d.dial().Rules.ListGames(t.Context(), &gamesv1.ListGamesRequest{})).GetGames() {
				for seat := 1; seat <= int(game.GetSeatCount()); seat++ {
					for _, program := range []string{"bot", "stream"} {
						p := d.example(language, program, "--game", game.GetId(), "--seat", strconv.Itoa(seat))
						d.wantPlayed(p, p.expect(matchLine), seat, program == "stream")
					}
				}
			}
			if output, err := d.example(language, "bot", "--game", "chess").wait(); err == nil || !strings.HasPrefix(output, "UNKNOWN_GAME: ") {
				t.Errorf("an unknown game gave %v:\n%s", err, output)
			}
		})
	}
}

func TestEveryStreamResumesAfterAStopAndAKill(t *testing.T) {
	for _, language := range languages {
		t.Run(language, func(t *testing.T) {
			d, ctx := serveTLS(t), t.Context()
			ana := d.dial()
			must(ana.Register(ctx, "ana", client.NewToken(), ""))
			id := must(ana.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: "diamantes", Opponent: "anyone"})).GetMatch().GetId()
			session := must(ana.Play(ctx, &gamesv1.Attach{MatchId: id, IncludeLegalMoves: true}))
			defer session.Close()

			p := d.example(language, "stream", "--join", id)
			signals := map[int32]syscall.Signal{2: syscall.SIGTERM, 4: syscall.SIGKILL}
			for match := must(session.WaitTurn(ctx)); match.GetYourTurn(); match = must(session.WaitTurn(ctx)) {
				if signal, due := signals[match.GetMoveCount()]; due {
					d.restart(signal)
					p.expect(`^connection lost`)
				}
				must(session.Act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: match.GetLegalMoves()[0]}}))
			}
			d.wantPlayed(p, id, 2, true)
		})
	}
}

func TestPythonMeetsTypeScriptWhileGamecliWatches(t *testing.T) {
	d := serveTLS(t)
	python := d.example("python", "bot", "--vs", "anyone")
	id := python.expect(matchLine)
	watcher := start(t, d.dir, filepath.Join(bin, "gamecli"),
		"--data", "watcher", "--server", d.address, "--fingerprint", d.fingerprint(), "--json", "watch", id)
	watcher.expect(`MATCH_STATE_WAITING`)
	d.wantPlayed(d.example("typescript", "bot", "--join", id), id, 2, false)
	d.wantPlayed(python, id, 1, false)

	moves := must(d.dial().Matches.GetMatch(t.Context(), &gamesv1.GetMatchRequest{MatchId: id})).GetMatch().GetMoveCount()
	if seen := watcher.finish(); strings.Count(seen, `"moved":`) != int(moves) || !strings.Contains(seen, `"ended":`) {
		t.Errorf("of %d moves and the end, the watcher saw:\n%s", moves, seen)
	}
}
