package main

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/web"
)

// waitTimeout bounds every wait for something that should come at once.
const waitTimeout = 30 * time.Second

// noRaceExitSleep stops the race detector from sleeping a second at each exit.
const noRaceExitSleep = "GORACE=atexit_sleep_ms=0"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gamecli": main})
}

// TestScripts runs the scripts in every folder of testdata. Each starts as the
// player ana with an empty data directory, and has these commands:
//
//	serve [FLAG...]              start a server on $WORK/server; set $SERVER, $PORT and $FINGERPRINT
//	gamesd COMMAND...            run an operator's command on it
//	halt                         stop it; the next serve has the same port and store
//	damage                       spoil a byte of the first match's first record in that store
//	renew                        give the next serve -tls another certificate
//	capture NAME PATTERN         set a variable to the pattern's group in the last output
//	suggested PATTERN            have a shell run the pattern's group in the last output or errors
//	await FILE PATTERN           wait until a file that is being written matches
//	status N COMMAND...          run a program, which must exit with that status
//	fetch URL [BODY [HEADER...]] GET, or POST a body of JSON; print the status and the response
//	repeat N FILE                make a file hold its text N times
//
// The one condition of our own is [sandbox]: this system can confine a program.
func TestScripts(t *testing.T) {
	folders, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			testscript.Run(t, testscript.Params{
				Dir:       filepath.Join("testdata", folder.Name()),
				Setup:     setUpScript,
				Condition: func(string) (bool, error) { return sandboxSupport() == nil, nil },
				Cmds: map[string]func(*testscript.TestScript, bool, []string){
					"serve": serve, "gamesd": operate, "halt": halt, "renew": renew, "damage": damage,
					"capture": capture, "suggested": runSuggested, "await": await, "status": exitStatus, "repeat": repeat, "fetch": fetch,
				},
			})
		})
	}
}

var sandboxSupport = sync.OnceValue(func() error {
	s, err := sandbox.New(sandbox.Config{})
	if err == nil {
		s.Close()
	}
	return err
})

type serverKey struct{}

func setUpScript(env *testscript.Env) error {
	env.Vars = append(env.Vars, noRaceExitSleep, "GAMECLI_NAME=ana", "GAMECLI_DATA="+filepath.Join(env.WorkDir, "data"))
	s := &testServer{dir: filepath.Join(env.WorkDir, "server")}
	env.Values[serverKey{}] = s
	env.Defer(func() {
		if err := s.stop(); err != nil {
			env.T().Fatal(err)
		}
	})
	return nil
}

func serverOf(ts *testscript.TestScript) *testServer { return ts.Value(serverKey{}).(*testServer) }

func serve(ts *testscript.TestScript, _ bool, args []string) {
	s := serverOf(ts)
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	flags.BoolVar(&s.secure, "tls", false, "")
	flags.StringVar(&s.config.InviteCode, "invite", "", "")
	flags.BoolVar(&s.config.InviteOnly, "invite-only", false, "")
	flags.StringVar((*string)(&s.config.Analysis), "analysis", "", "")
	flags.IntVar(&s.config.Limits.StorageMiBPerHour, "max-storage", 0, "")
	flags.IntVar(&s.config.Limits.RequestsPerSecond, "max-requests", 0, "")
	flags.BoolFunc("page", "", func(string) error { s.config.Page = web.Handler(); return nil })
	ts.Check(flags.Parse(args))
	ts.Check(s.start())
	ts.Setenv("SERVER", s.address)
	ts.Setenv("PORT", s.address[strings.LastIndexByte(s.address, ':')+1:])
	ts.Setenv("FINGERPRINT", s.fingerprint())
}

func operate(ts *testscript.TestScript, _ bool, args []string) {
	output, err := serverOf(ts).operate(args...)
	ts.Check(err)
	_, err = io.WriteString(ts.Stdout(), output)
	ts.Check(err)
}

func halt(ts *testscript.TestScript, _ bool, _ []string) { ts.Check(serverOf(ts).stop()) }

func damage(ts *testscript.TestScript, _ bool, _ []string) {
	segment := filepath.Join(serverOf(ts).dir, "journal", "00000001.log")
	data := []byte(ts.ReadFile(segment))
	data[bytes.Index(data, []byte("match/"))] ^= 1
	ts.Check(os.WriteFile(segment, data, 0o600))
}

func renew(ts *testscript.TestScript, _ bool, _ []string) { serverOf(ts).certificate = nil }

func capture(ts *testscript.TestScript, _ bool, args []string) {
	found := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if found == nil {
		ts.Fatalf("no match for %#q in stdout", args[1])
	}
	ts.Setenv(args[0], found[1])
}

func runSuggested(ts *testscript.TestScript, _ bool, args []string) {
	found := regexp.MustCompile("(?m)" + args[0]).FindStringSubmatch(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
	if found == nil {
		ts.Fatalf("no match for %#q in stdout or stderr", args[0])
	}
	ts.Check(ts.Exec("sh", "-c", found[1]))
}

func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[1])
	for deadline := time.Now().Add(waitTimeout); ; time.Sleep(10 * time.Millisecond) {
		text, _ := os.ReadFile(ts.MkAbs(args[0]))
		if pattern.Match(text) {
			return
		}
		if time.Now().After(deadline) {
			ts.Fatalf("no match for %#q in:\n%s", args[1], text)
		}
	}
}

func repeat(ts *testscript.TestScript, _ bool, args []string) {
	count, err := strconv.Atoi(args[0])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(strings.Repeat(ts.ReadFile(args[1]), count)), 0o600))
}

func fetch(ts *testscript.TestScript, _ bool, args []string) {
	method, body := http.MethodGet, ""
	if len(args) > 1 && args[1] != "" {
		method, body = http.MethodPost, args[1]
	}
	request, err := http.NewRequest(method, args[0], strings.NewReader(body))
	ts.Check(err)
	request.Close = true
	request.Header.Set("Content-Type", "application/json")
	for _, header := range args[min(2, len(args)):] {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := (&http.Client{Timeout: waitTimeout}).Do(request)
	ts.Check(err)
	defer response.Body.Close()
	_, err = io.Copy(ts.Stdout(), io.MultiReader(strings.NewReader(response.Status+"\n"), response.Body))
	ts.Check(err)
}

func exitStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
