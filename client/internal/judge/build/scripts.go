package build

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// interpret builds a script by having its interpreter check it, with these arguments.
func interpret(check ...string) func(context.Context, *job) (sandbox.Command, error) {
	return func(ctx context.Context, j *job) (sandbox.Command, error) {
		return j.tool(argument(path.Base(j.main.name))), j.run(ctx, j.tool(slices.Concat(check, []string{argument(j.main.name)})...))
	}
}

var moduleSyntax = regexp.MustCompile(`(?m)^(import\s*[\w{*'"]|export\s)`)

func buildJavaScript(ctx context.Context, j *job) (sandbox.Command, error) {
	// Node before 22 must be told of modules. And without this file, it looks above the program's folder.
	if j.nearest("package.json") == "" {
		settings := "{}"
		if moduleSyntax.MatchString(j.main.text) {
			settings = `{"type": "module"}`
		}
		if err := j.create("package.json", settings); err != nil {
			return sandbox.Command{}, err
		}
	}
	c, err := interpret("--check")(ctx, j)
	c.Args = slices.Insert(c.Args, 1, nodeFlags(j.builder.limits)...)
	return c, err
}

// nodeFlags make Node collect its garbage before it reaches the limit.
func nodeFlags(limits sandbox.Limits) []string {
	return []string{fmt.Sprint("--max-old-space-size=", heapMB(limits)), "--v8-pool-size=1"}
}

// heapMB leaves room for the rest of a virtual machine.
func heapMB(limits sandbox.Limits) int { return max(limits.MemoryMB*3/4-48, 16) }

func buildShell(ctx context.Context, j *job) (sandbox.Command, error) {
	c, err := interpret("-O", "extglob", "-n")(ctx, j)
	if err != nil {
		return c, err
	}
	var named []*installation
	for _, t := range tools {
		if !j.main.mentions[t.name] && !j.main.mentions[strings.TrimSuffix(t.name, "3")] {
			continue
		}
		if found, err := j.builder.locate(ctx, t, t.name); err == nil { // the word may be no command
			named = append(named, found)
		}
	}
	c.Env, c.Read = nil, nil
	allow(&c, append(named, j.installed...)...)
	return c, ctx.Err()
}

// buildOtherScript runs an interpreter that a student chose. So it must be on the PATH, and
// not in the home folder, where it could be any of the teacher's own programs.
func buildOtherScript(_ context.Context, j *job) (sandbox.Command, error) {
	words := j.main.shebang
	found, err := exec.LookPath(words[0])
	if home, _ := os.UserHomeDir(); err != nil || within(resolve(found), resolve(home)) {
		return sandbox.Command{}, noInterpreter(j.main.name, words[0])
	}
	return sandbox.Command{Args: slices.Concat([]string{found}, words[1:], []string{argument(path.Base(j.main.name))}), Read: installedFiles(found)}, nil
}

// shebang returns the interpreter's name and arguments from a script's #! line, or nil.
func shebang(text string) []string {
	line, _, _ := strings.Cut(text[:min(len(text), headBytes)], "\n")
	line, ok := strings.CutPrefix(line, "#!")
	words := strings.Fields(wording.Sanitize(line))
	for ok && len(words) > 0 {
		if words[0] = path.Base(words[0]); words[0] != "env" && words[0] != "-S" {
			return words
		}
		words = words[1:]
	}
	return nil
}
