package players

import (
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/stored"
)

func TestANameThatIsRegisteredAgainGetsANewIDKeyAndFolder(t *testing.T) {
	// The last has Arabic digits, which a name may not mix with those of the number.
	for _, names := range [][]string{{"ana", "ANA", "ana"}, {"weiß", "WEISS"}, {"علي١", "علي١"}} {
		var r Registry
		folders := map[string]bool{}
		for _, name := range names {
			key, record := r.NewRecord(name)
			r.Apply(key, 1, record)
			p, err := r.Find(name)
			if err != nil || p.Name != name || len(p.FormerNames()) > 0 || folders[withName(p.ID, Folded)] || key != keyPrefix+Canonical(name)+p.ID[len(name):] {
				t.Fatalf("%s is registered as %+v (%v)", name, p, err)
			}
			folders[withName(p.ID, Folded)] = true
			r.Apply(key, 2, DeletedRecord(record))

			snapshot := r.Snapshot()
			r = Registry{}
			r.Restore(snapshot)
			if _, err := r.Find(name); err == nil || r.Len() > 0 || r.Name(p.ID) != "(deleted)" {
				t.Fatalf("%s is left after the deletion", name)
			}
		}
	}
}

func TestAChangeThatFollowsADeletionGivesNothingBack(t *testing.T) {
	var r Registry
	hash := HashToken("a token")
	r.Apply(Key("ana"), 1, &stored.Player{Name: "ana", Deleted: true, TokenHash: hash[:], LaterNames: []string{"eve"}, PasswordHash: "a hash"})
	if _, err := r.Find("eve"); err == nil || r.ByToken("a token") != nil || r.ByID("ana").PasswordHash != "" {
		t.Errorf("ana is %+v", r.ByID("ana"))
	}
}
