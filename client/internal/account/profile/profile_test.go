package profile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestConcurrentUpdatesAreAllKept(t *testing.T) {
	const writers = 8
	dir := filepath.Join(t.TempDir(), "data")
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			if _, err := In(dir).UpdatePlayer("host:1", fmt.Sprint("José", i), func(p *Player) { p.Token = fmt.Sprint("token", i) }); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()

	server, err := In(dir).Server("host:1")
	if err != nil {
		t.Fatal(err)
	}
	for i := range writers {
		if got := server.Player(fmt.Sprint("JOSE\u0301", i)).Token; got != fmt.Sprint("token", i) {
			t.Errorf("player %d has the token %q", i, got)
		}
	}
	for _, path := range []string{dir, In(dir).Path()} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private: %v, %v", path, info, err)
		}
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "servers": {"ho`: "is damaged",
		`{"version": 2, "servers": []}`:  "newer gamecli",
	} {
		p := In(t.TempDir())
		if err := os.WriteFile(p.Path(), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := p.Update("host:1", func(*Server) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
		if after, _ := os.ReadFile(p.Path()); string(after) != text {
			t.Errorf("%s became %s", text, after)
		}
	}
}

func TestAHugeFileIsNotRead(t *testing.T) {
	p := In(t.TempDir())
	if err := errors.Join(os.WriteFile(p.Path(), nil, 0o600), os.Truncate(p.Path(), maxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Servers(); err == nil || !strings.Contains(err.Error(), "not a regular file of at most") {
		t.Errorf("got %v", err)
	}
}

// Each folder holds a profile as the release of that format wrote it, and is never rewritten.
func TestReleasedProfilesOpenWhole(t *testing.T) {
	server := Server{
		Fingerprint: "SHA256:pinned", Name: "José",
		Players: map[string]Player{"josé": {Token: "first", Accepted: true, NextToken: "second"}},
	}
	for folder, location := range map[string]Location{
		"format1": {},
		"format2": {MatchID: "k3x9", Server: "den:2048", Plaintext: true, Name: "José"},
	} {
		p := In(filepath.Join("testdata", folder))
		if got, err := p.Server("den:2048"); err != nil || !reflect.DeepEqual(got, server) {
			t.Errorf("%s: the server is %+v, %v", folder, got, err)
		}
		if got, _ := p.Location("k3x9"); got != location {
			t.Errorf("%s: the location is %+v", folder, got)
		}
	}
}
