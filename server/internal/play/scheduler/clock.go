package scheduler

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/play/host"
)

// timeOut is the task of a clock that has run out.
func timeOut(context.Context, *match.Match) (host.Decision, error) { return host.TimeOut, nil }
