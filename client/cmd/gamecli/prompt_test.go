//go:build unix

package main

import (
	"strings"
	"syscall"
	"testing"
)

const (
	up, left            = "\x1b[A", "\x1b[D"
	down, right         = "\x1b[B", "\x1b[C"
	ctrlC, ctrlD, ctrlR = "\x03", "\x04", "\x12"
	nearlyLost          = "2,4,2,4/4,2,4,2/2,4,8,16/4,2,32,32"
)

func TestPromptCompletesAndRemembers(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	w := inTerminal(t, gamecli(t, data))
	w.expect(`Welcome(?s:.*)gamecli> `)
	w.press("NE\tal\t\tha\t\r")
	w.expect(`ana \(x\) vs hard \(o\)(?s:.*)alak> `)
	w.press("nonsense \t--x \t" + ctrlC)
	w.expect(`To leave`)
	w.press("3\t\r")
	w.expect(`You played 3-4`)
	w.press("move 99\r")
	w.expect(`error: `)
	w.press(ctrlD)
	w.exits(0)
	if strings.Contains(w.all, "[Error]") || strings.Contains(w.all, "unknown command") {
		t.Errorf("the dropped line had an effect:\n%s", w.all)
	}

	w = inTerminal(t, gamecli(t, data))
	w.expect(`your turn(?s:.*)gamecli> `)
	w.press(up)
	w.expect(`move 99`)
	w.press(ctrlC + ctrlR + "vs\r")
	w.expect(`ana \(x\) vs hard \(o\)`)
	w.press("quit\r")
	w.exits(0)
}

func TestTwoPromptsShareTheEmbeddedServer(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ana := inTerminal(t, gamecli(t, data, "new", "alak", "vs", "anyone"))
	invitation := ana.expect(`gamecli (--data .*)\n`)
	ana.expect(`alak> `)
	guest := inTerminal(t, gamecli(t, t.TempDir(), strings.Fields(invitation)...))
	ana.expect(`guest joined`)

	// A match that cannot be opened leaves this one followed.
	guest.expect(`alak> `)
	guest.press("resume nothing\r")
	guest.expect(`error: (?s:.*)alak> `)

	// A half-typed line outlasts the opponent's move, with its cursor in place.
	guest.press("1-6" + left + left)
	guest.expect(`1-6(?s:.*)1-6`)
	ana.press("0 4\r")
	guest.expect(`ana \(x\) played 0-4(?s:.*)alak> 1-6`)
	guest.press("0\r")
	ana.expect(`guest \(o\) played 10-6`)

	// A rematch is announced.
	guest.press("resign\ragain\r")
	ana.expect(`You win by resignation(?s:.*)guest asks for another match`)
	guest.expect(`Waiting for ana`)
	ana.press("again\r")
	guest.expect(`ana joined`)

	// When the first is killed, the second takes over the server.
	must(t, ana.cmd.Process.Kill())
	guest.expect(`Connection lost`)
	guest.press("1 4\r")
	guest.expect(`You played 1-4`)
	if board, err := gamecli(t, data, "board").Output(); !strings.Contains(string(board), "guest (x) played 1-4") {
		t.Errorf("%v:\n%s", err, board)
	}
	guest.press("quit\r")
	guest.exits(0)
}

func TestKeys(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"xterm-256color", "dumb"} {
		cmd := gamecli(t, t.TempDir(), "new", "2048", "--from", nearlyLost)
		cmd.Env = append(cmd.Env, "TERM="+kind)
		w := inTerminal(t, cmd)
		w.expect(`2048> `)
		w.press("up\r")
		w.expect(`That loses the game, and left or right would not`)
		w.press("n\r")
		w.expect(`Not played(?s:.*)2048> `)

		w.press("keys\r")
		for _, step := range [][2]string{
			{"", `Arrows, WASD or hjkl`}, {left, `Score: 64 after 1 move`}, {"u", `after 0 moves`}, {"D", `after 1 move`}, {"u", `after 0 moves`},
			{"k", `Play it anyway`}, {up, `after 0 moves\nNot played`}, {"q", `2048> `}, {"keys\r", `Arrows`},
			{"s", `Play it anyway`}, {"ywasd", `You lose(?s:.*)2048> `},
		} {
			w.press(step[0])
			w.expect(step[1])
		}
		w.press("quit\r")
		w.exits(0)
		if kind == "dumb" && strings.Contains(strings.ReplaceAll(w.all, "^[", ""), "\x1b") {
			t.Errorf("a dumb terminal got an escape: %q", w.all)
		}
	}
}

func TestSignalsShutDownCleanly(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		data := t.TempDir()
		w := inTerminal(t, gamecli(t, data, "new", "alak"))
		w.expect(`alak> `)
		w.press("resign\rhalf a line")
		w.expect(`alak> half a line`)
		must(t, w.cmd.Process.Signal(signal))
		w.exits(128 + int(signal))
		wantScore(t, data, "alak", "jugador 0 1")
	}
}

