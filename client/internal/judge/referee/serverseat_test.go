//go:build unix

package referee

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestAServerSeatHasOnlyTheTimeLeft(t *testing.T) {
	t.Parallel()
	box, err := sandbox.New(sandbox.Config{Dir: t.TempDir()})
	sandboxtest.SkipIfUnsupported(t, err)
	defer box.Close()
	seat := ServerSeat{Program: box.Program(sandbox.Command{Args: []string{"/bin/sh", "-c", "sleep 60"}}, sandbox.DefaultLimits)}
	defer seat.Stop()
	m := &gamesv1.Match{
		Position: &gamesv1.Position{Notation: "xx_oo:x"}, LegalMoves: []*gamesv1.Move{{Notation: "0-2"}, {Notation: "1-2"}},
		TimeLeft: durationpb.New(50 * time.Millisecond),
	}
	_, fault, err := seat.Play(t.Context(), m, func(move string) (*protocol.Fault, error) {
		t.Errorf("it played %q", move)
		return nil, nil
	})
	if err != nil || fault == nil || fault.Kind != "timeout" || fault.Sent != "xx_oo:x 0-2 1-2" {
		t.Errorf("got the fault %+v and the error %v, want a timeout with the line that was sent", fault, err)
	}
}
