//go:build unix

package process

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"
)

func startShell(t *testing.T, script string) (*Supervisor, *unconfined) {
	s, err := NewSupervisor()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	p, err := s.Start([]string{"sh", "-c", script}, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return s, p.(*unconfined)
}

func TestEachTurnHasItsOwnLog(t *testing.T) {
	t.Parallel()
	_, p := startShell(t, `while read -r line; do echo "saw $line" >&2; echo ok; done`)
	defer p.Stop()
	for turn := range 200 {
		reply, err := p.Ask(t.Context(), fmt.Appendln(nil, turn), time.Minute)
		if err != nil || reply.Line != "ok\n" || reply.Log != fmt.Sprintln("saw", turn) {
			t.Fatalf("turn %d has %+v and %v", turn, reply, err)
		}
	}
}

func TestTheTimeLimitEndsAWait(t *testing.T) {
	t.Parallel()
	_, p := startShell(t, "exec sleep 600")
	defer p.Stop()
	if reply, err := p.Ask(t.Context(), nil, LapInterval); !errors.Is(err, ErrTimeout) || reply.Time < LapInterval {
		t.Errorf("Ask returned %+v and %v", reply, err)
	}
}

func TestAProgramThatCannotBeKilledHoldsNothingUp(t *testing.T) {
	t.Parallel()
	s, p := startShell(t, "exec sleep 600")
	defer func() { _ = p.cmd.Process.Kill() }()
	s.mu.Lock()
	delete(s.groups, p.group) // no signal reaches it now, as under sudo
	s.mu.Unlock()

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Ask(ended, []byte("line"), time.Minute); !errors.Is(err, ErrTimeout) {
		t.Errorf("Ask returned %v", err)
	}
	p.Stop()
}
