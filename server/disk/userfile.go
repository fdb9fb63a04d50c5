package disk

import (
	"crypto/rand"
	"os"
	"path/filepath"
)

// ReplaceUserFile is [Replace] for a document in a directory that exists, and that other programs
// and users may share. The file keeps its permissions, or gets those of any new file. A power cut
// may bring the old contents back.
func ReplaceUserFile(path string, data []byte) error {
	temp, err := CreateTemp(filepath.Dir(path))
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = temp.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	return writeAndRename(OS, osFile{temp}, temp.Name(), path, writeAll(data))
}

// CreateTemp is [os.CreateTemp] with the permissions of any new file.
func CreateTemp(dir string) (*os.File, error) {
	return os.OpenFile(filepath.Join(dir, "."+rand.Text()+TempSuffix), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}
