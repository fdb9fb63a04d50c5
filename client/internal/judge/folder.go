package judge

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client/internal/failure"
)

// A folder holds one run's files, as DATA/judge/ID. It outlasts the run's process if it has been
// saved, so that a contest can go on with the very same programs.
type folder struct {
	path string
	lock *flock.Flock // held by the process that uses it
}

// ErrNoRun says that this data directory does not have a run's files.
var ErrNoRun = errors.New("there is no such run")

var validRunID = regexp.MustCompile(`^[A-Z2-7]{26}$`)

func (f *folder) programs() string { return filepath.Join(f.path, "programs") }
func (f *folder) scratch() string  { return filepath.Join(f.path, "scratch") }
func (f *folder) saved() string    { return filepath.Join(f.path, "run.json") }

// newFolder makes a folder, and deletes those that killed runs have left unsaved.
func newFolder(dataDir string) (*folder, error) {
	root := filepath.Join(dataDir, "judge")
	if err := os.MkdirAll(root, 0o700); err != nil {
		return nil, failure.File("write", root, err)
	}
	entries, _ := os.ReadDir(root) // they can be deleted another time
	for _, entry := range entries {
		if f, err := lockFolder(dataDir, entry.Name()); err == nil {
			f.close()
		}
	}
	f, err := lockFolder(dataDir, rand.Text())
	if err == nil {
		err = errors.Join(os.MkdirAll(f.programs(), 0o700), os.Mkdir(f.scratch(), 0o700))
	}
	return f, err
}

// lockFolder takes the folder of a run, which need not exist.
func lockFolder(dataDir, id string) (*folder, error) {
	if !validRunID.MatchString(id) { // a server says what it is
		return nil, ErrNoRun
	}
	f := &folder{path: filepath.Join(dataDir, "judge", id)}
	f.lock = flock.New(f.path + ".lock")
	switch locked, err := f.lock.TryLock(); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrNoRun
	case err != nil:
		return nil, failure.File("lock", f.lock.Path(), err)
	case !locked:
		return nil, failure.Errorf(failure.NotAllowed, "another gamecli is running that contest now")
	}
	return f, nil
}

func (f *folder) discard() { _ = os.Remove(f.saved()) } // it only takes space

func (f *folder) close() {
	// What cannot be deleted now is tried again by the next run.
	_, err := os.Stat(f.saved())
	if errors.Is(err, fs.ErrNotExist) {
		_ = os.RemoveAll(f.path)
	}
	_ = f.lock.Close()
	if errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(f.lock.Path())
	}
}

// A savedRun is the file run.json.
type savedRun struct {
	Run   *Run
	Extra any
}

// ID returns what Open needs.
func (r *Run) ID() string { return filepath.Base(r.folder.path) }

// Save makes the run last until Discard, through a loss of power too. Extra is the caller's own JSON.
func (r *Run) Save(extra any) error {
	data, err := json.MarshalIndent(savedRun{r, extra}, "", " ")
	if err == nil {
		err = os.WriteFile(r.folder.saved(), data, 0o600)
	}
	if err == nil {
		err = syncAll(r.folder.path)
	}
	return err
}

func syncAll(root string) error {
	var syncing errgroup.Group
	syncing.SetLimit(16) // so that they share the disk's commits
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		// Windows syncs only what is open for writing.
		if err == nil && runtime.GOOS != "windows" && entry.Type()&fs.ModeSymlink == 0 {
			syncing.Go(func() error {
				file, err := os.Open(path)
				if errors.Is(err, fs.ErrPermission) { // a build made it so, and its program cannot read it either
					return nil
				} else if err != nil {
					return err
				}
				return errors.Join(file.Sync(), file.Close())
			})
		}
		return err
	})
	return errors.Join(err, syncing.Wait())
}

// Open returns a saved run, and decodes what else was saved into extra. The caller must Close it.
func Open(dataDir, id string, extra any) (_ *Run, err error) {
	r := &Run{}
	if r.folder, err = lockFolder(dataDir, id); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(r.folder.saved())
	if errors.Is(err, fs.ErrNotExist) {
		err = ErrNoRun
	} else if err == nil {
		err = errors.Join(json.Unmarshal(data, &savedRun{r, extra}), os.RemoveAll(r.folder.scratch()), os.Mkdir(r.folder.scratch(), 0o700))
	}
	if err == nil {
		err = r.openSandbox()
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	r.preparePrograms()
	return r, nil
}

// Discard has Close delete a run that was saved.
func (r *Run) Discard() { r.folder.discard() }

// Delete deletes a saved run, if there is one that is not in use.
func Delete(dataDir, id string) {
	if f, err := lockFolder(dataDir, id); err == nil {
		f.discard()
		f.close()
	}
}
