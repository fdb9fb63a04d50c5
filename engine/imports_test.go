package engine_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const enginePath = "github.com/gamesd/gamesd/engine"

// impure lists the standard packages, with those below them, that do I/O, read a
// clock or use the system's randomness.
var impure = []string{"bufio", "context", "crypto", "io", "log", "net", "os", "syscall", "time"}

// tools are the directories that serve tests, measurement and training, not hosts.
var tools = []string{"enginetest", "strength", "bestmove", "train"}

func TestTheEngineImportsOnlyThePureStandardLibrary(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if !mayImport(filepath.Base(filepath.Dir(path)), imported) {
				t.Errorf("%s imports %s", path, imported)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func mayImport(dir, imported string) bool {
	isTool := slices.Contains(tools, dir)
	if strings.HasPrefix(imported+"/", enginePath+"/") {
		return isTool || !slices.Contains(tools, filepath.Base(imported))
	}
	root, _, _ := strings.Cut(imported, "/")
	return !strings.Contains(root, ".") && (isTool || imported == "crypto/sha256" || !slices.Contains(impure, root))
}
