//go:build unix

package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

// mustRun runs gamecli off a terminal, and returns all that it writes.
func mustRun(t *testing.T, data, input string, args ...string) string {
	t.Helper()
	cmd := gamecli(t, data, args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("gamecli %s: %v:\n%s", args, err, output)
	}
	return string(output)
}

func TestAPasswordIsNeverShownOrRemembered(t *testing.T) {
	t.Parallel()
	s, data := startServer(t, server.Config{}), t.TempDir()
	w := inTerminal(t, gamecli(t, data, "--server", s.address))
	w.expect(`gamecli> `)
	w.exchange(
		[2]string{"password\r", `New password for ana: `}, [2]string{"hunter22\r", `again: `}, [2]string{"hunter23\r", `differ(?s:.*)gamecli> `},
		[2]string{"password\r", `New password for ana: `}, [2]string{"hunt" + ctrlC, `gamecli> `},
		[2]string{"password\r", `New password for ana: `}, [2]string{"oops\x15hunter2ñ\x7f2\r", `again: `}, [2]string{"hunter22\r", `is set(?s:.*)gamecli> `},
		[2]string{pasted("login\rhunter22\r"), `NAME is missing(?s:.*)gamecli> `},
		[2]string{pasted("login ana\rhunter22\r"), `Signed in as ana(?s:.*)gamecli> `},
	)
	if strings.Contains(w.all, "hunt") {
		t.Errorf("the password was shown:\n%s", w.all)
	}
	for _, line := range []string{"password hunter22", "passwd hunter22", "login ana 'hunter22", "login ana --password=hunter22", "gamecli> login ana hunter22", "$ gamecli password hunter22"} {
		w.exchange([2]string{line + "\r", `error: (?s:.*)gamecli> `})
	}
	w.press(ctrlD)
	w.exits(0)
	if history, _ := os.ReadFile(filepath.Join(data, "history")); string(history) != "password\nlogin\nlogin ana\n" {
		t.Errorf("the history is %q", history)
	}

	w = inTerminal(t, gamecli(t, t.TempDir(), "--server", s.address, "login", "ana"))
	w.expect(`Password for ana: `)
	w.press("hunt" + ctrlC)
	w.exits(130)
}

func TestAPipedPasswordIsTheSameInAnyEncoding(t *testing.T) {
	t.Parallel()
	s := startServer(t, server.Config{})
	mustRun(t, t.TempDir(), " contraseña \n", "--server", s.address, "password")
	for _, input := range []string{" contraseña ", "\uFEFF contraseña \r\n", encodingVariants(" contraseña \n")["UTF-16"]} {
		if got := mustRun(t, t.TempDir(), input, "--server", s.address, "login", "ana"); !strings.Contains(got, "a space, which counts") {
			t.Errorf("nothing is said of the spaces in %q:\n%s", input, got)
		}
	}
}

func TestThePromptFollowsWhoIsSignedIn(t *testing.T) {
	t.Parallel()
	s, others := startServer(t, server.Config{}), t.TempDir()
	mustRun(t, others, "hunter22\n", "--server", s.address, "--name", "ben", "password")
	w := inTerminal(t, gamecli(t, t.TempDir(), "--server", s.address, "new", "alak"))
	w.expect(`alak> `)
	w.exchange([2]string{"login ben\r", `Password for ben: `}, [2]string{"hunter22\r", `Signed in as ben(?s:.*)gamecli> `})
	mustRun(t, others, "", "--server", s.address, "--name", "carla", "new", "alak", "vs", "ben")
	w.expect(`carla invites you`)
	w.exchange(
		[2]string{"delete-account\r", `This deletes ben(?s:.*)type your name.*: `}, [2]string{"\r", `Nothing is deleted(?s:.*)gamecli> `},
		[2]string{"delete-account\r", `type your name.*: `}, [2]string{"ben\r", `Deleted ben(?s:.*)gamecli> `},
		[2]string{"new alak\r", `you have deleted your account(?s:.*)gamecli> `},
	)
	w.press(ctrlD)
	w.exits(0)
}

func TestANameThatWasDeletedElsewhereIsNotRegisteredUnasked(t *testing.T) {
	t.Parallel()
	s, laptop, desk := startServer(t, server.Config{}), t.TempDir(), t.TempDir()
	mustRun(t, laptop, "hunter22\n", "--server", s.address, "password")
	mustRun(t, desk, "login ana\nhunter22\ndelete-account --confirm ana\n", "--server", s.address)
	w := inTerminal(t, gamecli(t, laptop, "--server", s.address, "whoami"))
	w.expect(`Register the name again`)
	w.exchange([2]string{"\r", `is not registered again`})
	w.exits(1)
	w = inTerminal(t, gamecli(t, laptop, "--server", s.address, "whoami"))
	w.expect(`Register the name again`)
	w.exchange([2]string{"y\r", `name +ana`})
	w.exits(0)
}

// A replyLosingServer takes each sign-in, and fails to say so.
type replyLosingServer struct {
	gamesv1.UnimplementedPlayerServiceServer
	token atomic.Value
}

func (s *replyLosingServer) SignIn(_ context.Context, r *gamesv1.SignInRequest) (*gamesv1.SignInResponse, error) {
	s.token.Store(r.GetToken())
	return nil, status.Error(codes.DeadlineExceeded, "the reply was lost")
}

func (*replyLosingServer) GetPlayer(context.Context, *gamesv1.GetPlayerRequest) (*gamesv1.GetPlayerResponse, error) {
	return &gamesv1.GetPlayerResponse{Player: &gamesv1.Player{Name: "ana"}}, nil
}

func TestALoginWhoseReplyIsLostKeepsItsToken(t *testing.T) {
	t.Parallel()
	s, data := &replyLosingServer{}, t.TempDir()
	address := serveMock(t, func(server *grpc.Server) { gamesv1.RegisterPlayerServiceServer(server, s) })
	login := gamecli(t, data, "--server", address, "login", "ana")
	login.Stdin = strings.NewReader("hunter22\n")
	if login.Run() == nil {
		t.Fatal("login did not fail")
	}
	if got := strings.TrimSpace(mustRun(t, data, "", "--server", address, "token")); got != s.token.Load() {
		t.Errorf("the token is %q, and the server took %q", got, s.token.Load())
	}
}
