//go:build cluster && linux

package clustertest

import (
	"context"
	"fmt"
	"regexp"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestTwoPlayersAndAWatcherOnThreeServersGetEveryEventOnce(t *testing.T) {
	c := startCluster(t)
	load := startTraffic(t, c.addresses)
	ana, ben, watcher := register(t, c.servers[0].addr), register(t, c.servers[1].addr), connect(t, c.servers[2].addr, "")
	id := ana.create(diamantes(14, "anyone", 0))

	var all errgroup.Group
	seen := make([][]string, 3)
	for i, u := range []user{ana, ben, watcher} {
		all.Go(func() error {
			events, err := allEvents(u, id)
			for _, e := range events {
				seen[i] = append(seen[i], fmt.Sprint(e.GetTime().AsTime(), e.GetMoved().GetMove().GetNotation(), e.GetEnded().GetOutcome().GetReason()))
			}
			return err
		})
	}
	check(ben.join(id))
	for _, u := range []user{ana, ben} {
		all.Go(func() error { return playOut(u.ctx, u, id, func(acknowledgedMove) {}) })
	}
	fixture.WantError(t, all.Wait(), nil)
	fixture.Want(t, "events", len(seen[0]), int(watcher.get(id).GetSequence()))
	fixture.Want(t, "what ben saw", seen[1], seen[0])
	fixture.Want(t, "what the watcher saw", seen[2], seen[0])
	load.finish()
}

func TestABanOrANewTokenEndsStreamsOnEveryServer(t *testing.T) {
	c, proxies := startBehindProxies(t, nil)
	proxies[1].set(func() { proxies[1].delay = 50 * time.Millisecond }) // so that it hears last
	for reason, revoke := range map[gamesv1.ErrorReason]func(user){
		gamesv1.ErrorReason_ERROR_REASON_BANNED:        func(u user) { wantPhrases(t, c.command("ban", u.name), "2 matches ended") },
		gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN: func(u user) { must(u.Players.RotateToken(u.ctx, &gamesv1.RotateTokenRequest{})) },
	} {
		owner := register(t, c.servers[0].addr)
		var sessions []*client.Session
		for _, s := range c.servers[1:] {
			sessions = append(sessions, must(connect(t, s.addr, owner.token).Play(owner.ctx, &gamesv1.Attach{MatchId: owner.create(diamantes(4, "me", 0))})))
		}
		revoke(owner)
		_, err := sessions[0].Act(owner.ctx, move("4,1", 1))
		wantReason(t, err, reason)
		_, err = sessions[1].Next(owner.ctx)
		wantReason(t, err, reason)
		fixture.Want(t, "moves", connect(t, c.servers[0].addr, "").get(sessions[0].Match().GetId()).GetMoveCount(), 0)
	}
}

func TestALinkSignsInOneDeviceAmongServersAndItsSignOutHoldsOnAll(t *testing.T) {
	c := startCluster(t)
	ana, link := register(t, c.servers[0].addr), client.NewToken()
	must(ana.Players.AddDevice(ana.ctx, &gamesv1.AddDeviceRequest{Token: link, Kind: gamesv1.DeviceKind_DEVICE_KIND_LINK}))
	var racers errgroup.Group
	tokens := map[string]string{} // by label
	for _, s := range c.servers {
		u, req := connect(t, s.addr, link), &gamesv1.AddDeviceRequest{Token: client.NewToken(), Label: s.addr}
		tokens[req.GetLabel()] = req.GetToken()
		racers.Go(func() error {
			_, err := u.Players.AddDevice(u.ctx, req)
			return err
		})
	}
	wantReason(t, racers.Wait(), gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN)
	devices := must(ana.Players.ListDevices(ana.ctx, &gamesv1.ListDevicesRequest{})).GetDevices()
	fixture.Want(t, "tokens, with the main one", len(devices), 2)

	phone := connect(t, c.servers[1].addr, tokens[devices[1].GetLabel()])
	session := must(phone.Play(phone.ctx, &gamesv1.Attach{MatchId: ana.create(diamantes(4, "me", 0))}))
	must(ana.Players.RemoveDevice(ana.ctx, &gamesv1.RemoveDeviceRequest{DeviceId: devices[1].GetId()}))
	_, err := session.Act(phone.ctx, move("4,1", 1))
	wantReason(t, err, gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN)
}

func TestASaveLoadsOnAnotherServer(t *testing.T) {
	c := startCluster(t)
	ana := register(t, c.servers[0].addr)
	id := ana.create(diamantes(6, "me", 0))
	check(ana.act(id, move("6,1", 1)))
	saved := must(ana.Matches.SaveMatch(ana.ctx, &gamesv1.SaveMatchRequest{MatchId: id})).GetMatch()
	check(ana.act(id, move("6,6", 2)))
	loaded := must(connect(t, c.servers[1].addr, ana.token).Matches.LoadMatch(ana.ctx, &gamesv1.LoadMatchRequest{Game: "diamantes"})).GetMatch()
	fixture.Want(t, "the position", loaded.GetPosition(), saved.GetPosition())
}

func TestAllServersHaveOneCertificate(t *testing.T) {
	c := startCluster(t, "--tls-name", "games.example.org")
	fingerprint := regexp.MustCompile(`fingerprint=(\S+)`).FindStringSubmatch(c.servers[0].output())[1]
	for _, s := range c.servers {
		fixture.Want(t, "the fingerprint", connect(t, s.addr, "", client.WithFingerprint(fingerprint)).Certificate().Fingerprint, fingerprint)
	}

	refuse(t, []string{"--store", c.url, "--listen", "127.0.0.1:0", "--tls-name", "other.example.org"}, "the same names")

	// gamecli keeps one pin and one token for them all.
	data := t.TempDir()
	gamecli().run(t, "--data", data, "--server", c.addresses(0), "--fingerprint", fingerprint, "--name", "ana", "new", "alak", "vs", "me")
	c.servers[0].kill()
	wantPhrases(t, gamecli().run(t, "--data", data, "--server", c.addresses(2), "--name", "ana", "--json", "matches"), `"game":"alak"`)
	wantPhrases(t, gamecli().run(t, "--data", data, "--server", c.addresses(0), "--name", "ana", "0-4"), "0-4")
}

// A search is a call of FindMatch that is under way.
type search struct {
	cancel context.CancelFunc
	done   chan struct{}
	id     string
	err    error
}

func (u user) find(clock time.Duration) *search {
	ctx, cancel := context.WithCancel(u.ctx)
	s := &search{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		resp, err := u.Pairing.FindMatch(ctx, &gamesv1.FindMatchRequest{Game: "alak", Clock: durationpb.New(clock)})
		s.id, s.err = resp.GetMatch().GetId(), err
	}()
	return s
}

func (s *search) result() (id string, err error) {
	<-s.done
	return s.id, s.err
}

// awaitWaits returns once the servers' heartbeats announce so many waits.
func (c *cluster) awaitWaits(count int) {
	ctx, cancel := context.WithTimeout(c.t.Context(), waitLimit)
	defer cancel()
	conn := must(pgx.Connect(ctx, c.url))
	defer conn.Close(ctx)
	// The database tells of no heartbeat, so this polls.
	for announced := -1; announced != count; time.Sleep(10 * time.Millisecond) {
		check(conn.QueryRow(ctx, `SELECT coalesce(sum(jsonb_array_length(waits)), 0) FROM gamesd.servers`).Scan(&announced))
	}
}

func TestPairingAcrossServers(t *testing.T) {
	c := startCluster(t)
	ana, ben, cho := register(t, c.addresses(0)), register(t, c.servers[1].addr), register(t, c.servers[2].addr)
	wantPaired := func(what string, a, b *search) {
		t.Helper()
		fixture.Want(t, what, must(a.result()), must(b.result()))
		c.awaitWaits(0)
	}

	left := cho.find(time.Hour)
	c.awaitWaits(1)
	left.cancel()
	c.awaitWaits(0)
	wantPaired("after another has left", ana.find(time.Hour), ben.find(time.Hour))

	replaced := ana.find(time.Minute)
	c.awaitWaits(1)
	again := connect(t, c.servers[1].addr, ana.token).find(time.Hour)
	_, err := replaced.result()
	wantReason(t, err, gamesv1.ErrorReason_ERROR_REASON_NOT_ALLOWED)
	wantPaired("the later wait", again, cho.find(time.Hour))

	must(ben.Blocks.BlockPlayer(ben.ctx, &gamesv1.BlockPlayerRequest{Name: ana.name}))
	first, blocking := ana.find(time.Hour), ben.find(time.Hour)
	c.awaitWaits(2)
	blocking.cancel()
	c.awaitWaits(1)
	c.servers[0].kill()
	wantPaired("past a block, and a server's death", first, cho.find(time.Hour))
}

func TestAStreamThatWasOpenedEarlierAttachesToTheNewest(t *testing.T) {
	c, proxies := startBehindProxies(t, nil)
	ana := register(t, c.servers[0].addr)
	elsewhere := connect(t, c.servers[1].addr, ana.token)
	id := ana.create(diamantes(6, "me", 0))
	proxies[1].set(func() { proxies[1].delay = 50 * time.Millisecond })
	stream := must(elsewhere.Matches.Play(ana.ctx))
	elsewhere.get(id) // by now the stream has been admitted
	check(ana.act(id, move("6,1", 1)))
	check(stream.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Attach{Attach: &gamesv1.Attach{MatchId: id}}}))
	fixture.Want(t, "the sequence", must(stream.Recv()).GetMatch().GetSequence(), 2)
}
