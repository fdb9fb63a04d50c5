package main

import (
	"net"
	"os"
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

func TestThePagesAddressIsTheOneToGiveOthers(t *testing.T) {
	host, _ := os.Hostname()
	for _, c := range []struct {
		ip      string
		options serveOptions
		names   []string
		want    string
	}{
		{"127.0.0.1", serveOptions{listen: "localhost:0"}, nil, "http://localhost:2048/"},
		{"::1", serveOptions{listen: "[::1]:2048"}, nil, "http://[::1]:2048/"},
		{"::", serveOptions{listen: ":2048", plaintext: true}, nil, "http://" + host + ":2048/"},
		{"::", serveOptions{listen: ":2048"}, []string{"*.example.org", "example.org"}, "https://example.org:2048/"},
		{"::", serveOptions{listen: ":2048", acmeDomain: "example.org"}, nil, "https://example.org/"},
	} {
		if got := c.options.pageAddress(&net.TCPAddr{IP: net.ParseIP(c.ip), Port: 2048}, c.names); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
