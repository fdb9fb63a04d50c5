package build

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/terminal/repl"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine/phrase"
)

var (
	// These part the paths within a word: a:b, --x=path, a&&b, and the words of sh -c's script.
	operators   = regexp.MustCompile("[=:,|&;<>()`]+")
	separators  = regexp.MustCompile("[=:,|&;<>()`'\"\\s]+")
	wholeFolder = regexp.MustCompile(`/\*(\.\w+)?$`)
	homeFolder  = regexp.MustCompile(`^(~|\$HOME|\$\{HOME\})/`)
)

// parseCommand reads what follows the = of NAME=COMMAND. It starts in the current folder.
func (b *Builder) parseCommand(ctx context.Context, player, text string) (sandbox.Command, error) {
	dir, err := os.Getwd()
	if err != nil {
		return sandbox.Command{}, err
	}
	words, err := repl.Split(text)
	shell := false
	switch {
	case exists(text) && filepath.Base(text) != text: // its spaces need no quotes
		words = []string{text}
	case err != nil:
		return sandbox.Command{}, failure.Usagef("in the command of %s, %v", phrase.Quote(player), err)
	case len(words) == 0:
		return sandbox.Command{}, failure.Usagef("%s has no command after its =", phrase.Quote(player))
	case runtime.GOOS != "windows" && needsShell(text, words):
		shell = true
	case len(words) == 1 && exists(words[0]):
		words[0] = absolute(dir, words[0])
	}
	c := sandbox.Command{Args: words, Dir: dir}
	named, err := b.allowNamed(ctx, &c, words)
	if err != nil {
		return c, failure.Errorf(failure.InvalidRequest, "the command of %s needs %v", phrase.Quote(player), err)
	}
	switch first := words[0]; {
	case shell:
		c.Args = []string{"/bin/sh", "-c", text}
		if home, err := os.UserHomeDir(); err == nil && (strings.Contains(text, "~") || strings.Contains(text, "HOME")) {
			c.Env = append(c.Env, "HOME="+home)
		}
	case named[first] != nil:
		c.Args[0] = named[first].path
	case filepath.Base(first) != first && exists(first):
		c.Args[0] = absolute(dir, first)
	default:
		if c.Args[0], err = exec.LookPath(first); err != nil {
			advice := "check its spelling, or give its path"
			if exists(first) {
				advice = "for the file in this folder, write " + wording.ShellQuote("./"+first)
			}
			return c, failure.Errorf(failure.InvalidRequest, "%s, the command of %s, does not exist: %s", wording.ShellCommand([]string{first}), phrase.Quote(player), advice)
		}
	}
	return c, nil
}

// needsShell tells whether a command is more than a program and its arguments. One that
// is not is started directly, which lets a failure to start be explained.
func needsShell(command string, words []string) bool {
	return strings.ContainsAny(command, "|&;<>()$`*?[~\n") || strings.Contains(words[0], "=") || words[0] == "exec"
}

// allowNamed lets c read the paths and the tools that words name, and returns those tools.
func (b *Builder) allowNamed(ctx context.Context, c *sandbox.Command, words []string) (map[string]*installation, error) {
	var pieces []string
	for _, w := range words {
		if pieces = append(pieces, w); !exists(w) {
			pieces = append(pieces, wordPieces(w)...)
		}
	}
	named := map[string]*installation{}
	var installed, others []*installation
	dir := c.Dir
	for i, piece := range pieces {
		path := pathIn(dir, piece)
		if path != "" && i > 0 && pieces[i-1] == "cd" {
			dir = path
		}
		names := []string{piece}
		if path != "" && !holdsHome(path) { // as the / of an expression does
			c.Read = append(c.Read, path)
			if _, err := exec.LookPath(path); err == nil {
				c.Read = append(c.Read, installedFiles(path)...)
				names = append(names, interpreterOf(path)...)
			}
		}
		for _, name := range names {
			path, err := exec.LookPath(name)
			switch t := toolNamed(name); {
			case err != nil || filepath.Base(name) != name:
			case t == nil:
				others = append(others, &installation{path: path, read: installedFiles(path)})
			case named[name] == nil:
				if named[name], err = b.locate(ctx, t, name); err != nil {
					return nil, fmt.Errorf("%s, which %w", name, err)
				}
				installed = append(installed, named[name])
				c.Env = append(c.Env, b.heapSettings(t)...)
			}
		}
	}
	allow(c, append(installed, others...)...)
	return named, nil
}

// wordPieces returns what may be paths within a word, if that is more than one path.
func wordPieces(word string) []string {
	pieces := operators.Split(word, -1)
	if strings.Contains(word, " ") {
		pieces = append(pieces, separators.Split(word, -1)...)
	}
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" || piece == word })
}

// heapSettings keep a virtual machine within the limit, unless the command has its own flags.
func (b *Builder) heapSettings(t *tool) []string {
	switch t {
	case java:
		return []string{"JAVA_TOOL_OPTIONS=" + strings.Join(javaFlags(b.limits), " ")}
	case node:
		return []string{"NODE_OPTIONS=" + strings.Join(nodeFlags(b.limits), " ")}
	}
	return nil
}

// interpreterOf returns the tool that a script's #! line names, if it is one of ours.
func interpreterOf(path string) []string {
	file, err := os.Open(path)
	if err != nil {
		return nil // starting it will say why
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, headBytes))
	if words := shebang(string(head)); words != nil && toolNamed(words[0]) != nil {
		return words[:1]
	}
	return nil
}

// pathIn returns the file that a shell in dir would take piece for, or "". A pattern such as
// lib/* names its folder.
func pathIn(dir, piece string) string {
	if home, err := os.UserHomeDir(); err == nil {
		piece = homeFolder.ReplaceAllLiteralString(piece, home+"/")
	}
	if path := absolute(dir, wholeFolder.ReplaceAllString(piece, "/")); piece != "" && exists(path) {
		return path
	}
	return ""
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
