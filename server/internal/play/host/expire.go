package host

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/clocks"
)

// Expire ends a match, unless it has changed since the summary: on time if its clock runs,
// and otherwise as abandoned. It also abandons a match that does not replay, which would
// otherwise count as live for ever.
func (h *Host) Expire(ctx context.Context, summary match.Summary) error {
	r := summary.Expire(h.config.Log.Now())
	handle, err := h.Open(ctx, summary.ID)
	if errors.Is(err, refusal.StoreDamaged) {
		return h.appendWithoutReplay(ctx, summary.ID, r)
	}
	if err != nil {
		return err
	}
	defer handle.Close()
	_, err = handle.Commit(ctx, func(m *match.Match, now time.Time) (*stored.Match, error) {
		switch {
		case m.Sequence != summary.Sequence:
			return nil, nil
		case clocks.Runs(summary):
			return m.TimeOut(now), nil
		}
		return r, nil
	})
	return err
}

func (h *Host) appendWithoutReplay(ctx context.Context, id match.ID, r *stored.Match) error {
	last, _, err := h.config.Log.Last(ctx, id.Key())
	if err != nil {
		return err
	}
	data, err := proto.Marshal(r)
	if err != nil {
		return err
	}
	return h.config.Log.Append(ctx, id.Key(), last.Version, data)
}
