package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"google.golang.org/grpc"
)

// A process is a server that has logged its `listening` line.
type process struct {
	cmd         *exec.Cmd
	addr, admin string
	startup     time.Duration
}

func start(ctx context.Context, program string, args ...string) (*process, error) {
	p := &process{cmd: exec.CommandContext(ctx, program, args...)}
	log, err := p.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	var output []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if output = append(output, lines.Text()); !strings.Contains(lines.Text(), "listening") {
			continue
		}
		p.startup, p.addr, p.admin = time.Since(began), field(lines.Text(), " addr="), field(lines.Text(), " admin=")
		go io.Copy(io.Discard, log) //nolint:errcheck // it ends with the process
		return p, nil
	}
	return nil, errors.Join(fmt.Errorf("%s did not start: %s", program, strings.Join(output, "\n")), p.cmd.Wait())
}

// startSelf starts this program as a baseline's server.
func startSelf(ctx context.Context, args ...string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return start(ctx, self, args...)
}

// serve is the other end of startSelf. It runs s until ctx ends.
func serve(ctx context.Context, s *grpc.Server) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, s.Stop)
	fmt.Fprintf(os.Stderr, "listening addr=%s\n", listener.Addr())
	return s.Serve(listener)
}

// field returns the word after key.
func field(text, key string) string {
	_, rest, _ := strings.Cut(text, key)
	if words := strings.Fields(rest[:min(len(rest), 100)]); len(words) > 0 {
		return words[0]
	}
	return ""
}

func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // if it has died, its clients have said so
	_ = p.resume()                            // a suspended process would never see the signal
	_ = p.cmd.Wait()
}

func (p *process) get(path string) (string, error) {
	resp, err := http.Get("http://" + p.admin + path)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	return string(body), err
}

func (p *process) metric(name string) (float64, error) {
	page, err := p.get("/metrics")
	if err != nil {
		return 0, err
	}
	return strconv.ParseFloat(field(page, "\n"+name+" "), 64)
}

// peakResident returns the most memory that the process has had, where the system tells.
func (p *process) peakResident() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid)) // without it, the parse fails
	kib, err := strconv.ParseFloat(field(string(status), "VmHWM:"), 64)
	if err != nil {
		return "not known"
	}
	return fmt.Sprintf("%.0f MB", kib*1024/1e6)
}

// heap returns the bytes of the live objects.
func (p *process) heap() (float64, error) {
	for range 2 { // the first collection leaves what pools hold
		if _, err := p.get("/debug/pprof/heap?gc=1"); err != nil {
			return 0, err
		}
	}
	return p.metric("go_memstats_heap_alloc_bytes")
}
