package main

// These tests are for Linux, where PATH chooses the program that opens a link.

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gamesd/gamesd/client/web"
	"github.com/gamesd/gamesd/server"
)

// withOpener leaves only a fake opener on cmd's PATH. The function waits for it, and returns the link in the file
// that it was given. The test fails unless that file is private, and is gone by the end.
func withOpener(t *testing.T, cmd *exec.Cmd) (link func() string) {
	dir, home := t.TempDir(), t.TempDir()
	t.Cleanup(func() {
		if left, err := os.ReadDir(home); err != nil || len(left) > 0 {
			t.Errorf("the home directory holds %v, error %v", left, err)
		}
	})
	pipe := filepath.Join(dir, "arguments")
	must(t, syscall.Mkfifo(pipe, 0o600))
	// A file that this process wrote could still be open in another test's fork, and fail to run.
	must(t, exec.Command("sh", "-c", `printf '#!/bin/sh\nprintf %%s "$*" >"%s"\n' "$1" >"$2" && chmod +x "$2"`, "sh", pipe, filepath.Join(dir, "xdg-open")).Run())
	cmd.Env = append(cmd.Env, "PATH="+dir, "HOME="+home)
	return func() string {
		arguments, err := os.ReadFile(pipe)
		must(t, err)
		file := strings.TrimPrefix(string(arguments), "file://")
		info, err := os.Stat(file)
		must(t, err)
		if filepath.Dir(file) != home || info.Mode() != 0o600 {
			t.Errorf("the opener got %s, of mode %v", arguments, info.Mode())
		}
		page, err := os.ReadFile(file)
		must(t, err)
		return regexp.MustCompile(`http://[^"]+`).FindString(string(page))
	}
}

func tokenOf(t *testing.T, cmd *exec.Cmd) string {
	output, err := cmd.Output()
	must(t, err)
	return strings.TrimSpace(string(output))
}

func TestWebGivesOutOnlyOneTimeLinksToASessionThatEndsWithIt(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	token, earlier := tokenOf(t, gamecli(t, data, "token")), "none"
	for range 2 {
		cmd := gamecli(t, data, "web", "--port", "0")
		opened := withOpener(t, cmd)
		w := inTerminal(t, cmd)
		var root, session string
		for _, link := range []string{opened(), w.expect(`(http://\S+)\s+Serving`)} {
			target := follow(t, link)
			if root, session, _ = strings.Cut(target, "#token="); session == "" || strings.Contains(link, session) || strings.Contains(link+target, token) {
				t.Fatalf("%s leads to %s, and the token is %s", link, target, token)
			}
			if again := follow(t, link); again != root {
				t.Errorf("a used link leads to %s", again)
			}
		}
		for secret, want := range map[string]int{session: http.StatusOK, earlier: http.StatusUnauthorized} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, root+"games.v1.PlayerService/GetPlayer", strings.NewReader("{}"))
			must(t, err)
			request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + secret}}
			response, err := http.DefaultClient.Do(request)
			must(t, err)
			response.Body.Close()
			if response.StatusCode != want {
				t.Errorf("with %s: got %s, want %d", secret, response.Status, want)
			}
		}
		earlier = session
		w.press(ctrlC)
		w.exits(130)
	}
}

func TestWebLeadsTheBrowserToAServerThroughAOneTimeLink(t *testing.T) {
	t.Parallel()
	data, s := t.TempDir(), &testServer{dir: t.TempDir(), config: server.Config{Page: web.Handler()}}
	must(t, s.start())
	t.Cleanup(func() { must(t, s.stop()) })
	token := tokenOf(t, gamecli(t, data, "--server", s.address, "token"))
	cmd := gamecli(t, data, "--server", s.address, "web")
	opened := withOpener(t, cmd)
	w := inTerminal(t, cmd)
	link := opened()
	if strings.Contains(link, token) {
		t.Fatalf("the opener got the token: %s", link)
	}
	if got := follow(t, link); !strings.HasPrefix(got, "http://"+s.address+"/#token=") || strings.Contains(got, token) {
		t.Errorf("the link leads to %s, and the token is %s", got, token)
	}
	w.exits(0)
}

func TestWebRemovesItsFileWhenNoBrowserHasCome(t *testing.T) {
	t.Parallel()
	cmd := gamecli(t, t.TempDir(), "web", "--port", "0")
	opened := withOpener(t, cmd)
	w := inTerminal(t, cmd)
	opened()
	w.press(ctrlC)
	w.exits(130)
}
