package console

import (
	"os"
	"testing"
)

func TestAPanicInLinerLeavesTheLine(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	l := &linerEditor{pipeReader: reader, pipeWriter: writer} // with no state, liner panics
	l.start("> ", draft{before: "half"})
	l.press(ctrlU)
	if edited := l.finish(); edited != nil {
		t.Errorf("the line became %q", edited)
	}
}
