package connection

import (
	"testing"

	"github.com/gamesd/gamesd/client"
)

func TestLinks(t *testing.T) {
	certificate := &client.Certificate{}
	invited := NewPage("den:2048", nil)
	invited.InviteCode = "a b+c&ñ#"
	for _, c := range [][2]string{
		{NewPage("den:80", nil).MatchLink("x"), "http://den/m/x"},
		{NewPage("den:443", nil).MatchLink("x"), "http://den:443/m/x"},
		{NewPage("den:443", certificate).ContestLink("x"), "https://den/c/x"},
		{NewPage("den:80", certificate).MatchLink("x"), "https://den:80/m/x"},
		{NewPage("[2001:db8::80]:8080", nil).MatchLink("x"), "http://[2001:db8::80]:8080/m/x"},
		{NewPage("[2001:db8::80]:80", nil).MatchLink("\x1b?"), "http://[2001:db8::80]/m/%1B%3F"},
		{invited.MatchLink("x"), "http://den:2048/m/x#invite=a%20b%2Bc%26%C3%B1%23"},
		{invited.SignInLink("a/b="), "http://den:2048/#token=a%2Fb%3D"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
