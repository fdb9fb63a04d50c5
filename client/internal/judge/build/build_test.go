//go:build linux

package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
	"github.com/gamesd/gamesd/client/internal/judge/submissions"
	"github.com/gamesd/gamesd/client/internal/wording"
)

func TestAsAnOrdinaryUser(t *testing.T) {
	t.Parallel()
	sandboxtest.RerunAsOrdinaryUser(t, ".")
}

func TestHostileBuildsFailAlone(t *testing.T) {
	sandboxtest.Require(t, "cc")
	// A small limit is reached sooner. The compiler's own ulimit holds if the sandbox's does not.
	saved := buildLimits
	buildLimits.MemoryMB = 128
	t.Cleanup(func() { buildLimits = saved })
	compiler, err := exec.LookPath("cc")
	must(t, err)
	putOnPath(t, files{"cc": "#!/bin/sh\nulimit -v 2000000\nexec " + compiler + ` "$@"`}.create(t, t.TempDir()))

	onEachKernel(t, testHostileBuilds)
}

func testHostileBuilds(t *testing.T, b *Builder) {
	rival := entrant(t, "ana", files{"bot.c": cBot + "// secret\n"})
	results := buildAll(t, b, rival,
		entrant(t, "ben", files{"bot.c": fmt.Sprintf("#include %q\n", filepath.Join(rival.Dir, "bot.c"))}),
		entrant(t, "cy", files{"bot.c": "#include \"/dev/zero\"\n" + cBot}),
		entrant(t, "dan", files{"bot.c": "char all[1 << 30] = {[0 ... (1 << 30) - 1] = 1};\n" + cBot}),
		entrant(t, "eve", files{"bot": "\uFEFF#!" + strings.Repeat(" ", 249) + "env\n"}))
	wantAnswer(t, b, results[0])
	wantPhrases(t, results[1].Problem.En, "Permission denied")
	wantPhrases(t, results[2].Problem.En, "MB of memory")
	wantPhrases(t, results[3].Problem.En, "MB of memory")
	wantPhrases(t, results[4].Problem.En, "#! line")
}

func putOnPath(t *testing.T, folder string) {
	t.Helper()
	t.Setenv("PATH", joinList([]string{folder, os.Getenv("PATH")}))
}

func TestNotesRepeat(t *testing.T) {
	sandboxtest.Require(t, "cc")
	unlinked := files{"bot.c": "int main() { return missing(); }"}
	results := buildAll(t, newBuilder(t), entrant(t, "ana", unlinked), entrant(t, "ben", unlinked))
	if a, b := results[0].Problem, results[1].Problem; a != b || a.En == "" {
		t.Errorf("the notes are %q and %q", a, b)
	}
}

func TestRefusedEntrantsAndWholeClasses(t *testing.T) {
	refused := submissions.Entrant{Player: "ana", Problem: wording.Text{En: "No.", Es: "No."}}
	class := entrant(t, "students", files{"ana.py": pythonBot, "ben.py": pythonBot})
	class.ClassAdvice = "Write students/*."
	results := buildAll(t, newBuilder(t), refused, class)
	if results[0].Problem != refused.Problem || results[1].Notice != class.ClassAdvice {
		t.Errorf("the results are %+v", results)
	}
}

func TestAToolThatIsMissingOrBrokenStopsTheRun(t *testing.T) {
	entrants := []submissions.Entrant{entrant(t, "ana", files{"bot.c": cBot}), entrant(t, "ben", files{"bot.c": cBot}), entrant(t, "cy", files{"bot.py": pythonBot})}
	b := newBuilder(t)
	fail := func(entrants []submissions.Entrant) string {
		_, err := b.All(t.Context(), entrants, func(int) { t.Error("something was built") })
		return fmt.Sprint(err)
	}
	bin := files{"python3": "#!/bin/sh\necho no such version >&2; exit 1"}.create(t, t.TempDir())
	t.Setenv("PATH", bin)
	wantPhrases(t, fail(entrants), "the C of ana and ben needs cc, which is not installed", "apt install gcc", "the Python of cy", "no such version")
	files{"cc": "#!/bin/sh\necho no stdio.h; exit 1"}.create(t, bin)
	wantPhrases(t, fail(entrants[:2]), "ana and ben needs cc, which fails here", "no stdio.h")
}

func TestAKilledCompilerIsRunAgainAndNotTakenForAnErrorInTheSource(t *testing.T) {
	sandboxtest.Require(t, "gcc")
	gcc, err := exec.LookPath("gcc")
	must(t, err)
	// With -wrapper, gcc starts its own children through a script, and reports their end in its own words.
	const script = `#!/bin/sh
case "$*" in
*always.c*) kill -9 $$ ;;
*driver.c*) mkdir "$TMPDIR/tried" 2>/dev/null && kill -9 $$ ;;
*child.c*) mkdir "$TMPDIR/tried" 2>/dev/null && set -- -wrapper '/bin/sh,-c,kill -9 $$' "$@" ;;
esac
exec `
	t.Setenv("PATH", files{"cc": script + gcc + ` "$@"`}.create(t, t.TempDir())+":"+os.Getenv("PATH"))
	b := newBuilder(t)
	results := buildAll(t, b, entrant(t, "ana", files{"driver.c": cBot}), entrant(t, "ben", files{"child.c": cBot}), entrant(t, "cy", files{"always.c": cBot}))
	wantAnswer(t, b, results[0])
	wantAnswer(t, b, results[1])
	wantPhrases(t, results[2].Problem.En, "The system killed the compiler of always.c", "may be right")
}

