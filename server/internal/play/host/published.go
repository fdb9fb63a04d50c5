package host

import "github.com/gamesd/gamesd/server/internal/model/match"

// AwaitPublished returns once whoever opens the match will find it at least as new as s.
// The folds show a change just before that is so.
func (h *Host) AwaitPublished(s match.Summary) {
	h.mu.Lock()
	handle := h.handles[s.ID]
	h.mu.Unlock()
	if handle == nil {
		return
	}
	if m := handle.Match(); m != nil && m.Sequence < s.Sequence {
		handle.MatchAfterCommit()
	}
}
