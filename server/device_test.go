package server

import (
	"crypto/rand"
	"strings"
	"sync"
	"testing"
	"time"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/state"
)

const (
	mainToken  = gamesv1.DeviceKind_DEVICE_KIND_MAIN
	ordinary   = gamesv1.DeviceKind_DEVICE_KIND_ORDINARY
	signInLink = gamesv1.DeviceKind_DEVICE_KIND_LINK
	shortLink  = gamesv1.DeviceKind_DEVICE_KIND_SHORT_LINK
)

// addDevice returns a connection with a new token of u's player.
func (r *rig) addDevice(u *user, kind gamesv1.DeviceKind) *user {
	added := r.connect(rand.Text())
	must(u.AddDevice(u.ctx, &gamesv1.AddDeviceRequest{Token: added.token, Kind: kind}))
	return added
}

func (u *user) device() *gamesv1.Device {
	return must(u.GetDevice(u.ctx, &gamesv1.GetDeviceRequest{})).GetDevice()
}

func (u *user) deviceKinds() (kinds []gamesv1.DeviceKind) {
	for _, d := range must(u.ListDevices(u.ctx, &gamesv1.ListDevicesRequest{})).GetDevices() {
		kinds = append(kinds, d.GetKind())
	}
	return kinds
}

func (u *user) removeDevice(other *user) {
	must(u.RemoveDevice(u.ctx, &gamesv1.RemoveDeviceRequest{DeviceId: other.device().GetId()}))
}

// tokenRefusals returns why the server refuses each user's token, or "".
func tokenRefusals(users ...*user) (reasons []string) {
	for _, u := range users {
		reasons = append(reasons, reasonOf(errOf(u.GetDevice(u.ctx, &gamesv1.GetDeviceRequest{}))))
	}
	return reasons
}

func TestADeviceThatIsSignedOutStopsAtOnceAndAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, id := r.duel()
	phone, laptop := r.addDevice(ana, ordinary), r.addDevice(ana, ordinary)
	onMain, onPhone, onLaptop := ana.attach(id, nil), phone.attach(id, nil), laptop.attach(id, nil)

	ben.removeDevice(phone)
	want(t, "after another player's try", tokenRefusals(phone), []string{""})
	laptop.removeDevice(phone)
	wantRefusal(t, errOf(onPhone.Recv()), "INVALID_TOKEN", "signed out")
	wantRefusal(t, errOf(phone.try(id, "resign", 0)), "INVALID_TOKEN")
	laptop.do(id, "0-4")
	want(t, "the others' streams", []int32{onMain.event().GetSequence(), onLaptop.event().GetSequence()}, []int32{3, 3})

	laptop.removeDevice(ana)
	wantRefusal(t, errOf(drain(onMain)), "INVALID_TOKEN")
	r.restart(ana, phone, laptop)
	want(t, "after a restart", tokenRefusals(ana, phone, laptop), []string{"INVALID_TOKEN", "INVALID_TOKEN", ""})
	laptop.removeDevice(laptop)
	want(t, "after it has signed itself out", tokenRefusals(laptop), []string{"INVALID_TOKEN"})
}

func TestANewTokenEndsEveryDevice(t *testing.T) {
	t.Parallel()
	rotate := func(u *user) string {
		req := &gamesv1.RotateTokenRequest{NewToken: rand.Text()}
		must(u.RotateToken(u.ctx, req))
		return must(u.RotateToken(u.ctx, req)).GetToken() // as after a lost reply
	}
	for name, replace := range map[string]func(r *rig, ana, phone *user) string{
		"rotated by the main token": func(_ *rig, ana, _ *user) string { return rotate(ana) },
		"rotated by a device":       func(_ *rig, _, phone *user) string { return rotate(phone) },
		"reset by the operator": func(r *rig, ana, _ *user) string {
			return must(r.operator().ResetToken(ana.ctx, &control.ResetTokenRequest{Name: "ana"})).GetToken()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, Config{})
			ana, _, id := r.duel()
			phone, laptop, link := r.addDevice(ana, ordinary), r.addDevice(ana, ordinary), r.addDevice(ana, signInLink)
			for _, u := range []*user{ana, phone, r.connect("a-token-that-has-ended")} { // none is a retry
				wantRefusal(t, errOf(u.RotateToken(u.ctx, &gamesv1.RotateTokenRequest{NewToken: phone.token})), "INVALID_REQUEST", "in use")
			}
			streams := []session{ana.attach(id, nil), phone.attach(id, nil), laptop.attach(id, nil)}
			renewed := r.connect(replace(r, ana, phone))
			for _, s := range streams {
				wantRefusal(t, errOf(s.Recv()), "INVALID_TOKEN")
			}
			want(t, "the link", tokenRefusals(link), []string{"INVALID_TOKEN"})
			left := []gamesv1.DeviceKind{mainToken}
			if name == "reset by the operator" {
				left = append(left, signInLink) // the one that it makes
			}
			want(t, "what is left", renewed.deviceKinds(), left)
		})
	}
}

func TestABanHoldsForEveryDevice(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.register("ana"), r.register("ben")
	phone, link := r.addDevice(ana, ordinary), r.addDevice(ana, shortLink)
	s := phone.attach(ben.create(&gamesv1.CreateMatchRequest{Game: "2048"}).GetId(), nil)
	r.setBanned("ana", true)
	wantRefusal(t, errOf(s.Recv()), "BANNED")
	want(t, "banned", tokenRefusals(ana, phone, link), []string{"BANNED", "BANNED", "BANNED"})
	r.setBanned("ana", false)
	want(t, "unbanned", tokenRefusals(ana, phone, link), []string{"", "", ""})
}

