//go:build unix

package submissions

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/gamesd/gamesd/client/internal/judge/sandbox/sandboxtest"
)

func TestAsAnOrdinaryUser(t *testing.T) { sandboxtest.RerunAsOrdinaryUser(t, ".") }

func TestAnUnreadableFileIsNoStudentsFault(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root reads any file")
	}
	t.Chdir(t.TempDir())
	create(t, ana+"bot.py")
	must(t, os.Chmod(ana+"bot.py", 0))
	_, err := Find([]string{"."}, levels, t.TempDir())
	wantPhrase(t, fmt.Sprint(err), "permission denied")
}

func TestLinksInFoldersAreNotFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	create(t, "teacher/key.py=secret", "class/"+ana+"src/bot.py", "class/"+ben+"bot.py", "class/Eve_5_assignsubmission_file/bot.py")
	teacher, err := filepath.Abs("teacher")
	must(t, err)
	must(t, os.Symlink(teacher+"/key.py", "class/"+ana+"src/key.py"))
	must(t, syscall.Mkfifo("class/"+ben+"pipe", 0o600))
	must(t, os.Symlink(teacher, "class/Cy_3_assignsubmission_file"))
	must(t, os.Symlink(teacher+"/key.py", "class/Dan_4_assignsubmission_file_bot.py"))
	for _, arg := range []string{"class", "class/*"} {
		found := find(t, arg)
		wantEntrants(t, found, "Ana|Ana|1|", "Ben|Ben|2|", "Cy|Cy|3|", "Dan|Dan|4|", "Eve|Eve|5|bot.py")
		for _, e := range found.Entrants[:4] {
			wantPhrase(t, e.Problem.En, "is a link or a special file")
		}
	}
	found := find(t, "class/*/src/key.py")
	wantEntrants(t, found, "key|||")
	wantPhrase(t, found.Notices[0], "give the path that it leads to")
}
