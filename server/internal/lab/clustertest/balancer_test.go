//go:build cluster && linux

package clustertest

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/store/certs"
)

// startBalancer starts HAProxy as docs/cluster.md sets it up, before the first two servers, with the
// replacements of [fromDocs].
func startBalancer(t *testing.T, c *cluster, oldNew ...string) (addr, fingerprint string) {
	dir := t.TempDir()
	folder := certs.Dir{FS: disk.OS, DataDir: dir}
	fingerprint = certs.Fingerprint(must(certs.SelfSigned(t.Context(), folder, nil, fixture.Quiet)))
	check(folder.Write(t.Context(), "games.pem", append(must(folder.Read(t.Context(), "cert.pem")), must(folder.Read(t.Context(), "key.pem"))...)))

	var plainTCP net.ListenConfig
	plainTCP.SetMultipathTCP(false) // which takes no tcp-ut
	listener := must(plainTCP.Listen(t.Context(), "tcp", "127.0.0.1:0"))
	defer listener.Close()
	socket := must(listener.(*net.TCPListener).File())
	defer socket.Close()
	config := fromDocs(t, "frontend", append(oldNew,
		":443", "fd@3", "/etc/ssl/games.pem", folder.Location("games.pem"), "10.0.0.11:2048", c.servers[0].addr, "10.0.0.12:2048", c.servers[1].addr,
	)...)
	check(os.WriteFile(filepath.Join(dir, "haproxy.cfg"), []byte(config), 0o600))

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

// A caller calls FindMatch on a connection to the balancer, until ctx ends.
type caller func(ctx context.Context, conn net.Conn, token string)

func findOverGRPC(ctx context.Context, conn net.Conn, token string) {
	channel := must(grpc.NewClient("passthrough:///localhost",
		grpc.WithTransportCredentials(credentials.NewTLS(&tls.Config{InsecureSkipVerify: true})),
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return conn, nil })))
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
	_, _ = gamesv1.NewPairingServiceClient(channel).FindMatch(ctx, &gamesv1.FindMatchRequest{Game: "alak"})
}

func findOverConnect(http2 bool) caller {
	return func(ctx context.Context, conn net.Conn, token string) {
		transport := &http.Transport{
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, ForceAttemptHTTP2: http2,
			DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil },
		}
		req := must(http.NewRequestWithContext(ctx, http.MethodPost, "https://localhost/games.v1.PairingService/FindMatch", strings.NewReader(`{"game":"alak"}`)))
		req.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}}
		if resp, err := transport.RoundTrip(req); err == nil {
			resp.Body.Close()
		}
	}
}

// vanish has a connection drop every packet that comes, as if its machine had lost the network.
func vanish(conn net.Conn) {
	check(must(conn.(*net.TCPConn).SyscallConn()).Control(func(fd uintptr) {
		dropAll := unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
		check(unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &dropAll))
	}))
}

func TestAPlayerWhoLeavesBehindTheBalancerStopsWaiting(t *testing.T) {
	c := startCluster(t, "--unlimited", "--trusted-proxy", "127.0.0.1")
	addr, fingerprint := startBalancer(t, c, "clitcpka-idle 15s", "clitcpka-idle 1s", "clitcpka-intvl 5s", "clitcpka-intvl 1s", "tcp-ut 25s", "tcp-ut 2s")
	for protocol, find := range map[string]caller{"gRPC": findOverGRPC, "HTTP1": findOverConnect(false), "HTTP2": findOverConnect(true)} {
		for how, leave := range map[string]func(context.CancelFunc, net.Conn){
			"cancels":  func(cancel context.CancelFunc, _ net.Conn) { cancel() },
			"hangs up": func(_ context.CancelFunc, conn net.Conn) { conn.Close() },
			"vanishes": func(_ context.CancelFunc, conn net.Conn) { vanish(conn) },
		} {
			t.Run(protocol+" "+how, func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				// This comes first, since a connection gets tcp-ut only once HAProxy is running.
				u := register(t, addr, client.WithFingerprint(fingerprint))
				conn := must((&net.Dialer{KeepAlive: -1}).Dial("tcp", addr))
				defer conn.Close()
				go find(ctx, conn, u.token)
				c.awaitWaits(1)
				leave(cancel, conn)
				c.awaitWaits(0)
			})
		}
	}
}
