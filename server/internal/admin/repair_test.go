package admin

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/state/scores"
)

func TestRepairSaysWhatEachLostRecordCosts(t *testing.T) {
	for _, c := range []struct {
		key     string
		version byte
		kept    int
		wins    int32
		says    string
	}{
		{"server/identity", 1, 10, 1, "seems to be lost: the server makes a new key"},
		{"player/ana", 1, 10, 1, "is lost: a later one replaces it"},
		{"player/ana", 2, 10, 1, "seems to be lost: the tokens, name and ban are as they were before it"},
		{"player/ben", 1, 11, 1, "seems to be lost: the player's token no longer works"},
		{finished, 1, 8, 1, "is lost: the match keeps its result and scores"},
		{finished, 2, 9, 1, "is lost: the match keeps its result and scores"},
		{finished, 3, 10, 1, "is lost: the match keeps its result and scores"},
		{finished, 4, 10, 0, "seems to be lost: the match goes back to before it"},
		{live, 1, 8, 1, "is lost: the match is gone"},
		{live, 2, 9, 1, "is lost: the match goes back to before it, without 1 record that followed"},
		{live, 3, 10, 1, "seems to be lost: the match goes back to before it"},
	} {
		t.Run(fmt.Sprint(c.key, " ", c.version), func(t *testing.T) {
			s := newSample(t, 1, sampleRecords())
			s.corrupt(c.key, c.version)
			original := s.read(segment)
			said, err := s.repair()
			must(t, err)
			want := fmt.Sprintf("record %d of %s %s", c.version, c.key, c.says)
			if !strings.Contains(said, want) || strings.Count(said, " lost: ") != 1 {
				t.Errorf("repair said:\n%swant: %s", said, want)
			}
			if !bytes.Equal(s.read("/data/journal.damaged-1/00000001.log"), original) ||
				!bytes.Contains(s.read("/data/journal.damaged-1/"+findingsName), []byte(want)) {
				t.Error("the originals or the findings are not set aside")
			}
			s.wantSound()
			if kept := strings.Count(s.dump(s.Dir), "\n"); kept != c.kept {
				t.Errorf("%d records are kept, want %d", kept, c.kept)
			}
			l, err := s.start(s.Dir)
			must(t, err)
			if wins := l.Scores.Get(scores.Key{Player: "ana", Game: "alak"})[scores.First].Wins; wins != c.wins {
				t.Errorf("ana has %d wins, want %d", wins, c.wins)
			}
		})
	}
}

func TestInterruptedRepairCanBeRunAgain(t *testing.T) {
	whole := newSample(t, 1, sampleRecords())
	whole.corrupt(live, 2)
	_, err := whole.repair()
	must(t, err)
	want := whole.dump(whole.Dir)

	throughFaults(t, func(s sample, plan func()) {
		s.corrupt(live, 2)
		original := s.read(segment)
		plan()
		_, failure := s.repair()
		s.disk.Reboot()
		if _, err := s.start(s.Dir); err == nil && s.dump(s.Dir) != want || err != nil && failure == nil {
			t.Errorf("after %v, a server starts with %v", failure, err)
		}
		_, err := s.repair()
		must(t, err)
		if got := s.dump(s.Dir); got != want || !bytes.Equal(s.read("/data/journal.damaged-1/00000001.log"), original) {
			t.Errorf("the originals have changed, or the journal is wrong:\n%s", got)
		}
	})
}

func TestRepairLeavesAWholeJournalAlone(t *testing.T) {
	records := sampleRecords()
	records[5].message.(*stored.Match).GetMoved().Notation = "0-5"
	s := newSample(t, 1, records)
	s.write("/data/journal/checkpoint", []byte("rubbish"))
	s.write(savePath, []byte("rubbish"))
	original := s.read(segment)
	said, err := s.repair()
	must(t, err)
	for _, want := range []string{"checkpoint is damaged at offset 0", "tablero.dat is damaged", finished + " does not replay"} {
		if !strings.Contains(said, want) {
			t.Errorf("repair said:\n%swant: %s", said, want)
		}
	}
	if !bytes.Equal(s.read(segment), original) || string(s.read(savePath+".damaged-1")) != "rubbish" {
		t.Error("the journal has changed, or the save is not set aside")
	}
	c, err := s.Check(t.Context())
	must(t, err)
	if c.Repairable() || len(c.Damage()) != 1 {
		t.Errorf("check finds %q, want only the match", c.Damage())
	}
}

func TestRepairDropsARecordThatStopsTheStart(t *testing.T) {
	s := newSample(t, 1, append(sampleRecords(), keyed{"of/no-known-kind", &stored.Move{}}))
	if _, err := s.start(s.Dir); err == nil || !strings.Contains(err.Error(), "gamesd repair") {
		t.Fatalf("the start: %v", err)
	}
	_, err := s.repair()
	must(t, err)
	_, err = s.start(s.Dir)
	must(t, err)
}

func TestRepairKeepsOnlyNamesThatAStrangerCouldTake(t *testing.T) {
	s := newSample(t, 1, append(sampleRecords(), keyed{"player/ben", &stored.Player{Name: "ben", LaterNames: []string{"Benjamín"}}}))
	for _, folder := range []string{"benjamín", "@eaDir"} {
		s.write("/data/players/"+folder+"/alak/score.dat", nil)
	}
	s.wantSound()
	s.write("/data/players/eve/alak/score.dat", nil)
	said, err := s.repair()
	must(t, err)
	if strings.Count(said, "kept the name") != 1 || !strings.Contains(said, "reset-token eve") || strings.Contains(said, "what is gone") {
		t.Errorf("repair said:\n%s", said)
	}
}

func TestRepairEndsTheRefusalOfAStoreWithNothingLeft(t *testing.T) {
	s := newSample(t, 1, nil)
	s.Dir = "/bare"
	s.write("/bare/players/notes.txt", nil)
	if _, err := s.start(s.Dir); err == nil {
		t.Fatal("a server starts with no journal")
	}
	_, err := s.repair()
	must(t, err)
	_, err = s.start(s.Dir)
	must(t, err)
}