func TestCtrlCStopsOnlyTheCommand(t *testing.T) {
	t.Parallel()
	cmd := gamecli(t, t.TempDir())
	cmd.Env = append(cmd.Env, "NO_COLOR=1")
	w := inTerminal(t, cmd)
	w.expect(`gamecli> `)
	w.press("arena diamantes random --size 30 --games 10000\r")
	w.expect(`games +\d+% .*\( *[1-9]\d*/10000`)
	w.press(ctrlC)
	w.expect(`95% interval(?s:.*)gamecli> `)

	// A classic program reads in the terminal's own line mode, and gives the prompt back.
	w.press("classic alak\r")
	w.expect(`xxxx___oooo\n`)
	w.press("0 5\x7f4\r")
	w.expect(`_xxxx__oooo\n`)
	w.press(ctrlD)
	w.expect(`gamecli> `)
	w.press("new diamantes 30\r")
	w.expect(`The board is \d+ columns wide and the terminal only 80`)
	w.press("quit\r")
	w.exits(0)
	if strings.Contains(w.all, "38;5;") {
		t.Errorf("NO_COLOR got colour: %q", w.all)
	}
}

func TestQuestionsAndAnOutage(t *testing.T) {
	t.Parallel()
	s := &testServer{dir: t.TempDir(), secure: true}
	must(t, s.start())
	defer func() { _ = s.stop() }()
	if output, err := gamecli(t, t.TempDir(), "--server", s.address, "--fingerprint", s.fingerprint(), "whoami").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}

	// Ctrl-C before the first prompt is an interruption, not a failure.
	data := t.TempDir()
	w := inTerminal(t, gamecli(t, data, "--server", s.address))
	w.expect(`\[y/N\] `)
	w.press(ctrlC)
	w.exits(128 + int(syscall.SIGINT))

	cmd := gamecli(t, data, "--server", s.address, "new", "alak")
	cmd.Env = append(cmd.Env, "GAMECLI_NAME=", "USER=ana")
	w = inTerminal(t, cmd)
	w.expect(s.fingerprint() + `(?s:.*)\[y/N\] `)
	w.press("y\r")
	w.expect(`"ana" is taken(?s:.*)Another name.*: `)
	w.press("ben\r")
	w.expect(`ben \(x\) vs easy(?s:.*)alak> `)

	// A move typed while the server is away is made when it is back.
	must(t, s.stop())
	w.expect(`Connection lost`)
	w.press("0-4\r")
	w.expect(`0-4\n`)
	must(t, s.start())
	w.expect(`Reconnected(?s:.*)You played 0-4`)

	// Both answers are remembered, and a token rotated elsewhere is picked up.
	cmd = gamecli(t, data, "--server", s.address, "token", "--rotate")
	cmd.Env = append(cmd.Env, "GAMECLI_NAME=", "USER=ana")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	w.press("undo\r")
	w.expect(`You took back 2 moves`)
	w.press("quit\r")
	w.exits(0)
	if strings.Contains(w.all, "No longer following") {
		t.Errorf("the new token was there to be read:\n%s", w.all)
	}
}

func TestACertificateThatChangesIsForgottenAtThePrompt(t *testing.T) {
	t.Parallel()
	s := &testServer{dir: t.TempDir(), secure: true}
	must(t, s.start())
	defer func() { _ = s.stop() }()
	data := t.TempDir()
	w := inTerminal(t, gamecli(t, data, "--server", s.address, "--fingerprint", s.fingerprint(), "new", "2048"))
	w.expect(`2048> `)
	keys := inTerminal(t, gamecli(t, data, "--server", s.address, "keys"))
	keys.expect(`Arrows`)
	must(t, s.stop())
	s.certificate = nil
	must(t, s.start())

	keys.expect(`error: .*has changed`)
	keys.exits(1)
	w.press(w.expect(`has changed.*run: (.*)\n`) + "\rresume\r")
	w.expect(s.fingerprint() + `(?s:.*)\[y/N\] `)
	w.press("y\r")
	w.expect(`Match (?s:.*)2048> `)
	w.press("quit\r")
	w.exits(0)
}

func TestTheFirstTurnShowsALegalMove(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ana := inTerminal(t, gamecli(t, data, "new", "alak", "vs", "anyone", "--seat", "2"))
	guest := inTerminal(t, gamecli(t, data, strings.Fields(ana.expect(`gamecli (--data .*)\n`))...))
	guest.press(guest.expect(`such as (\d+ \d+)`) + "\r")
	ana.press(ana.expect(`played(?s:.*)such as (\d+ \d+)`) + "\r")
	ana.expect(`You played`)
	if n := strings.Count(ana.all, "such as"); n != 1 {
		t.Errorf("the advice came %d times:\n%s", n, ana.all)
	}
}

func TestAnInvitationIsLookedAtAndItsSenderBlocked(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	must(t, gamecli(t, data, "whoami").Run())
	for range 2 {
		must(t, gamecli(t, data, "--name", "ben", "new", "alak", "vs", "ana", "--from", "xxx___oo").Run())
	}
	w := inTerminal(t, gamecli(t, data))
	id := w.expect(`(\w{10}) +alak .* you are invited, from a chosen`)
	w.expect(`gamecli> `)
	for _, step := range [][2]string{
		{"join " + id + "\r", `x  x  x  _  _  _  o  o(?s:.*)a position that its creator chose(?s:.*)Join it\? \[y/N\] `},
		{"\r", `Not joined(?s:.*)gamecli> `},
		{"join " + id + "\r", `Join it\? \[y/N\] `},
		{"y\r", `ben \(x\) to move(?s:.*)alak> `},
		{"block \t\r", `ben is blocked, and cannot invite you\. Declined 1 waiting invitation\.(?s:.*)alak> `},
		{"unblock \t\r", `ben may invite you(?s:.*)alak> `},
	} {
		w.press(step[0])
		w.expect(step[1])
	}
	w.press("quit\r")
	w.exits(0)
}
