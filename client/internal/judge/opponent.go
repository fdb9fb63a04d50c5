package judge

import (
	"context"
	"path/filepath"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/referee"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/engine/phrase"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// An Opponent is one program, built and run as an entrant is, that plays one match on a server.
type Opponent struct {
	Entrant
	run  *Run
	seat referee.ServerSeat
}

// BuildOpponent builds the program at a path, and returns what the user should know of it. The
// caller must Close it, even if it cannot play.
func BuildOpponent(ctx context.Context, dataDir string, settings Settings, path string) (_ *Opponent, notices []string, err error) {
	target, err := filepath.EvalSymlinks(path) // Find follows no link, since a student may have made it
	if err != nil {
		return nil, nil, failure.File("read", path, err)
	}
	run, notices, err := Find(dataDir, settings, []string{target}, nil)
	if err != nil {
		return nil, nil, err
	}
	var more []string
	if len(run.Entrants) != 1 {
		err = failure.Errorf(failure.InvalidRequest, "%s holds the work of %s: name one program", path, phrase.Plural(len(run.Entrants), "student", "students"))
	} else {
		more, err = run.Build(ctx, func(int) {})
	}
	if err != nil {
		run.Close()
		return nil, nil, err
	}
	e := run.Entrants[0]
	return &Opponent{e, run, referee.ServerSeat{Program: run.programs[e.Player], Protocol: settings.Protocol}}, append(notices, more...), nil
}

// Move asks the program for its move in m, which has the legal moves, and has send give that to
// the server. The program has a contest's default time. Move returns its standard error, or else
// its fault. After a fault or an error, it cannot go on.
func (o *Opponent) Move(ctx context.Context, m *gamesv1.Match, send func(move string) error) (log string, fault *protocol.Fault, err error) {
	m = proto.CloneOf(m)
	m.YourSeats, m.YourTurn = []int32{m.GetSeatToMove()}, true
	m.Clock, m.TimeLeft = durationpb.New(defaultClock), durationpb.New(defaultClock)
	err = sandbox.OnCores(ctx, 1, func(ctx context.Context) (err error) {
		log, fault, err = o.seat.Play(ctx, m, func(move string) (*protocol.Fault, error) {
			err := send(move)
			if status.Code(err) == codes.InvalidArgument {
				return protocol.IllegalMove(failure.Message(err)), nil
			}
			return nil, err
		})
		return err
	})
	return log, fault, err
}

// Close ends the program, and deletes what was built.
func (o *Opponent) Close() {
	o.seat.Stop()
	o.run.Close()
}
