package browser

import (
	"net"
	"testing"
)

func TestListenFallsBackOnlyFromTheDefaultPort(t *testing.T) {
	// If this fails, another program has the port, which does as well.
	if first, err := listenOn(defaultPort); err == nil {
		defer first.Close()
	}
	second, err := listen(nil)
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	address := second.Addr().(*net.TCPAddr)
	if address.Port == defaultPort || !address.IP.IsLoopback() {
		t.Errorf("it listens on %v", address)
	}
	if third, err := listen(new(uint16(address.Port))); err == nil {
		third.Close()
		t.Errorf("asked for %v, it listens on %v", address, third.Addr())
	}
}
