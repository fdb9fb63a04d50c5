package runner

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/process"
	"github.com/gamesd/gamesd/client/internal/protocol"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

// The commands that compile and that run a file, by its extension.
var (
	compilers    = map[string]string{".c": "cc", ".cc": "c++", ".cpp": "c++", ".go": "go build", ".rs": "rustc"}
	interpreters = map[string]string{".java": "java", ".jar": "java -jar", ".js": "node", ".pl": "perl", ".py": "python3", ".rb": "ruby", ".sh": "sh"}
)

func isPath(name string) bool { return filepath.Base(name) != name }

// Check returns why the program cannot be started, as far as its file shows, or nil.
func (p Program) Check() *protocol.Fault {
	name := p.Command[0]
	path, err := exec.LookPath(name)
	if err != nil && !isPath(name) {
		if _, err := os.Stat(name); err == nil {
			return cannotStart("no such command is installed", "For the file in this folder, write %s.", wording.ShellQuote("./"+name))
		}
		return cannotStart("no such command is installed", "Check its spelling, or give its path.")
	}
	return checkFile(cmp.Or(path, name), err == nil)
}

// startFault is for an error from starting the program.
func (p Program) startFault(err error) *protocol.Fault {
	return cmp.Or(p.Check(), cannotStart(failure.WithoutPath(err), "If it was compiled on another computer, compile it again on this one."))
}

// cannotStart has no Spanish, since only the judge writes reports.
func cannotStart(why, advice string, args ...any) *protocol.Fault {
	return &protocol.Fault{
		Kind:   "start",
		Cause:  wording.Text{En: "cannot be started: " + wording.Sanitize(why)},
		Advice: wording.Text{En: wording.Sanitize(fmt.Sprintf(advice, args...))},
	}
}

func checkFile(path string, executable bool) *protocol.Fault {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return cannotStart(failure.WithoutPath(err), "Check the path.")
	case info.IsDir():
		return cannotStart("it is a folder", "Give the path of the program inside it.")
	case !info.Mode().IsRegular() || info.Size() == 0:
		return cannotStart("the file is empty", "Check that it was saved and copied whole.")
	}
	head, err := readHead(path)
	if err != nil {
		return cannotStart(failure.WithoutPath(err), "Make the file readable.")
	}

	quoted, extension := wording.ShellQuote(path), strings.ToLower(filepath.Ext(path))
	base := strings.TrimSuffix(path, filepath.Ext(path))
	name, interpreter := filepath.Base(base), cmp.Or(interpreters[extension], "INTERPRETER")
	isScript, isBinary := bytes.HasPrefix(head, []byte("#!")), bytes.IndexByte(head, 0) >= 0
	switch {
	case compilers[extension] != "" && !isScript:
		return cannotStart("it is source code", "Give the compiled program. To compile it: %s -o %s %s",
			compilers[extension], wording.ShellQuote(base), quoted)
	case runtime.GOOS == "windows" && executable:
		return nil
	case extension == ".class":
		return needsCommand("java -cp " + wording.ShellQuote(filepath.Dir(path)) + " " + wording.ShellQuote(name))
	case runtime.GOOS == "windows" || extension == ".java" || extension == ".jar":
		return needsCommand(interpreter + " " + quoted)
	case bytes.HasPrefix(head, []byte(protocol.ByteOrderMark+"#!")):
		return cannotStart("a byte order mark comes before its #! line", "Save it as UTF-8 without a BOM.")
	case isBinary && !isScript && !process.IsNative(head):
		return cannotStart("it is not a program for this system", "Compile it on this computer, or unpack it if it is an archive.")
	case !executable && (isScript || isBinary):
		return cannotStart("it is not executable", "Run: chmod +x %s", quoted)
	case !executable:
		return cannotStart("it is not executable, and has no #! line", "If it is a script, make its first line #!/usr/bin/env %s and run: chmod +x %s", interpreter, quoted)
	case isScript:
		return checkShebang(head)
	case !isBinary:
		return cannotStart("it has no #! line", "Make its first line: #!/usr/bin/env %s", interpreter)
	}
	return nil
}

func needsCommand(command string) *protocol.Fault {
	return cannotStart("it does not run by itself", "The command is: %s", command)
}

func readHead(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 256))
}

// checkShebang checks the first line of a script.
func checkShebang(head []byte) *protocol.Fault {
	line, _, _ := strings.Cut(string(head[len("#!"):]), "\n")
	words := strings.Fields(line)
	switch {
	case strings.HasSuffix(line, "\r"):
		return cannotStart("its #! line has a Windows line end (CRLF)", "Save it with Unix line ends (LF), or convert it with dos2unix.")
	case len(words) == 0:
		return cannotStart("its #! line is empty", "Name the interpreter there, as in: #!/usr/bin/env python3")
	case filepath.Base(words[0]) == "env" && len(words) > 1 && !strings.HasPrefix(words[1], "-"):
		words = words[1:]
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return cannotStart("its #! line names "+phrase.Quote(words[0])+", which is not installed", "Correct that line, or install the interpreter.")
	}
	return nil
}
