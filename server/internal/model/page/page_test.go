package page

import (
	"errors"
	"testing"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

func FuzzIndex(f *testing.F) {
	for _, token := range []string{"", "0", "200", "+7", "-1", "1e3", "99999999999999999999", "\xff"} {
		f.Add(token)
	}
	f.Fuzz(func(t *testing.T, token string) {
		index, err := Index(token, 3)
		if err != nil {
			if !errors.Is(err, refusal.InvalidRequest) {
				t.Errorf("%q is refused with %v", token, err)
			}
			return
		}
		if again, err := Index(Token(index), 3); index < 0 || again != index || err != nil {
			t.Errorf("%q is %d, whose token is %d, %v", token, index, again, err)
		}
	})
}
