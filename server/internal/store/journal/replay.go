package journal

import (
	"fmt"

	"github.com/gamesd/gamesd/server/disk"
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

// replayRest applies all the segments that are left, and returns the last two. The journal must be whole.
func (st *replayState) replayRest(files *fileList) (previous, last *segment, err error) {
	if err := files.checkComplete(); err != nil {
		return nil, nil, err
	}
	err = files.walk(st.next, func(s *segment) error {
		previous, last = last, s
		return st.replay(s)
	})
	if err == nil {
		err = files.checkEnd()
	}
	return previous, last, err
}

// Load fills an empty fold as Open does, but changes nothing, and may run beside an open journal.
func Load(fsys disk.FS, dir string, fold store.Fold) error {
	files, err := list(fsys, dir)
	if err != nil {
		return err
	}
	st, _ := restore(files, fold) // The checkpoint is only a cache.
	_, _, err = st.replayRest(files)
	return err
}
