package build

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

var (
	javaMain    = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	javaPackage = regexp.MustCompile(`\bpackage\s+([\pL\pN_.]+)\s*;`)
	javaToken   = regexp.MustCompile(`[{}]|` + javaMain.String() + `|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL\pN_$]{1,60})`)
)

// javaFlags suit one core and a short life.
func javaFlags(limits sandbox.Limits) []string {
	return []string{fmt.Sprintf("-Xmx%dm", heapMB(limits)), "-Xms8m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"}
}

func buildJava(ctx context.Context, j *job) (sandbox.Command, error) {
	classPath := []string{j.out}
	for _, name := range j.files {
		if path.Ext(name) == ".jar" {
			classPath = append(classPath, j.path(name))
		}
	}
	var args []string
	for _, flag := range append(javaFlags(buildLimits), "-XX:TieredStopAtLevel=1", "-Duser.language=en") {
		args = append(args, "-J"+flag)
	}
	args = append(args, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-implicit:none", "-d", j.out, "-cp", joinList(classPath))
	for _, s := range append([]*source{j.main}, j.others...) {
		if s.language != j.language || s.starts && !s.mentioned && s != j.main {
			continue
		}
		public, _ := javaClasses(s.code)
		if err := j.rename(s, cmp.Or(public, s.stem())+".java"); err != nil {
			return sandbox.Command{}, err
		}
		args = append(args, argument(s.name))
	}
	if err := j.run(ctx, j.tool(args...)); err != nil {
		return sandbox.Command{}, err
	}
	if !j.main.starts {
		return sandbox.Command{}, noProgram(j.files)
	}
	_, class := javaClasses(j.main.code)
	class = cmp.Or(class, j.main.stem())
	if m := javaPackage.FindStringSubmatch(j.main.code); m != nil {
		class = m[1] + "." + class
	}
	c := j.java("-cp", joinList(append(classPath, ".")), class)
	c.Read = append(c.Read, j.out)
	return c, nil
}

func buildJar(_ context.Context, j *job) (sandbox.Command, error) {
	return j.java("-jar", j.path(j.main.name)), nil
}

func joinList(paths []string) string { return strings.Join(paths, string(os.PathListSeparator)) }

// java returns a command of the java that is beside the language's tool.
func (j *job) java(args ...string) sandbox.Command {
	c := j.tool(slices.Concat(javaFlags(j.builder.limits), args)...)
	c.Args[0] = filepath.Join(filepath.Dir(c.Args[0]), "java"+filepath.Ext(c.Args[0]))
	if runtime.GOOS != "windows" { // Java ignores TMPDIR, which is new for each game
		c.Args = append([]string{"/bin/sh", "-c", `exec "$0" -Djava.io.tmpdir="$TMPDIR" -Duser.home="$HOME" "$@"`}, c.Args...)
	}
	return c
}

// javaClasses returns the outer class that is public, and the one that has main.
func javaClasses(code string) (public, main string) {
	depth, outer := 0, ""
	for _, m := range javaToken.FindAllStringSubmatch(code, -1) {
		switch {
		case m[0] == "{":
			depth++
		case m[0] == "}":
			depth--
		case m[2] == "" && depth == 1 && (main == "" || outer == public):
			main = outer
		case m[2] != "" && depth == 0:
			if outer = m[2]; m[1] != "" {
				public = outer
			}
		}
	}
	return public, main
}
