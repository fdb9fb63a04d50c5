package build

import (
	"context"
	"os"
	"path"
	"regexp"
	"slices"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

func buildC(ctx context.Context, j *job) (sandbox.Command, error) {
	// Newer compilers refuse what the students' own let pass.
	return compileC(ctx, j, "c", "-std=gnu17", "-fcommon", "-Wno-implicit-function-declaration", "-Wno-implicit-int",
		"-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-fpermissive", "-Wno-return-type")
}

func buildCPlusPlus(ctx context.Context, j *job) (sandbox.Command, error) {
	return compileC(ctx, j, "c++", "-std=gnu++2a", "-fpermissive", "-Wno-register", "-Wno-narrowing")
}

var header = regexp.MustCompile(`(?i)\.(h|hh|hpp|hxx)$`)

func compileC(ctx context.Context, j *job, dialect string, args ...string) (sandbox.Command, error) {
	args = append(args, "-O2", "-w", "-pthread", "-o", j.executable())
	if j.static {
		args = append(args, "-static")
	}
	for _, name := range j.files {
		if flag := "-idirafter" + argument(path.Dir(name)); header.MatchString(name) && !slices.Contains(args, flag) {
			args = append(args, flag)
		}
	}
	args = append(args, "-x", dialect, argument(j.main.name))
	for _, s := range j.others {
		// C++ may have helpers in C. One that is mentioned is included already.
		if (s.language == j.language || s.language.name == "C") && !s.starts && !s.mentioned {
			args = append(args, argument(s.name))
		}
	}
	c, err := j.link(ctx, j.tool(append(args, "-lm")...))
	if !j.static {
		allow(&c, j.installed...) // the compiler's own libraries
	}
	return c, err
}

var rustEdition = regexp.MustCompile(`(?m)^edition\s*=\s*"(\d{4})"`)

func buildRust(ctx context.Context, j *job) (sandbox.Command, error) {
	edition := "2021"
	if name := j.nearest("Cargo.toml"); name != "" {
		manifest, err := os.ReadFile(j.path(name))
		if err != nil {
			return sandbox.Command{}, err
		}
		if m := rustEdition.FindSubmatch(manifest); m != nil {
			edition = string(m[1])
		}
	}
	return j.link(ctx, j.tool("-O", "--edition", edition, "--crate-name", "program", "--crate-type", "bin", "--cap-lints", "allow",
		"-C", "linker="+j.installed[1].path, "-o", j.executable(), argument(j.main.name)))
}

func buildNative(_ context.Context, j *job) (sandbox.Command, error) {
	return sandbox.Command{Args: []string{j.path(j.main.name)}}, nil
}
