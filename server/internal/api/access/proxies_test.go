package access

import (
	"net/netip"
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

var (
	proxies = Proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	proxy   = address("10.0.0.1")
)

func TestTheOriginIsTheLastHopThatIsNoProxy(t *testing.T) {
	for _, row := range []struct {
		peer    string
		headers []string
		want    string
	}{
		{"192.0.2.1", []string{"192.0.2.9"}, "@192.0.2.1"},
		{"10.0.0.1", nil, "@10.0.0.1"},
		{"10.0.0.1", []string{"192.0.2.9"}, "@192.0.2.9"},
		{"::1", []string{"192.0.2.8, 192.0.2.9 ,10.0.0.2"}, "@192.0.2.9"},
		{"10.0.0.1", []string{"192.0.2.8", "192.0.2.9:4711", "::ffff:10.0.0.2"}, "@192.0.2.9"},
		{"10.0.0.1", []string{"[2001:db8::7]:443"}, "@2001:db8::"},
		{"10.0.0.1", []string{"10.0.0.3, 10.0.0.2"}, "@10.0.0.3"},
		{"10.0.0.1", []string{"192.0.2.9, unknown"}, "@10.0.0.1"},
	} {
		fixture.Want(t, "the origin through "+row.peer, addressKey(proxies.Origin(address(row.peer), row.headers)), row.want)
	}
}

func FuzzOrigin(f *testing.F) {
	for _, seed := range []string{"", ",", "10.0.0.2, [::1]:1", "fe80::1%a,b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, forged string) {
		fixture.Want(t, "from a stranger", addressKey(proxies.Origin(home, []string{forged})), addressKey(home))
		fixture.Want(t, "through a proxy", addressKey(proxies.Origin(proxy, []string{forged + ", 192.0.2.1"})), addressKey(home))
		fixture.Want(t, "there is an origin", proxies.Origin(proxy, []string{forged}) != nil, true)
	})
}
