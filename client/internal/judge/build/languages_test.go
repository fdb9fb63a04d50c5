//go:build linux

package build

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/judge/submissions"
)

const (
	pythonBot = "print(input(), 'pong')\n"
	cBot      = "#include <stdio.h>\nint main() { puts(\"ping pong\"); }\n"
	staleBot  = "\x7fELF from another computer"
)

// Each right program answers "ping" with "ping pong". Each wrong one has the phrases of its note.
var programs = []struct {
	tools []string
	right map[string]files
	wrong map[string]files
}{
	{[]string{"cc"}, map[string]files{
		"threads and helpers": {
			"p/src/-main.c": `#include <pthread.h>
				#include <stdio.h>
				#include <words.h>
				#include "part.c"
				int main() { pthread_t t; pthread_create(&t, 0, answer, 0); pthread_join(t, 0); return part(); }`,
			"p/src/part.c": "int part() { return 0; }",
			"p/src/words.c": `#include <math.h>
				#include <stdio.h>
				#include "words.h"
				// int main() {}
				void *answer(void *_) { char a[9], b[9]; scanf("%s", a); fscanf(fopen("data.txt", "r"), "%s", b); count = cbrt(a[0]); printf("%s %s\n", a, b); return 0; }`,
			"p/include/words.h": "int count; void *answer(void *);", "p/src/data.txt": "pong",
			"p/tests/all.c": "int main() {}", "p/a.out": staleBot, "p/words.o": staleBot, "p/run.sh": "./a.out", "p/go.sh": "cc src/-main.c",
		},
		"old": {"BOT.C": "\ufefftypedef int bool;\r\nmain() { puts(\"ping \\\r\npong\"); exit(0); }\r\n"},
	}, map[string]files{
		"bot.c does not compile.\n    ./bot.c|error": {"bot.c": "int main() { return \x1b[2J }"},
		"undefined reference to|missing":             {"bot.c": "int main() { return missing(); }"},
		"…":                                          {"bot.c": "int main() {\n" + strings.Repeat("ñ = ;\n", 300)},
	}},
	{[]string{"c++"}, map[string]files{
		"threads and helpers": {
			"bot.cc": `#include <fstream>
				#include <iostream>
				#include <thread>
				const char *space();
				int main() { std::string a, b; std::thread([&] { std::cin >> a; std::ifstream("data.txt") >> b; }).join(); std::cout << a << space() << b; }`,
			"space.cpp": `const char *space() { return " "; }`, "data.txt": "pong",
		},
	}, nil},
	{[]string{"javac"}, map[string]files{
		"packages and threads": {
			"src/es/uni/bot.java": `package es.uni; // a` + "\xf1" + `o
				import java.nio.file.*;
				class First { String brace = "{"; }
				public final class Jugador {
					static class Inner {}
					public static void main(String[] args) throws Exception {
						Files.createTempFile("a", "b");
						byte[] garbage = null;
						for (int i = 0; i < 1000; i++) garbage = new byte[1 << 20];
						String line = new java.util.Scanner(System.in).nextLine() + " " + es.uni.util.Words.read();
						new Thread(() -> System.out.println(line)).start();
					}
				}`,
			"src/es/uni/util/Words.java": `package es.uni.util;
				public class Words {
					public static String read() throws Exception { return new java.util.Scanner(new java.io.File("data.txt")).next(); }
					public static void main(String[] args) {}
				}`,
			"src/es/uni/data.txt": "pong", "src/WordsTest.java": "import org.junit.Test;", "bin/Jugador.class": "\xca\xfe\xba\xbe",
			"doc/element-list": "", "doc/script.js": "",
		},
	}, map[string]files{"Bot.java:1: error": {"Bot.java": "class Bot { public static void main(String[] a) { x } }"}}},
	{[]string{"go"}, map[string]files{
		"module": {
			"p/go.mod": "module example.com/bot\n",
			"p/cmd/bot/main.go": `package main
				import ("fmt"; "os"; "example.com/bot/words")
				func main() { c := make(chan string); go read(c); b, _ := os.ReadFile("data.txt"); fmt.Println(<-c + words.Space + string(b)) }`,
			"p/cmd/bot/read.go": "package main\nimport \"fmt\"\nfunc read(c chan string) { var s string; fmt.Scan(&s); c <- s }", "p/cmd/bot/data.txt": "pong",
			"p/cmd/bot/read_test.go": "package main\nimport \"example.com/assert\"",
			"p/words/words.go":       "package words\nimport _ \"embed\"\n//go:embed space.txt\nvar Space string", "p/words/space.txt": " ",
		},
	}, map[string]files{
		"    bot.go:2|undefined: x":        {"bot.go": "package main\nfunc main() { x() }"},
		"could not import example.com/lib": {"bot.go": "package main\nimport \"example.com/lib\"\nfunc main() { lib.F() }"},
		"expected 'package'":               {"bot.go": "func main() {}"},
	}},
	{[]string{"rustc", "cc"}, map[string]files{
		"crate": {
			"Cargo.toml": "[package]\nedition = \"2018\"\n", "target/debug/build/x.rs": "fn main() {}", "src/data.txt": "pong",
			"src/main.rs":  `mod words; fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{} {}", s.trim(), std::thread::spawn(words::read).join().unwrap()); }`,
			"src/words.rs": `pub fn read() -> String { std::fs::read_to_string("data.txt").unwrap() }`,
		},
	}, map[string]files{"error[E0425]": {"my bot.rs": "fn main() { x() }"}}},
	{[]string{"python3"}, map[string]files{
		"threads and helpers": {
			"src/bot.py":    "import threading\nfrom helper import read\nthreading.Thread(target=lambda: print(input(), read())).start()\n",
			"src/helper.py": "def read(): return open('data.txt').read()\nif __name__ == '__main__': print(read())\n",
			"src/unused.py": "def f(): pass\n", "src/data.txt": "pong", "test_bot.py": "import bot\nbot.f()\n",
		},
		"random.py":        {"random.py": "import random, helper\nprint(input(), random.choice(helper.words))\n", "helper.py": "import random\nwords = random.sample(['pong'], 1)\n"},
		"with a benchmark": {"bot.py": "def f(): pass\nif __name__ == '__main__': print(input(), 'pong')\n", "train.py": "import bot\nprint(bot.f())\n"},
		"from the project's root": {
			"bot/main.py": "from bot.help import word\nprint(input(), word)\n", "bot/help.py": "word = open('data/word').read()\n", "data/word": "pong",
		},
		"enum.py":      {"enum.py": "import re\n" + pythonBot},
		"own queue":    {"bot.py": "from queue import word\nprint(input(), word)\n", "queue.py": "word = 'pong'\n"},
		"Windows":      {"bot.py": "\ufeff#!/user/bin/env python\r\n" + pythonBot},
		"Latin-1":      {"bot.py": "assert '\xf1' == '\\xf1'\n" + pythonBot},
		"declared":     {"bot.py": "# coding: latin-1\nassert '\xf1' == '\\xf1'\n" + pythonBot},
		"UTF-16":       {"bot.py": "\xff\xfe" + strings.Join(strings.Split(pythonBot, ""), "\x00") + "\x00"},
		"#! alone":     {"bot": "\ufeff#!/user/bin/env python3.6\r\n" + pythonBot},
		"twice":        {"bot.py": pythonBot, "bot.zip/bot.py": pythonBot},
		"from a shell": {"bot.sh": "python3 think.py\n", "think.py": pythonBot},
	}, map[string]files{"line 1|SyntaxError": {"bot.py": "print 'hola'\n"}}},
	{[]string{"node"}, map[string]files{
		"threads and helpers": {
			"bot.js":                      "const {Worker} = require('worker_threads'), fs = require('fs')\nnew Worker('./worker.js').on('message', m => console.log(fs.readFileSync(0, 'utf8').trim(), m))\n",
			"worker.js":                   "require('worker_threads').parentPort.postMessage(require('words'))\n",
			"node_modules/words/index.js": "module.exports = require('fs').readFileSync('data.txt', 'utf8')\n", "data.txt": "pong",
		},
		"module": {"bot.js": "import fs from 'fs'\nconsole.log(fs.readFileSync(0, 'utf8').trim(), 'pong')\n"},
	}, map[string]files{"bot.js:1|SyntaxError": {"bot.js": "let let\n"}}},
	{[]string{"bash"}, map[string]files{
		"bash":   {"src/bot.sh": "#!/bin/sh\r\n. ./lib.sh\r\nread -a words\r\necho ${words[0]} $(word)\r\n", "src/lib.sh": "word() { cat <<< $(cat data.txt); }", "src/data.txt": "pong"},
		"run.sh": {"run.sh": "while read line; do echo $line pong; done", "build.sh": "exit 1"},
	}, map[string]files{"syntax error": {"bot.sh": "if then\n"}}},
	{[]string{"ruby"}, map[string]files{"with a thread": {"bot.rb": "require 'set'\r\nThread.new { puts gets.chomp + ' pong' }.join\r\n"}}, nil},
	{[]string{"perl"}, map[string]files{"#! alone": {"bot": "#!/usr/bin/perl\nuse strict; chomp(my $l = <STDIN>); print qq($l pong);\n"}}, nil},
	{[]string{"awk"}, map[string]files{"another interpreter": {"bot": "#!/usr/bin/env -S awk -f\n{ print $1, \"pong\" }\n"}}, map[string]files{
		"#! line of bot names pyhton":               {"bot": "#!/usr/bin/env pyhton\n"},
		"2 programs: bot.py and old/bot.c.":         {"bot.py": pythonBot, "old/bot.c": cBot},
		"no program|Its files: bot.exe and foo.pdf": {"bot.exe": "MZ", "foo.pdf": ""},
		"no program|a.c and b.c":                    {"a.c": "int a;", "b.c": "int b;"},
		"32 MB of source":                           {"bot.c": strings.Repeat(" ", maxSourceMB<<20+1)},
	}},
}

