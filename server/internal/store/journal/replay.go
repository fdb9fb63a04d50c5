package journal

import (
	"fmt"

	"github.com/gamesd/gamesd/server/internal/store"
)

// A replayState is the index and the fold after the segments before next.
type replayState struct {
	index          *index
	fold           store.Fold
	next           uint32
	checkpointSize int64 // of the checkpoint that it began from
}

func newReplayState(fold store.Fold) *replayState {
	return &replayState{index: newIndex(), fold: fold, next: 1}
}

// replay applies the next segment, which must be sound.
func (st *replayState) replay(s *segment) error {
	if err := s.firstDamage(); err != nil {
		return err
	}
	st.next = s.number + 1
	return s.records(func(r linkedRecord) error {
		if old := st.index.swap(r.Key, head{r.Version, r.at}); old != (head{r.Version - 1, r.previous}) {
			return damaged(s.path, int(r.at.offset),
				fmt.Sprintf("record %d of %s does not follow its record %d", r.Version, r.Key, old.version))
		}
		if err := store.Apply(st.fold, r.Record); err != nil {
			return damaged(s.path, int(r.at.offset), err.Error())
		}
		return nil
	})
}