func TestAnInterruptionIsNobodysFault(t *testing.T) {
	sandboxtest.Require(t, "bash")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var entrants []submissions.Entrant
	for range 4 {
		entrants = append(entrants, entrant(t, "ana", files{"bot.sh": ":"}))
	}
	if _, err := newBuilder(t).All(ctx, entrants, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

// The interpreter is a virtual environment that a shim leads to, and shares its folder with a secret.
func TestAnInterpreterInTheHomeFolder(t *testing.T) {
	sandboxtest.Require(t, "python3")
	for _, prefix := range []string{".", ".local", "course"} {
		t.Run(prefix, func(t *testing.T) {
			home := t.TempDir()
			prefix := filepath.Join(home, prefix)
			must(t, exec.Command("python3", "-m", "venv", "--copies", "--without-pip", prefix).Run())
			packages, err := filepath.Glob(prefix + "/lib/*/site-packages")
			must(t, err)
			files{"words.py": "pong = 'pong'"}.create(t, packages[0])
			files{"share/token": "secret"}.create(t, prefix)
			files{"shims/python3": "#!/bin/sh\nexec " + prefix + `/bin/python3 "$@"`}.create(t, home)
			t.Setenv("HOME", home)
			putOnPath(t, filepath.Join(home, "shims"))

			bot := fmt.Sprintf("import words\ntry: print(open(%q).read())\nexcept OSError: print(input(), words.pong)\n", prefix+"/share/token")
			t.Chdir(files{"bot.py": bot}.create(t, t.TempDir()))
			b := newBuilder(t)
			for _, r := range buildAll(t, b, entrant(t, "ana", files{"bot.py": bot}), command("python3 bot.py"), command("cat | python3 bot.py")) {
				wantAnswer(t, b, r)
			}
		})
	}
}

func command(text string) submissions.Entrant {
	return submissions.Entrant{Player: "eve", Command: text}
}

func TestCommands(t *testing.T) {
	sandboxtest.Require(t, "python3")
	const bot = "#!/bin/sh\nread line; echo $line pong\n"
	home := files{
		"work/my bots/bot": bot, "work/bot": bot, "work/a/data": "ping", "work/b/data": "pong", "work/secret": "secret",
		"work/bot.py": "#!/usr/bin/env python3\n" + pythonBot, "bot": bot,
	}.create(t, t.TempDir())
	t.Chdir(filepath.Join(home, "work"))
	b := newBuilder(t)
	t.Run("right", func(t *testing.T) {
		for _, text := range []string{
			"my bots/bot", "bot", "sh 'my bots/bot' -v", "N=1 ./bot", "cd 'my bots'&&./bot", "cd a && ../bot", "./bot.py", "sh -c 'python3 bot.py'", "echo ping $(cat b/*)",
			`sh -c 'echo $(cat ${0%:*}/data) $(cat ${0#*:}/data)' a:b`, `sh -c 'echo ping $(cat ${0#*=})' --x=b/data`,
		} {
			t.Run(text, func(t *testing.T) { wantAnswer(t, b, buildAll(t, b, command(text))[0]) })
		}
	})
	t.Setenv("HOME", home)
	for _, text := range []string{"~/bot", "sh $HOME/bot", `: / .. ~/; cat sec""$1ret 2>/dev/null || ./bot`} {
		wantAnswer(t, b, buildAll(t, b, command(text))[0])
	}
	for text, phrase := range map[string]string{
		"no-such-command x": "check its spelling", "./missing": "does not exist", "bot -v": "write ./bot", "sh 'x": "never closed", "#": "no command",
	} {
		_, err := b.All(t.Context(), []submissions.Entrant{command(text)}, func(int) {})
		wantPhrases(t, fmt.Sprint(err), phrase)
	}
}

func FuzzChoose(f *testing.F) {
	f.Add("Bot.java", "package a; public class A { void main() {} }")
	f.Add("bot", "#!/usr/bin/env -S\n")
	f.Add("bot.py", "\xff\xfei\x00")
	f.Fuzz(func(t *testing.T, name, text string) {
		dir := t.TempDir()
		if !filepath.IsLocal(name) || !utf8.ValidString(name) || os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600) != nil {
			t.Skip("no file has such a name")
		}
		p, err := choose(dir, "")
		if err := new(Result).record(err); err != nil {
			t.Fatal(err)
		}
		if p != nil && p.language == otherScript && shebang(p.main.text) == nil {
			t.Errorf("%q has no interpreter", text)
		}
	})
}
