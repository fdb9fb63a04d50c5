package contest

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

func TestAContestHasBoundedSize(t *testing.T) {
	comeAndGone := open(t, Request{Game: "alak"})
	for _, name := range numbered(maxFormer) {
		comeAndGone.do(comeAndGone.Join(name, false))
		comeAndGone.do(comeAndGone.Leave(name))
	}
	for name, r := range map[string]*rig{
		"entrants": open(t, Request{Game: "alak"}, numbered(maxEntrants)...),
		"games":    open(t, Request{Game: "alak", Deals: maxDeals}, numbered(45)...),
		"former":   comeAndGone,
	} {
		if _, err := r.Join("late", false); !errors.Is(err, refusal.LimitExceeded) {
			t.Errorf("too many %s: got %v", name, err)
		}
	}
}

func FuzzParseID(f *testing.F) {
	f.Add(" O123456789 ")
	f.Add("contest/0123456789")
	f.Fuzz(func(t *testing.T, text string) {
		if id, err := ParseID(text); err == nil {
			fromKey, _ := IDFromKey(id.Key())
			want(t, "the id of its key", fromKey, id)
		}
	})
}
