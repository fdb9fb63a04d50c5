package flags

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/client/internal/failure"
)

var clocks = map[string]string{
	"30s": "30s each", "+30s": "30s each", "2D": "48h0m0s each",
	"5m+3s": "5m0s and 3s", "5m+0s": "5m0s and 0s", "1d + 1h30m": "24h0m0s and 1h30m0s",
	"5+3": "such as 5m+3s", "5m+3": "both with their units", "5m+": "units", "0s+3s": "units", "5m+-1d": "units", "5m+3s+1s": "units",
	"30": "with its unit", "0s": "with its unit", "-1d": "with its unit",
}

func TestClock(t *testing.T) {
	for text, want := range clocks {
		var got string
		switch perMove, bank, err := (Values{{Name: "clock", Text: text}}).Clock(); {
		case err != nil:
			got = err.Error()
		case bank != nil:
			got = fmt.Sprint(bank.GetInitial().AsDuration(), " and ", bank.GetIncrement().AsDuration())
		default:
			got = fmt.Sprint(perMove.AsDuration(), " each")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func FuzzClock(f *testing.F) {
	for text := range clocks {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		perMove, bank, err := Values{{Name: "clock", Text: text}}.Clock()
		isPerMove := perMove.AsDuration() > 0 && bank == nil
		isBank := perMove == nil && bank.GetInitial().AsDuration() > 0 && bank.GetIncrement().AsDuration() >= 0
		if !failure.IsUsage(err) && !isPerMove && !isBank && strings.TrimSpace(text) != "" {
			t.Errorf("%q gives %v, %v and %v", text, perMove, bank, err)
		}
	})
}
