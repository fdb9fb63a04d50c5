package journal

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"sync"

	"github.com/gamesd/gamesd/server/disk"
)

// Open restores cfg.Fold from the checkpoint and all later records, or creates
// an empty journal. It cuts off an unfinished last frame, and goes on in the current
// format. Any other damage that it meets is a [*store.DamageError]; then, and for
// [store.ErrNewerFormat], no file changes.
func Open(cfg Config) (*Journal, error) {
	files, err := listOrCreate(cfg.FS, cfg.Dir)
	if err != nil {
		return nil, err
	}
	st, skipped := restore(files, cfg.Fold)
	if skipped != nil {
		cfg.Logger.Warn("skipping the checkpoint, which is only a cache; reading the whole journal", "err", skipped)
	}
	checkpointed := st.next
	previous, last, err := st.replayRest(files)
	if err != nil {
		return nil, err
	}
	if skipped != nil {
		_ = cfg.FS.Remove(checkpointPath(cfg.Dir)) // If it stays, it is skipped again.
	}
	w, err := resume(cfg, previous, last)
	if err != nil {
		return nil, err
	}
	if err := w.upgrade(st.index.records, cfg.Logger); err != nil {
		return nil, errors.Join(err, w.file.Close())
	}
	j := &Journal{
		cfg:         cfg,
		writer:      w,
		checkpoints: startCheckpointer(cfg, w.limit, checkpointed, st.checkpointSize),
		ends:        &endWriter{cfg: cfg, written: files.end, newest: files.end},
		readers:     make(chan struct{}, maxReaders),
		failed:      make(chan struct{}),
		index:       st.index,
		pending:     map[string]*batch{}, pendingClaims: map[string]*batch{},
	}
	if files.end.Records != st.index.records { // A crash has left some that are shown from now on.
		j.ends.advance(w.end, st.index.records)
	}
	j.closeOnce = sync.OnceValue(j.close)
	j.checkpoints.notifySealed(w.end.segment)
	return j, nil
}

func listOrCreate(fsys disk.FS, dir string) (*fileList, error) {
	if err := CheckInstalled(fsys, dir); err != nil {
		return nil, err
	}
	files, err := list(fsys, dir)
	if err != nil || !files.empty() {
		return files, err
	}
	if err := (End{}).write(fsys, dir); err != nil {
		return nil, err
	}
	if err := createSegment(fsys, dir, formatVersion, 1); err != nil {
		return nil, err
	}
	return list(fsys, dir)
}

// resume makes all that Open has read durable, since a process that was killed
// may not have synced it, and returns a writer that goes on from there.
func resume(cfg Config, previous, last *segment) (*writer, error) {
	if err := saveTornTail(cfg, last); err != nil {
		return nil, err
	}
	if previous != nil && last.end == headerSize { // Its seal is the last frame.
		if err := truncateAndSync(cfg.FS, previous); err != nil {
			return nil, err
		}
	}
	if err := truncateAndSync(cfg.FS, last); err != nil {
		return nil, err
	}
	// A rotation that was cut short is begun afresh when its time comes.
	if err := cfg.FS.Remove(segmentPath(cfg.Dir, last.number+1)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err := cfg.FS.SyncDir(cfg.Dir); err != nil {
		return nil, err
	}
	w := newWriter(cfg)
	return w, w.open(last.at(last.end))
}

func saveTornTail(cfg Config, s *segment) error {
	torn := s.torn()
	if len(torn) == 0 {
		return nil
	}
	path := fmt.Sprintf("%s.%d-%08x.torn", s.path, s.end, crc32.Checksum(torn, castagnoli))
	if err := disk.Replace(cfg.FS, path, torn); err != nil {
		return err
	}
	cfg.Logger.Warn("cutting off the journal's last frame, which a crash left unfinished",
		"file", s.path, "offset", s.end, "bytes", len(torn), "copy", path)
	return nil
}

// truncateAndSync cuts off a segment's tail and syncs its last frame. It writes that
// frame again first: after a failed fsync, Linux goes on serving the pages from
// memory, yet no later fsync writes them.
func truncateAndSync(fsys disk.FS, s *segment) (err error) {
	f, err := fsys.OpenWrite(s.path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	if _, err := f.WriteAt(s.data[s.lastFrame:s.end], int64(s.lastFrame)); err != nil {
		return err
	}
	if err := f.Truncate(int64(s.end)); err != nil {
		return err
	}
	return f.Sync()
}
