package rpc

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// visibleTurns returns what the caller may see of a match's turns. A log may give a program's
// method away, so only the contest's organiser gets it, or whoever brought it in a record.
func (b *Backend) visibleTurns(ctx context.Context, m *match.Match) *stored.Turns {
	player := callerOf(ctx).ID()
	if c := b.State.Contests.Of(m.Summary); c != nil && c.Organises(player) || m.ImportedBy(player) {
		return m.Turns()
	}
	return match.WithoutLogs(m.Turns())
}
