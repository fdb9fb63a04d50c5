package admin

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// Whoever adds text to a record must say whether it can be a player's ID.
func TestEveryFieldOfTextIsClassified(t *testing.T) {
	others := strings.Fields(`
		Player.name Player.later_names Player.invite_key Player.password_hash Device.label Block.player Block.other
		ContestOpened.title ContestOpened.levels Judging.run_id Program.name Program.student_name Program.student_id
		Program.source Fault.kind Fault.note Fault.note_es Entrant.level Entrant.program Deal.start Setup.game
		Puzzle.level Seat.level Seat.program Created.start Turns.logs Move.notation Move.chance
		ContestOpened.options Created.deal_options`)
	var ids, erased int
	messages := (&stored.Match{}).ProtoReflect().Descriptor().ParentFile().Messages()
	for i := range messages.Len() {
		for fields, j := messages.Get(i).Fields(), 0; j < fields.Len(); j++ {
			field := fields.Get(j)
			if _, found := erasedFields[field.FullName()]; found {
				erased++
			}
			switch isText := field.Kind() == protoreflect.StringKind; {
			case isText && !field.IsList() && idFields[field.FullName()]:
				ids++
			case (isText || field.IsMap()) && !slices.Contains(others, strings.TrimPrefix(string(field.FullName()), "gamesd.record.")):
				t.Errorf("%s belongs in idFields if it is one player's ID, and otherwise in this test", field.FullName())
			}
		}
	}
	if ids != len(idFields) || erased != len(erasedFields) {
		t.Error("a field that is listed is not in record.proto")
	}
}

var anasInvite = players.InviteKey("a code")

// withDeletion adds to the sample that ana, who was renamed and had a password, is deleted.
func withDeletion() []keyed {
	return slices.Concat([]keyed{{anasInvite, &stored.Invite{}}}, sampleRecords(), []keyed{
		{"player/banana", &stored.Player{Name: "banana"}},
		{"player/ana", &stored.Player{Name: "ana", InviteKey: anasInvite, LaterNames: []string{"Anabel"}, PasswordHash: "ana's hash"}},
		{"blocks/ana", &stored.Block{Player: "ana", Other: "ben", Blocked: true}},
		{"blocks/ben", &stored.Block{Player: "ben", Other: "ana", Blocked: true}},
		{"blocks/ben", &stored.Block{Player: "ben", Other: "banana", Blocked: true}},
		{"player/ana", &stored.Player{Name: "ana", InviteKey: anasInvite, Deleted: true}},
		// The operator's rename has lost a race with the deletion.
		{"player/ana", &stored.Player{Name: "ana", InviteKey: anasInvite, Deleted: true, LaterNames: []string{"Anais"}}},
	})
}

// mentionsAna reports whether a file below the directory has her name, in its path or its contents.
func (s sample) mentionsAna(dir string) bool {
	s.Dir = dir
	paths, err := s.filesBelow(".")
	must(s.t, err)
	return slices.ContainsFunc(paths, func(path string) bool {
		text := bytes.ToLower(append(s.read(filepath.Join(dir, path)), path...))
		return bytes.Contains(bytes.ReplaceAll(text, []byte("banana"), nil), []byte("ana"))
	})
}

func TestABackupHasNothingOfADeletedPlayer(t *testing.T) {
	s := newSample(t, 1, withDeletion())
	s.write(savePath, []byte("a save that a crash has left"))
	original := s.dump(s.Dir)
	for _, dest := range []string{"/copy", "/second"} {
		records, _, err := s.Backup(t.Context(), dest)
		must(t, err)
		s.Dir = dest
		s.wantSound()
		if s.mentionsAna(dest) || records != strings.Count(original, "\n") {
			t.Errorf("%s has %d records:\n%s", dest, records, s.dump(dest))
		}
		st, err := s.start(dest)
		must(t, err)
		blocked, _ := st.Blocks.Of("ben")
		if len(st.Invites.Snapshot()) > 0 || !slices.Equal(blocked, []string{"banana"}) || !st.Players.IsDeleted("+1") || st.Players.Len() != 2 {
			t.Errorf("%s holds:\n%s", dest, s.dump(dest))
		}
	}
	if strings.Contains(strings.ReplaceAll(strings.ToLower(original), "banana", ""), "ana") {
		t.Errorf("the dump:\n%s", original)
	}
}