func TestLanguages(t *testing.T) {
	t.Parallel()
	onEachKernel(t, testLanguages)
}

func testLanguages(t *testing.T, b *Builder) {
	for _, test := range programs {
		t.Run(test.tools[0], func(t *testing.T) {
			sandboxtest.Require(t, test.tools...)
			var entrants []submissions.Entrant
			for _, group := range []map[string]files{test.right, test.wrong} {
				for _, name := range slices.Sorted(maps.Keys(group)) {
					entrants = append(entrants, entrant(t, name, group[name]))
				}
			}
			for i, r := range buildAll(t, b, entrants...) {
				if e := entrants[i]; i < len(test.right) {
					t.Run(e.Player, func(t *testing.T) { wantAnswer(t, b, r) })
				} else {
					wantPhrases(t, r.Problem.En, strings.Split(e.Player, "|")...)
					wantTidy(t, r.Problem.En, filepath.Dir(e.Dir))
					wantTidy(t, r.Problem.Es, filepath.Dir(e.Dir))
				}
			}
		})
	}
}

func wantTidy(t *testing.T, note, folder string) {
	t.Helper()
	if len(note) > 3000 || strings.Contains(note, folder) || strings.Contains(note, "\x1b") || strings.Contains(note, "%!") ||
		strings.Count(note, "\n") != strings.Count(note, "\n    ") {
		t.Errorf("the note is %q", note)
	}
}

func TestBuiltPrograms(t *testing.T) {
	sandboxtest.Require(t, "cc", "javac", "jar")
	b := newBuilder(t)
	sources := []submissions.Entrant{
		entrant(t, "ana", files{"bot.c": cBot}),
		entrant(t, "ben", files{"Bot.java": `class Bot { public static void main(String[] a) { System.out.println("ping pong"); } }`}),
	}
	executable, err := os.ReadFile(buildAll(t, b, sources...)[0].Command.Args[0])
	must(t, err)
	ana, ben := entrant(t, "ana", files{"bot": string(executable)}), entrant(t, "ben", files{"notes.txt": ""})
	must(t, os.Chmod(filepath.Join(ana.Dir, "bot"), 0o600))
	must(t, exec.Command("jar", "cfe", filepath.Join(ben.Dir, "bot.jar"), "Bot", "-C", outputFolder(sources[1].Dir), "Bot.class").Run())
	for _, r := range buildAll(t, b, ana, ben) {
		wantAnswer(t, b, r)
	}
}
