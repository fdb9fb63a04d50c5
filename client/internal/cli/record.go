package cli

import (
	"errors"
	"io"
	"os"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
)

const maxRecordSize = 1 << 20

// ReadRecordFile returns the text of the game record at a path that the user gave.
func ReadRecordFile(path string) (string, error) {
	file, err := os.Open(ExpandHome(path))
	if err != nil {
		return "", failure.File("read", path, err)
	}
	defer file.Close()
	return ReadRecord(path, file)
}

// ReadRecord returns the text of a game record. Its errors call the source by the name.
func ReadRecord(name string, source io.Reader) (string, error) {
	record, err := input.ReadAll(source, maxRecordSize)
	switch _, badLine := errors.AsType[*input.LineError](err); {
	case errors.Is(err, input.ErrTooLarge) || errors.Is(err, input.ErrTooLong):
		return "", failure.Errorf(failure.LimitExceeded, "%s is too large for a game record: the limit is 1 MiB", name)
	case badLine:
		return "", failure.Errorf(failure.InvalidRecord, "%s: %v", name, err)
	case err != nil:
		return "", failure.File("read", name, err)
	}
	return record, nil
}