func TestAddingADevice(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben := r.connect(rand.Text()), r.register("ben")
	for range 2 {
		must(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: "ana", Token: ana.token, DeviceLabel: "Safari, iPhone"}))
		must(ana.AddDevice(ana.ctx, &gamesv1.AddDeviceRequest{Token: "the-token-of-a-bot", Label: "bot"}))
	}
	var listed []any
	for _, d := range must(ana.ListDevices(ana.ctx, &gamesv1.ListDevicesRequest{})).GetDevices() {
		listed = append(listed, d.GetKind(), d.GetLabel(), d.GetCurrent())
	}
	want(t, "the list", listed, []any{ordinary, "Safari, iPhone", true, ordinary, "bot", false})

	for _, req := range []*gamesv1.AddDeviceRequest{
		{}, {Token: "short"}, {Token: ben.token}, {Token: rand.Text(), Kind: mainToken}, {Token: rand.Text(), Kind: 99},
		{Token: rand.Text(), Label: strings.Repeat("é", 41)}, {Token: rand.Text(), Label: "\x1b[2J"},
	} {
		wantRefusal(t, errOf(ana.AddDevice(ana.ctx, req)), "INVALID_REQUEST")
	}
	wantRefusal(t, errOf(ben.Register(ben.ctx, &gamesv1.RegisterRequest{Name: "eve", Token: "the-token-of-a-bot"})), "INVALID_REQUEST", "in use")
}

func TestALinkSignsInOneDevice(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	for _, kind := range []gamesv1.DeviceKind{signInLink, shortLink} {
		link := r.addDevice(ana, kind)
		want(t, "looked at", link.device().GetKind(), kind)
		var racers sync.WaitGroup
		for range 4 {
			racers.Go(func() { _, _ = link.AddDevice(link.ctx, &gamesv1.AddDeviceRequest{Token: rand.Text()}) })
		}
		racers.Wait()
		want(t, "the link", tokenRefusals(link), []string{"INVALID_TOKEN"})
	}
	want(t, "the devices", ana.deviceKinds(), []gamesv1.DeviceKind{mainToken, ordinary, ordinary})

	// As in GAMECLI_TOKEN.
	program := r.addDevice(ana, signInLink)
	program.create(&gamesv1.CreateMatchRequest{Game: "alak"})
	r.addDevice(program, ordinary)
	want(t, "a link that a program has used", program.device().GetKind(), ordinary)
}

func TestAShortLinkOnlySignsInAndLapses(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		link := r.addDevice(ana, shortLink)
		wantRefusal(t, errOf(link.CreateMatch(link.ctx, &gamesv1.CreateMatchRequest{Game: "alak"})), "INVALID_TOKEN", "only signs")
		wantRefusal(t, errOf(link.RotateToken(link.ctx, &gamesv1.RotateTokenRequest{})), "INVALID_TOKEN", "only signs")
		visitor := r.connect("")
		wantRefusal(t, errOf(visitor.Register(visitor.ctx, &gamesv1.RegisterRequest{Name: "ana", Token: link.token})), "INVALID_REQUEST", "in use")
		time.Sleep(10*time.Minute - time.Second)
		want(t, "in time", tokenRefusals(link), []string{""})
		time.Sleep(time.Second)
		wantRefusal(t, errOf(link.AddDevice(link.ctx, &gamesv1.AddDeviceRequest{Token: rand.Text()})), "INVALID_TOKEN", "ten minutes")
		want(t, "the devices", ana.deviceKinds(), []gamesv1.DeviceKind{mainToken})
	})
}

func TestPastTheLimitTheLeastUsedDeviceMakesWay(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		var devices []*user
		for range 19 {
			devices = append(devices, r.addDevice(ana, ordinary))
		}
		time.Sleep(time.Hour)
		devices[0].create(&gamesv1.CreateMatchRequest{Game: "alak"})
		stored := r.server.backend.State.Players.ByID("ana").Version
		devices[0].device()
		want(t, "records within the hour", r.server.backend.State.Players.ByID("ana").Version, stored)

		link := r.addDevice(ana, signInLink)
		r.addDevice(r.addDevice(ana, signInLink), ordinary)
		r.addDevice(ana, ordinary)
		want(t, "who is left", tokenRefusals(ana, link, devices[0], devices[1], devices[2]), []string{"", "INVALID_TOKEN", "", "INVALID_TOKEN", ""})
		want(t, "devices", len(ana.deviceKinds()), 21)

		for range 250 {
			_, _ = ana.AddDevice(ana.ctx, &gamesv1.AddDeviceRequest{Token: rand.Text()})
		}
		wantRefusal(t, errOf(ana.AddDevice(ana.ctx, &gamesv1.AddDeviceRequest{Token: rand.Text()})), "LIMIT_EXCEEDED", "250 new devices")
	})
}

func TestACheckpointKeepsTheDevices(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	devices := []*user{r.addDevice(ana, ordinary), r.addDevice(ana, signInLink), r.addDevice(ana, shortLink)}
	devices[0].removeDevice(ana)
	live, restored := r.server.backend.State.Players, state.New().Players
	restored.Restore(live.Snapshot())
	want(t, "the main token", restored.ByToken(ana.token) == nil, true)
	for _, u := range devices {
		got, wanted := restored.ByToken(u.token), live.ByToken(u.token)
		want(t, "a device", []any{got.Kind, got.AddTime, got.UseTime, got.Err()}, []any{wanted.Kind, wanted.AddTime, wanted.UseTime, nil})
	}
}
