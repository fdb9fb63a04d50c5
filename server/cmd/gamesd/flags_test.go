package main

import (
	"slices"
	"strings"
	"testing"
)

func TestAProxyIsAnAddressOrARange(t *testing.T) {
	var n networks
	for _, list := range []string{"127.0.0.1, ::1", "10.0.0.0/8", "::ffff:192.0.2.1"} {
		if err := n.Set(list); err != nil {
			t.Fatal(err)
		}
	}
	if got := n.String(); got != "127.0.0.1/32 ::1/128 10.0.0.0/8 192.0.2.1/32" {
		t.Errorf("got %s", got)
	}
}

func FuzzNetworks(f *testing.F) {
	for _, seed := range []string{"", "127.0.0.1,fe80::1%lo", "10.1.2.3/8", "::ffff:10.0.0.0/104"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, list string) {
		var first, second networks
		if first.Set(list) != nil {
			return
		}
		if err := second.Set(strings.ReplaceAll(first.String(), " ", ",")); err != nil || !slices.Equal(first, second) {
			t.Errorf("%q gives %v, and that gives %v (%v)", list, first, second, err)
		}
	})
}
