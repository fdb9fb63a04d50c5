package contests

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gamesd/gamesd/client/internal/cli"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// standardOutput is the path that stands for it.
const standardOutput = "-"

// reportFlags are the flags that checkDestinations reads.
var reportFlags = []*flags.Flag{flags.CSV, flags.OutDir}

// destinations are the paths to which a report is written. Each may be "".
type destinations struct {
	sheet   string
	records string // a folder that exists
}

// checkDestinations makes sure that a report can be written where a call wants it, so
// that no long wait ends in a mistyped path. It creates the folder of the records, and
// changes no file.
func (g *group) checkDestinations(call cli.Call) (destinations, error) {
	to := destinations{sheet: cli.ExpandHome(call.Flags.Text(flags.CSV)), records: cli.ExpandHome(call.Flags.Text(flags.OutDir))}
	if isStandardOutput(to.sheet) {
		to.sheet = standardOutput
	}
	switch {
	case to.records == standardOutput:
		return to, call.UsageErrorf("--out needs a folder, since each match gets a file")
	case to.sheet == standardOutput && g.out.JSON():
		return to, call.UsageErrorf("--json and --csv - both want standard output: give --csv a file")
	}
	if to.records != "" { // first, since the sheet may go there too
		if err := prepareFolder(to.records); err != nil {
			return to, failure.File("write", to.records, err)
		}
	}
	if to.sheet != "" && to.sheet != standardOutput {
		if holdsOtherWork(to.sheet) {
			return to, call.UsageErrorf("--csv would overwrite %s, which is no sheet: give it a name such as grades.csv", wording.ShellQuote(to.sheet))
		}
		if err := checkReplaceable(to.sheet); err != nil {
			return to, failure.File("write", to.sheet, err)
		}
	}
	return to, nil
}

// isStandardOutput tells whether path is /dev/stdout or the like, or the file that the output
// is redirected to.
func isStandardOutput(path string) bool {
	file, fileErr := os.Stat(path)
	stdout, stdoutErr := os.Stdout.Stat()
	return fileErr == nil && stdoutErr == nil && os.SameFile(file, stdout)
}

// holdsOtherWork tells whether path is a file that is neither named nor begins like a sheet.
// In `--csv students/*`, it is a student's program.
func holdsOtherWork(path string) bool {
	_, info := resolve(path)
	if info == nil || !info.Mode().IsRegular() || info.Size() == 0 || strings.EqualFold(filepath.Ext(path), ".csv") {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(byteOrderMark + sheetStart))
	return !bytes.Contains(start, []byte(sheetStart))
}

func prepareFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return checkWritable(dir)
}

// checkWritable tries to create a file in dir.
func checkWritable(dir string) error {
	temp, err := createTemp(dir)
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

// createTemp is os.CreateTemp with the permissions of an ordinary new file.
func createTemp(dir string) (*os.File, error) {
	return os.OpenFile(filepath.Join(dir, ".gamecli-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// checkReplaceable returns the error that replaceFile is likely to meet. It also refuses
// a file that is read-only, or that a spreadsheet on Windows holds open.
func checkReplaceable(path string) error {
	path, info := resolve(path)
	if isDeviceOrPipe(info) {
		return nil
	}
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return checkWritable(filepath.Dir(path))
}

// replaceFile writes a file so that it holds either all of data or what it held before.
// A file that exists keeps its permissions, and a link to it stays a link.
func replaceFile(path string, data []byte) error {
	path, info := resolve(path)
	if isDeviceOrPipe(info) {
		return os.WriteFile(path, data, 0o666)
	}
	temp, err := createTemp(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if info != nil {
		_ = temp.Chmod(info.Mode().Perm()) // not every file system has permissions
	}
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return robustio.Rename(temp.Name(), path)
}

// resolve follows links. The info is nil if there is no file.
func resolve(path string) (string, fs.FileInfo) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, _ := os.Stat(path)
	return path, info
}

func isDeviceOrPipe(info fs.FileInfo) bool {
	return info != nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0
}
