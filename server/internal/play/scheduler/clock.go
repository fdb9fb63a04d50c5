package scheduler

import (
	"context"
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

// timeOut is the task of a clock that has run out.
func timeOut(context.Context, *match.Match) (host.Decision, error) {
	return func(m *match.Match, now time.Time) (*stored.Match, error) { return m.TimeOut(now), nil }, nil
}
