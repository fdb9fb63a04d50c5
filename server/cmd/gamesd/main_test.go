package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gamesd": main})
}

// TestScripts runs the stories in testdata. Besides gamesd itself, they may use:
//
//	start ARG...       run gamesd on a free port; once it listens, set $ADDR and print its log
//	halt               send it SIGTERM, want status 0, and print the rest of its log
//	play NAME MOVE...  make moves in NAME's match of Alak, save it, and print its position
//	post METHOD JSON   call a method over plain HTTP, with the token that may follow, and print the reply
//	capture VAR REGEX  set a variable to the first group that matches in the last output
//	flip FILE OFFSET   change one byte; a negative offset counts from the end
//	cut FILE BYTES     take bytes off its end; a negative number leaves only so many
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Values[serverKey{}] = &runningServer{}
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command takes a second longer
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"start": start, "halt": halt, "play": play, "post": post, "capture": capture, "flip": flip, "cut": cut,
		},
	})
}

type serverKey struct{}

type runningServer struct {
	cmd *exec.Cmd
	log *bufio.Reader
}

var listening = regexp.MustCompile(`listening.* addr=(\S+)`)

func start(ts *testscript.TestScript, _ bool, args []string) {
	cmd := exec.Command("gamesd", append([]string{"--listen", "127.0.0.1:0"}, args...)...)
	cmd.Dir, cmd.Env = ts.MkAbs("."), []string{"GORACE=" + ts.Getenv("GORACE"), "GOCOVERDIR=" + ts.Getenv("GOCOVERDIR")}
	pipe, err := cmd.StderrPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	ts.Defer(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	log := bufio.NewReader(pipe)
	*ts.Value(serverKey{}).(*runningServer) = runningServer{cmd, log}
	for {
		line, err := log.ReadString('\n')
		_, _ = io.WriteString(ts.Stderr(), line)
		ts.Check(err)
		if found := listening.FindStringSubmatch(line); found != nil {
			ts.Setenv("ADDR", found[1])
			return
		}
	}
}

func halt(ts *testscript.TestScript, _ bool, _ []string) {
	server := ts.Value(serverKey{}).(*runningServer)
	ts.Check(server.cmd.Process.Signal(syscall.SIGTERM))
	_, err := io.Copy(ts.Stderr(), server.log)
	ts.Check(err)
	ts.Check(server.cmd.Wait())
}

func post(ts *testscript.TestScript, mustFail bool, args []string) {
	req, err := http.NewRequest(http.MethodPost, "http://"+ts.Getenv("ADDR")+"/games.v1."+args[0], strings.NewReader(args[1]))
	ts.Check(err)
	req.Header.Set("Content-Type", "application/json")
	if len(args) > 2 {
		req.Header.Set("Authorization", "Bearer "+args[2])
	}
	resp, err := http.DefaultClient.Do(req)
	if mustFail != (err != nil) {
		ts.Fatalf("got the error %v", err)
	}
	if err == nil {
		defer resp.Body.Close()
		_, err = io.Copy(ts.Stdout(), resp.Body)
		ts.Check(err)
	}
}

func capture(ts *testscript.TestScript, _ bool, args []string) {
	found := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
	if found == nil {
		ts.Fatalf("nothing matches %s", args[1])
	}
	ts.Setenv(args[0], found[1])
}

func flip(ts *testscript.TestScript, _ bool, args []string) {
	offset, err := strconv.Atoi(args[1])
	ts.Check(err)
	data := []byte(ts.ReadFile(args[0]))
	if offset < 0 {
		offset += len(data)
	}
	data[offset] ^= 1
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o600))
}

func cut(ts *testscript.TestScript, _ bool, args []string) {
	bytes, err := strconv.Atoi(args[1])
	ts.Check(err)
	size := -bytes
	if bytes > 0 {
		size += len(ts.ReadFile(args[0]))
	}
	ts.Check(os.Truncate(ts.MkAbs(args[0]), int64(size)))
}
