package build

import (
	"context"
	"regexp"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
)

// A language says how to know a program among files, and how to build it.
type language struct {
	name       string
	extensions []string
	tools      []*tool
	// comments matches what is not code, which start and mention are not to see.
	comments *regexp.Regexp
	// start matches a file at which a program can start. If it is nil, any can.
	start *regexp.Regexp
	// mention matches the parts of a file that name the others that it uses.
	mention *regexp.Regexp
	// sample is a right program, which ends by itself.
	sample          string
	linksStatically bool
	interpreted     bool // so a #! line can name it
	// build returns the command, but for its folder and the program's own files.
	build func(context.Context, *job) (sandbox.Command, error)
}

func (l *language) isCompiled() bool { return l.sample != "" && !l.interpreted }

var (
	slashComments = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)
	hashComments  = regexp.MustCompile(`(?m)^\s*#.*`)
	cMain         = regexp.MustCompile(`\bmain\s*\(`)
	cInclude      = regexp.MustCompile(`(?m)^\s*#\s*include.*\.c\w*"`)
	everything    = regexp.MustCompile(`(?s).+`)
)

var languages = []*language{
	{
		name: "C", extensions: []string{".c"}, tools: []*tool{cc}, build: buildC, linksStatically: true,
		comments: slashComments, start: cMain, mention: cInclude,
		sample: "#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n",
	},
	{
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx"}, tools: []*tool{cxx}, build: buildCPlusPlus, linksStatically: true,
		comments: slashComments, start: cMain, mention: cInclude,
		// With an old glibc, threads fail in a static program.
		sample: "#include <thread>\nint main() { std::thread([] {}).join(); }\n",
	},
	{
		name: "Java", extensions: []string{".java"}, tools: []*tool{javac}, build: buildJava,
		comments: slashComments, start: javaMain, mention: regexp.MustCompile(`\bnew\s+\w+|\w+\s*\.|\bextends\s+\w+`),
		sample: "class Sample { public static void main(String[] args) {} }\n",
	},
	{
		name: "Go", extensions: []string{".go"}, tools: []*tool{goTool}, build: buildGo,
		comments: slashComments, start: regexp.MustCompile(`\bfunc\s+main\s*\(`),
		sample: "package main\nimport \"fmt\"\nfunc main() { fmt.Println() }\n",
	},
	{
		name: "Rust", extensions: []string{".rs"}, tools: []*tool{rustc, cc}, build: buildRust,
		comments: slashComments, start: regexp.MustCompile(`\bfn\s+main\s*\(`), mention: regexp.MustCompile(`\bmod\s+\w+`),
		sample: "fn main() {}\n",
	},
	{
		name: "Python", extensions: []string{".py"}, tools: []*tool{python}, build: buildPython, interpreted: true,
		comments: hashComments, start: regexp.MustCompile(`(?m)^((if|for|while|try|with)\b|[\w.]+\s*\()`),
		mention: regexp.MustCompile(`(?m)^\s*(from|import)\s.*`),
		sample:  "import random\n",
	},
	{
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, tools: []*tool{node}, build: buildJavaScript, interpreted: true,
		mention: regexp.MustCompile("\\b(require|import|from|Worker)\\b.*['\"`].*"),
		sample:  "require('readline')\n",
	},
	{
		name: "shell", extensions: []string{".sh", ".bash"}, tools: []*tool{bash}, build: buildShell, interpreted: true,
		comments: hashComments, mention: everything, sample: ":\n",
	},
	{
		name: "Ruby", extensions: []string{".rb"}, tools: []*tool{ruby}, build: interpret("-c"), interpreted: true,
		mention: regexp.MustCompile(`\b(require|load).*`), sample: "require 'set'\n",
	},
	{
		name: "Perl", extensions: []string{".pl"}, tools: []*tool{perl}, build: interpret("-c"), interpreted: true,
		mention: regexp.MustCompile(`\b(require|do)\b.*`), sample: "use strict;\n",
	},
	jar,
}

// These are built already, or are known by their first bytes.
var (
	jar         = &language{name: "Java archive", extensions: []string{".jar"}, tools: []*tool{java}, build: buildJar}
	native      = &language{name: "executable", build: buildNative}
	otherScript = &language{name: "script", build: buildOtherScript}
)
