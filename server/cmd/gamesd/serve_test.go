package main

import (
	"net"
	"testing"
)

func TestTLSIsOnBeyondLoopbackUnlessRefused(t *testing.T) {
	for _, c := range []struct {
		ip      string
		options serveOptions
		want    bool
	}{
		{"127.0.0.1", serveOptions{}, false},
		{"::1", serveOptions{}, false},
		{"::", serveOptions{}, true},
		{"192.0.2.7", serveOptions{}, true},
		{"::", serveOptions{plaintext: true}, false},
		{"127.0.0.1", serveOptions{tlsCert: "cert.pem"}, true},
	} {
		if got := c.options.wantsTLS(&net.TCPAddr{IP: net.ParseIP(c.ip)}); got != c.want {
			t.Errorf("on %s with %+v: got %v", c.ip, c.options, got)
		}
	}
}
