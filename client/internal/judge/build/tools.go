package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

// A tool is a compiler or an interpreter.
type tool struct {
	name    string
	aliases string // a pattern for its other names
	install string
	// where makes it say where it is, since what is on the PATH may be a shim. The first
	// line of the answer is its executable or its home; any others are folders that it needs.
	where []string
	// modules makes it list what a program can import, one to a line.
	modules []string
}

// anyPython begins a script that Python 2 can run too.
const anyPython = "from __future__ import print_function\n"

const wherePython = anyPython + `import os, site, sys
print(sys.executable, os.path.dirname(os.path.dirname(os.__file__)), sep="\n")
if site.ENABLE_USER_SITE: print(site.getusersitepackages())`

var (
	cc     = &tool{name: "cc", install: "on Debian or Ubuntu: sudo apt install gcc"}
	cxx    = &tool{name: "c++", install: "on Debian or Ubuntu: sudo apt install g++"}
	javac  = &tool{name: "javac", install: "on Debian or Ubuntu: sudo apt install default-jdk", where: []string{"-J-XshowSettings:properties", "-version"}}
	java   = &tool{name: "java", install: "on Debian or Ubuntu: sudo apt install default-jre", where: []string{"-XshowSettings:properties", "-version"}}
	goTool = &tool{name: "go", install: "from https://go.dev/dl", where: []string{"env", "GOROOT", "GOTOOLDIR"}, modules: []string{"list", "std"}}
	rustc  = &tool{name: "rustc", install: "from https://rustup.rs", where: []string{"--print", "sysroot"}}
	python = &tool{
		name: "python3", aliases: `(python|pypy)[\d.]*`, install: "on Debian or Ubuntu: sudo apt install python3", where: []string{"-c", wherePython},
		modules: []string{"-c", anyPython + `import pkgutil, sys; print(*list(sys.builtin_module_names) + [m[1] for m in pkgutil.iter_modules()], sep="\n")`},
	}
	node = &tool{name: "node", aliases: "nodejs", install: "on Debian or Ubuntu: sudo apt install nodejs", where: []string{"-p", "process.execPath"}}
	bash = &tool{name: "bash", aliases: "sh|dash", install: "on Windows it comes with Git"}
	ruby = &tool{name: "ruby", install: "on Debian or Ubuntu: sudo apt install ruby", where: []string{"-e", "puts RbConfig.ruby"}}
	perl = &tool{name: "perl", install: "on Debian or Ubuntu: sudo apt install perl", where: []string{"-e", "print $^X"}}

	tools = []*tool{cc, cxx, javac, java, goTool, rustc, python, node, bash, ruby, perl}
)

// toolNamed returns the tool that a command's name means, or nil.
func toolNamed(name string) *tool {
	for _, t := range tools {
		if name == t.name || t.aliases != "" && regexp.MustCompile("^("+t.aliases+")$").MatchString(name) {
			return t
		}
	}
	return nil
}

// An installation is where a tool really is.
type installation struct {
	path      string
	folders   []string // those that it named
	modules   []string
	read, env []string // what it needs in the sandbox
}

// locate finds a tool by one of its names, once. The error completes "which …".
func (b *Builder) locate(ctx context.Context, t *tool, name string) (*installation, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if found := b.tools[name]; found != nil {
		return found, nil
	}
	path, err := exec.LookPath(name)
	if err != nil && t == python && name == t.name {
		path, err = exec.LookPath("python")
	}
	if err != nil {
		return nil, errors.New("is not installed")
	}
	found := &installation{path: path}
	if t.where != nil {
		answer, err := ask(ctx, path, t.where)
		if err != nil {
			return nil, err
		}
		found.path, found.folders = answer[0], slices.DeleteFunc(answer[1:], func(folder string) bool { return !exists(folder) })
		if inside, err := exec.LookPath(filepath.Join(found.path, "bin", t.name)); err == nil {
			found.path = inside
		} else if _, err := exec.LookPath(found.path); err != nil || !filepath.IsAbs(found.path) {
			return nil, fmt.Errorf("is not where it says, in %s", phrase.Quote(found.path))
		}
	}
	if t.modules != nil {
		if found.modules, err = ask(ctx, found.path, t.modules); err != nil {
			return nil, err
		}
	}
	found.read = slices.Concat(installedFiles(found.path), siblings(found.path), found.folders)
	if t == python && len(found.folders) > 1 { // what pip install --user added, which Python seeks below HOME
		found.env = []string{"PYTHONPATH=" + found.folders[1]}
	}
	b.tools[name] = found
	return found, nil
}

var javaHome = regexp.MustCompile(`(?m)java\.home = (.*?)([/\\]jre)?\r?$`)

// ask runs a tool outside the sandbox, and returns the lines of its answer. It does so in
// an empty folder, since a file in a student's could choose what a shim runs.
func ask(ctx context.Context, path string, args []string) ([]string, error) {
	empty, err := os.MkdirTemp("", "gamecli")
	if err != nil {
		return nil, fmt.Errorf("cannot be started (%w)", err)
	}
	defer os.Remove(empty)
	cmd := exec.CommandContext(ctx, path, args...)
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = empty, &complaints
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local", "GO111MODULE=off", "CGO_ENABLED=0", "GOFLAGS=", "GOOS=", "GOARCH=", "RUSTUP_AUTO_INSTALL=0")
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("fails (%w: %.300s)", err, wording.Sanitize(strings.TrimSpace(complaints.String())))
	}
	if m := javaHome.FindStringSubmatch(complaints.String()); m != nil {
		return []string{m[1]}, nil
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(output), "\r", "")), "\n"), nil
}
