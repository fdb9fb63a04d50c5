package submissions

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamesd/gamesd/client/internal/wording"
)

func TestPlainArguments(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "easy", "s/my bot.py", "s/x.c", "s/X", "s/.hidden", "s/__MACOSX/x", "ana/bot", "ben/bot.py", "cy.v2/src/bot.sh", "cy.v2/.git/HEAD",
		"Eve.py", "dan.zip="+zipOf(t, "dan/", "dan/bot.c"))
	must(t, os.WriteFile("a=b.py", nil, 0o600))
	found := find(t, "Easy", "./easy", "a=b.py", "s/*", "ana/bot", "ben/bot.py", "cy.v2/", "dan.zip", "Eve.py", "eve= sh -v ", "s/.hidden")
	wantEntrants(t, found, "easy-player|||easy", "a-b|||a=b.py", "X-player|||X", "my-bot|||my bot.py", "x-c|||x.c", "ana|||bot", "ben|||bot.py",
		"cy-v2|||src/bot.sh", "dan|||dan/bot.c", "Eve-2|||Eve.py", "eve|||sh -v", "player|||hidden")
	if !slices.Equal(found.Levels, []string{"easy"}) || found.Notices != nil {
		t.Errorf("the levels are %q, and the notices %q", found.Levels, found.Notices)
	}
}

func TestAPlainFolderIsOneSubmission(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "students/ana.py", "students/board_100_200_a.txt", "all.zip="+zipOf(t, "ana/bot.py", "ben/bot.py"))
	found := find(t, "students", "all.zip")
	wantEntrants(t, found, "students|||ana.py board_100_200_a.txt", "all|||ana/bot.py ben/bot.py")
	wantPhrase(t, found.Entrants[0].ClassAdvice, filepath.Join("students", "*"))
	wantPhrase(t, found.Entrants[1].ClassAdvice, "unpack it")
}

func TestAStudentsFileNamesCannotPassForASites(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "canvas/ana_1001_5001_bot.sh", "canvas/ben_1002_5002_x_1001_assignsubmission_file_bot.sh", "moodle/Ana_11_assignsubmission_file_x_100_200_bot.sh",
		"s/ana/bot.sh", "s/ana/w_100_200_a.txt", "s/ana/w_300_200_b.txt", "s/ben.sh", "s/cy.sh")
	wantEntrants(t, find(t, "canvas"), "ana|ana|1001|bot.sh", "ben|ben|1002|x_1001_assignsubmission_file_bot.sh")
	wantEntrants(t, find(t, "moodle"), "Ana|Ana|11|x_100_200_bot.sh")
	wantEntrants(t, find(t, "s/*"), "ana|||bot.sh w_100_200_a.txt w_300_200_b.txt", "ben|||ben.sh", "cy|||cy.sh")
}

// Each download is given as a zip, as a folder, inside another folder, and as a shell expands it.
func TestDownloads(t *testing.T) {
	for name, test := range map[string]struct{ entries, want []string }{
		"Moodle": {[]string{
			"Ana Mari\u0301a Nu\u0301n\u0303ez_11_assignsubmission_file/bot.py", "Ana Mari\u0301a Nu\u0301n\u0303ez_11_assignsubmission_file/an\u0303o.txt",
			"Ana María Núñez_11_assignsubmission_onlinetext/onlinetext.html",
			"Ben_O 2_12_assignsubmission_file_/src/bot.sh", "Ben_O 2_12_assignsubmission_file_/.DS_Store", "Ben_O 2_12_assignsubmission_file_/report.pdf",
			"Cy_13_assignsubmission_file_bot.c", "Cy_13_assignsubmission_file___init__.py",
			"cy_9_assignsubmission_file/p.zip=" + zipOf(t, "p/bot.c", "__MACOSX/p/._bot.c", "p/lib.zip="+zipOf(t, `a\b.h`, "a\xa4o.txt")),
			"Dan_14_assignsubmission_onlinetext_onlinetext.html",
			"محمد علي_15_assignsubmission_file/bot.js", "Eve علي_16_assignsubmission_file/bot.js",
			"__MACOSX/Cy_13_assignsubmission_file_bot.c", "._Cy_13_assignsubmission_file_bot.c",
		}, []string{
			"Ana-María-Núñez|Ana María Núñez|11|año.txt bot.py", "Ben_O-2|Ben_O 2|12|report.pdf src/bot.sh", "Cy|Cy|13|__init__.py bot.c", "Dan|Dan|14|",
			"player|Eve علي|16|bot.js", "cy-2|cy|9|p.zip/p/bot.c p.zip/p/lib.zip/a/b.h p.zip/p/lib.zip/año.txt", "محمد-علي|محمد علي|15|bot.js",
		}},
		"Canvas": {[]string{
			"diazana_101_999_Bot.java=old", "diazana_LATE_101_1000_Bot-1.java=new", "diazana_101_998_level-2.txt",
			"team_2_late_102_2000_2048_100_bot-2048.py", "diazana_103_3000_bot-2.zip=" + zipOf(t, "part-1.c"), "_104_4000_bot.c", "zoe_105_link.html",
		}, []string{
			"104||104|bot.c", "diazana|diazana|101|Bot.java=new level-2.txt level.txt", "diazana-2|diazana|103|bot.zip/part-1.c", "team_2|team_2|102|2048_100_bot-2048.py",
			"zoe|zoe|105|",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			var flat, wrapped []any
			for _, entry := range append(test.entries, "index.html") {
				flat, wrapped = append(flat, entry), append(wrapped, "class/"+entry)
				create(t, "outer/class/"+entry)
			}
			create(t, "flat.zip="+zipOf(t, flat...), "wrapped.zip="+zipOf(t, wrapped...))
			for _, args := range [][]string{{"flat.zip"}, {"wrapped.zip"}, {"outer/class"}, {"outer"}, {"outer/class/*"}, glob("outer/class/*")} {
				found := find(t, args...)
				wantEntrants(t, found, test.want...)
				wantPhrase(t, strings.Join(found.Notices, "\n"), "index.html")
			}
		})
	}
}

func TestSomeStudentsBesideAnotherProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "ana_101_201_bot.py", "ana_101_202_helper.py", "ben_102_203_bot.py", "bot_2024_10_final.py")
	wantEntrants(t, find(t, "bot_*", "ana_*"), "bot_2024_10_final|||bot_2024_10_final.py", "ana|ana|101|bot.py helper.py")
}

func TestLongNames(t *testing.T) {
	t.Chdir(t.TempDir())
	long, longer := strings.Repeat("ñ", 300), strings.Repeat("語", 400)
	create(t, "class.zip="+zipOf(t, long+"_1_assignsubmission_file/"+long+".py", long+"_2_assignsubmission_file/a.py", longer+"_3_assignsubmission_file/a.py"))
	found := find(t, "class.zip")
	wantEntrants(t, found, long[:48]+"|"+long+"|1|"+long[:maxNameBytes]+".py", long[:44]+"-2|"+long+"|2|a.py", longer[:72]+"|"+longer[:999]+"|3|a.py")
	if source := found.Entrants[2].Source; len(source) > maxTextBytes || !utf8.ValidString(source) {
		t.Errorf("the source is %q", source)
	}
}

func TestErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	var crowd []any
	for i := range maxEntrants {
		crowd = append(crowd, fmt.Sprintf("Ana_%d_assignsubmission_file/bot.py", i))
	}
	create(t, "crowd.zip="+zipOf(t, crowd...), "cut.zip=PK", "bot.py")
	for args, phrase := range map[string]string{
		"mediun": "did you mean the level medium?", "*.c": "there is no file", "ana=": "no command",
		"cut.zip easy": "downloaded whole", "crowd.zip easy": "201 entrants",
		"bot.py": "cannot copy the files of bot",
	} {
		_, err := Find(strings.Fields(args), levels, "cut.zip") // which can hold no folder
		wantPhrase(t, fmt.Sprint(err), phrase)
	}
	wantPhrase(t, find(t, "cut.zip", "bot.py").Entrants[0].Problem.En, "cut.zip is damaged")
}

func FuzzNames(f *testing.F) {
	for _, name := range []string{"Ana_1_assignsubmission_file_/a/b", "w/a_LATE_101_102_Bot-1.java", "علي x_1_assignsubmission_file", "ME", "\xff"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if e, ok := parseEntry(name); ok && (!strings.HasSuffix(name, e.name) || !strings.HasPrefix(e.prefix, e.student) || e.id == "" || strings.Contains(e.prefix, "/")) {
			t.Errorf("%q gave %+v", name, e)
		}
		all := []*submission{{wantedName: name}, {wantedName: name}}
		namePlayers(all, levels)
		for _, s := range all {
			if wording.PlayerName(s.Player) != s.Player || strings.EqualFold(all[0].Player, all[1].Player) {
				t.Errorf("%q gave the players %q and %q", name, all[0].Player, all[1].Player)
			}
		}
	})
}