func TestAnInterruptedBackupDoesNotStartWithADeletedName(t *testing.T) {
	throughFaultsOf(t, withDeletion(), func(s sample, plan func()) {
		s.write(savePath, []byte("a save that a crash has left"))
		plan()
		_, _, failure := s.Backup(t.Context(), "/copy")
		s.disk.Reboot()
		if !s.FS.IsDir("/copy/journal") && failure != nil {
			return
		}
		if _, err := s.start("/copy"); err != nil || s.mentionsAna("/copy") {
			t.Errorf("after %v, the start says %v", failure, err)
		}
	})
}

func TestABackupEndsBeforeADeletionThatComesMeanwhile(t *testing.T) {
	s, records := newSample(t, 1, nil), withDeletion()
	growing := func(_ context.Context, visit func(store.Record) error) (journal.ScanResult, error) {
		for _, r := range records {
			data, err := proto.Marshal(r.message)
			must(t, err)
			if err := visit(store.Record{Key: r.key, Data: data}); err != nil {
				return journal.ScanResult{}, err
			}
		}
		result := journal.ScanResult{Records: len(records)}
		records = append(records, keyed{"player/ben", &stored.Player{Name: "ben", Deleted: true}})
		return result, nil
	}
	must(t, writeBackup(s.FS, "/copy", journal.Format(s.FS, s.journalDir()), func(to *journal.Builder) error {
		_, err := copyRecords(t.Context(), growing, to, datadir.Saves{FS: s.FS, DataDir: "/copy"})
		return err
	}))
	if st, err := s.start("/copy"); err != nil || st.Players.IsDeleted("ben") || s.mentionsAna("/copy") {
		t.Errorf("the start says %v, of:\n%s", err, s.dump("/copy"))
	}
}

func TestRepairKeepsADeletedPlayerDeleted(t *testing.T) {
	s := newSample(t, 1, withDeletion()[:len(withDeletion())-1])
	_, _, err := s.Backup(t.Context(), "/copy")
	must(t, err)
	s.corrupt("player/ana", 1)
	data := s.read("/copy/journal/00000001.log")
	data[bytes.Index(data, []byte("player/+1"))-2] ^= 1
	s.write("/copy/journal/00000001.log", data)

	for dir, id := range map[string]string{"/data": "ana", "/copy": "+1"} {
		s.Dir = dir
		said, err := s.repair()
		must(t, err)
		s.wantSound()
		if st, err := s.start(dir); err != nil || !st.Players.IsDeleted(id) || strings.Contains(said, "kept the name") {
			t.Errorf("the start says %v, after:\n%s", err, said)
		}
	}
}

func TestRepairDeletesAgainAPlayerWhoseNameAnotherHasTaken(t *testing.T) {
	s := newSample(t, 1, []keyed{
		{"player/ana", &stored.Player{Name: "ana"}},
		{"player/ana", &stored.Player{Name: "ana", Deleted: true}},
		{"player/ana+2", &stored.Player{Name: "ana+2"}},
	})
	s.corrupt("player/ana", 2)
	_, err := s.repair()
	must(t, err)
	s.wantSound()
	st, err := s.start(s.Dir)
	must(t, err)
	if p, err := st.Players.Find("ana"); err != nil || p.ID != "ana+2" || !st.Players.IsDeleted("ana") {
		t.Errorf("ana is %+v, %v, and the first is deleted: %v", p, err, st.Players.IsDeleted("ana"))
	}
}
