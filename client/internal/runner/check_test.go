//go:build unix

package runner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/protocol"
)

// It is not parallel: a process forked while a script is open for writing would make it busy.
func TestFilesThatCannotBeStarted(t *testing.T) {
	f := newFixture(t)
	for _, test := range []struct {
		name, text string
		mode       os.FileMode
		phrase     string
	}{
		{"my bot.sh", "#!/bin/sh\n" + firstMove, 0o644, "chmod +x '" + f.dir + "/my bot.sh'"},
		{"plain.py", "print(1)\n", 0o644, "#!/usr/bin/env python3 and run: chmod +x"},
		{"bare.py", "print(1)\n", 0o755, "no #! line"},
		{"crlf", "#!/bin/sh\r\n", 0o755, "CRLF"},
		{"crlf-env", "#!/usr/bin/env sh\r\n", 0o755, "CRLF"},
		{"bom", protocol.ByteOrderMark + "#!/bin/sh\n", 0o755, "byte order mark"},
		{"missing", "#!/no/such/shell\n", 0o755, `"/no/such/shell", which is not installed`},
		{"missing-env", "#!/usr/bin/env pyhton\n", 0o755, `"pyhton", which is not installed`},
		{"bot.c", "int main() {}\n", 0o644, "cc -o " + f.dir + "/bot " + f.dir + "/bot.c"},
		{"Bot.java", "class Bot {}\n", 0o644, "is: java " + f.dir + "/Bot.java"},
		{"Bot.class", "\xca\xfe\xba\xbe\x00", 0o644, "is: java -cp " + f.dir + " Bot"},
		{"bot.zip", "PK\x03\x04\x00\x00", 0o755, "not a program for this system"},
		{"empty", "", 0o755, "empty"},
		{"folder", "", os.ModeDir | 0o755, "folder"},
	} {
		t.Run(test.name, func(t *testing.T) {
			path := filepath.Join(f.dir, test.name)
			create := func() error { return os.WriteFile(path, []byte(test.text), test.mode) }
			if test.mode.IsDir() {
				create = func() error { return os.Mkdir(path, test.mode) }
			}
			if err := create(); err != nil {
				t.Fatal(err)
			}
			program := Program{Command: []string{path}}
			wantPhrases(t, program.Check(), test.phrase)
			wantPhrases(t, f.play(program, diamantes(4)).Fault, "cannot be started", test.phrase)
		})
	}
}

func TestCheckLooksCommandsUp(t *testing.T) {
	if fault := (Program{Command: []string{"sh"}}).Check(); fault != nil {
		t.Errorf("sh has the fault %+v", fault)
	}
	wantPhrases(t, Program{Command: []string{"no-such-command"}}.Check(), "no such command")
	wantPhrases(t, Program{Command: []string{"check.go"}}.Check(), "write ./check.go")
}

// In lower case, each byte of this extension becomes three.
func TestAnExtensionNeedNotBeUTF8(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a."+strings.Repeat("\xff", 200))
	if err := os.WriteFile(path, []byte("x\n"), 0o644); err != nil {
		t.Skip("the file system refuses the name:", err)
	}
	wantPhrases(t, Program{Command: []string{path}}.Check(), "not executable")
}
