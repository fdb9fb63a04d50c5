package connection

import (
	"testing"

	"github.com/gamesd/gamesd/client"
)

// links has the zero Link for a text that is refused.
var links = map[string]Link{
	"http://den:2048/m/k7m2qx9abc":                       {MatchLink, "k7m2qx9abc", "den:2048", ""},
	"http://den/m/K7/":                                   {MatchLink, "K7", "den:80", ""},
	"HTTPS://Den.example/c/k7?from=mail#invite=a+%26%20": {ContestLink, "k7", "den.example:443", "a & "},
	"https://[::1]:9/m/k7#token=secret":                  {MatchLink, "k7", "[::1]:9", ""},
	"https://den/m/k7#invite=%":                          {MatchLink, "k7", "den:443", ""},
	"https://den/#token=secret":                          {},
	"https://den/p/ana":                                  {},
	"https://den/m/":                                     {},
	"https://den/m/k7/more":                              {},
	"https:///m/k7":                                      {},
	"https://den:0/m/k7":                                 {},
	"https://den,other/m/k7":                             {},
	"https://den@other/m/k7":                             {},
	"ftp://den/m/k7":                                     {},
	"k7m2qx9abc":                                         {},
}

func TestParseLink(t *testing.T) {
	for text, want := range links {
		if got, err := ParseLink(text); got != want || (err == nil) != (want != Link{}) {
			t.Errorf("ParseLink(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
}

// A link that is accepted names one server, and means the same once a Page has written it again.
func FuzzParseLink(f *testing.F) {
	for text := range links {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		link, err := ParseLink(text)
		if err != nil {
			return
		}
		if servers, err := client.ParseAddresses(link.Server); err != nil || len(servers) != 1 || servers[0] != link.Server {
			t.Fatalf("%q names the servers %q: %v", text, servers, err)
		}
		page := NewPage(link.Server, nil)
		page.InviteCode = link.InviteCode
		written := page.MatchLink(link.ID)
		if link.Kind == ContestLink {
			written = page.ContestLink(link.ID)
		}
		if again, err := ParseLink(written); again != link {
			t.Fatalf("%q is %+v, but written as %q it is %+v: %v", text, link, written, again, err)
		}
	})
}
