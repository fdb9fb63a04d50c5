//go:build cluster && linux

package clustertest

import (
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/store/certs"
	"github.com/gamesd/gamesd/server/internal/store/disk"
)

// startBalancer starts HAProxy as docs/cluster.md sets it up, before the first two servers.
func startBalancer(t *testing.T, c *cluster) (addr, fingerprint string) {
	dir := t.TempDir()
	folder := certs.Dir{FS: disk.OS, DataDir: dir}
	fingerprint = certs.Fingerprint(must(certs.SelfSigned(t.Context(), folder, nil, fixture.Quiet)))
	check(folder.Write(t.Context(), "games.pem", append(must(folder.Read(t.Context(), "cert.pem")), must(folder.Read(t.Context(), "key.pem"))...)))

	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	socket := must(listener.(*net.TCPListener).File())
	defer socket.Close()
	config := regexp.MustCompile("(?s)```haproxy\n(.*?)```").FindSubmatch(must(os.ReadFile(root + "/docs/cluster.md")))[1]
	config = []byte(strings.NewReplacer(
		":443", "fd@3", "/etc/ssl/games.pem", folder.Location("games.pem"), "10.0.0.11:2048", c.servers[0].addr, "10.0.0.12:2048", c.servers[1].addr,
	).Replace(string(config)))
	check(os.WriteFile(filepath.Join(dir, "haproxy.cfg"), config, 0o600))

	cmd := program("haproxy").command(t, "-f", filepath.Join(dir, "haproxy.cfg"))
	cmd.ExtraFiles, cmd.Stderr = []*os.File{socket}, t.Output()
	check(cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	return listener.Addr().String(), fingerprint
}

func TestPlayGoesOnBehindTheBalancerOfTheDocs(t *testing.T) {
	c := startCluster(t, "--unlimited", "--trusted-proxy", "127.0.0.1")
	c.servers[2].stop()
	addr, fingerprint := startBalancer(t, c)
	load := startTraffic(t, func(int) string { return addr }, client.WithFingerprint(fingerprint))
	browser := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, ForceAttemptHTTP2: true}}
	wantPage := func() {
		load.awaitMoves()
		resp := must(browser.Get("https://" + addr + "/"))
		defer resp.Body.Close()
		wantPhrases(t, string(must(io.ReadAll(resp.Body))), "app.js")
	}
	wantPage()
	c.servers[0].signal(syscall.SIGSTOP)
	wantPage()
	c.servers[0].signal(syscall.SIGCONT)
	c.servers[1].kill()
	wantPage()
	c.servers[1].start()
	c.servers[0].stop()
	load.finish()
}
