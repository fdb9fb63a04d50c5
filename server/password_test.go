package server

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/metadata"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/api/control"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/play/accounts"
)

const oldPassword, newPassword = "correct horse", "battery staple"

// changePassword returns how many devices ended.
func (u *user) changePassword(password string) int32 {
	return must(u.SetPassword(u.ctx, &gamesv1.SetPasswordRequest{Password: password})).GetEndedDevices()
}

func (u *user) trySetPassword(password string) error {
	return errOf(u.SetPassword(u.ctx, &gamesv1.SetPasswordRequest{Password: password}))
}

func (u *user) hasPassword() bool {
	return must(u.GetDevice(u.ctx, &gamesv1.GetDeviceRequest{})).GetHasPassword()
}

func (u *user) trySignIn(name, password string) error {
	return errOf(u.SignIn(u.ctx, &gamesv1.SignInRequest{Name: name, Password: password}))
}

// signInWith returns a connection with the token that the password gets.
func (r *rig) signInWith(name, password string) *user {
	return r.connect(must(r.connect("").SignIn(r.t.Context(), &gamesv1.SignInRequest{Name: name, Password: password})).GetToken())
}

// behindProxy is the configuration that visitorAt needs.
var behindProxy = Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}}

func (r *rig) visitorAt(address string) *user {
	u := r.connect("")
	u.ctx = metadata.AppendToOutgoingContext(u.ctx, access.ForwardedFor, address)
	return u
}

func TestAPlayerComesBackWithANameAndAPassword(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{InviteCode: "club"})
	ana := r.connect(rand.Text())
	must(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: "Ana", Token: ana.token, InviteCode: "club"}))
	laptop := r.addDevice(ana, ordinary)
	want(t, "before", ana.hasPassword(), false)
	want(t, "devices that the first password ends", ana.changePassword("contraseña 12"), 0)
	want(t, "after", laptop.hasPassword(), true)

	r.restart(ana)
	phone := r.connect(rand.Text()) // it sends a token that is not valid yet
	for range 2 {
		// With the tilde apart, a no-break space and wide digits.
		resp := must(phone.SignIn(phone.ctx, &gamesv1.SignInRequest{Name: " ANA", Password: "contrasen\u0303a\u00a0１２", Token: phone.token, DeviceLabel: "Safari"}))
		want(t, "the reply", []string{resp.GetPlayer().GetName(), resp.GetToken()}, []string{"Ana", phone.token})
	}
	want(t, "the label", phone.device().GetLabel(), "Safari")
	want(t, "the devices", ana.deviceKinds(), []gamesv1.DeviceKind{mainToken, ordinary, ordinary})
}

func TestSigningInIsRefused(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, ben, visitor := r.register("ana"), r.register("ben"), r.connect("")
	ana.changePassword(oldPassword)
	for _, try := range [][2]string{{"ana", "Correct horse"}, {"ana", strings.Repeat("x", 1<<16)}, {"ben", ""}, {"nobody", oldPassword}} {
		wantRefusal(t, visitor.trySignIn(try[0], try[1]), "WRONG_PASSWORD", "check both", "whoever runs the server")
	}
	for _, req := range []*gamesv1.SignInRequest{{Token: "short"}, {Token: ben.token}, {DeviceLabel: "\x1b[2J"}} {
		req.Name, req.Password = "ana", oldPassword
		wantRefusal(t, errOf(visitor.SignIn(visitor.ctx, req)), "INVALID_REQUEST")
	}
	r.setBanned("ana", true)
	wantRefusal(t, ana.trySignIn("ana", newPassword), "WRONG_PASSWORD")
	wantRefusal(t, visitor.trySignIn("ana", oldPassword), "BANNED")
	r.setBanned("ana", false)
	want(t, "the devices", ana.deviceKinds(), []gamesv1.DeviceKind{mainToken})
}

func TestAPasswordIsRefused(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	u := r.register("Josefina")
	for password, cause := range map[string]string{
		"": "at least 8", "ñññññññ": "at least 8", strings.Repeat("n\u0303", 7): "at least 8",
		strings.Repeat("x", 257): "at most 256", strings.Repeat("x", 1<<16): "at most 256", "JOSEFINA": "your name",
	} {
		wantRefusal(t, u.trySetPassword(password), "INVALID_PASSWORD", cause)
	}
	wantRefusal(t, r.addDevice(u, shortLink).trySetPassword(oldPassword), "INVALID_TOKEN", "only signs")
	wantRefusal(t, r.connect("").trySetPassword(oldPassword), "INVALID_TOKEN")
	want(t, "it has one", u.hasPassword(), false)
	check(u.trySetPassword(strings.Repeat("🂡", 256)))
}

func TestAChangeOfPasswordEndsTheOtherDevices(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, _, id := r.duel()
	ana.changePassword(oldPassword)
	phone, laptop, link := r.signInWith("ana", oldPassword), r.addDevice(ana, ordinary), r.addDevice(ana, signInLink)
	onMain, onPhone, onLaptop := ana.attach(id, nil), phone.attach(id, nil), laptop.attach(id, nil)

	want(t, "ended", laptop.changePassword(newPassword), 3)
	want(t, "the tokens", tokenRefusals(ana, phone, link, laptop), []string{"INVALID_TOKEN", "INVALID_TOKEN", "INVALID_TOKEN", ""})
	wantRefusal(t, errOf(onMain.Recv()), "INVALID_TOKEN")
	wantRefusal(t, errOf(onPhone.Recv()), "INVALID_TOKEN")
	laptop.do(id, "0-4")
	want(t, "the caller's stream", onLaptop.event().GetSequence(), 3)

	wantRefusal(t, phone.trySignIn("ana", oldPassword), "WRONG_PASSWORD")
	phone = r.signInWith("ana", newPassword)
	want(t, "ended by a retry", laptop.changePassword(newPassword), 0)
	want(t, "after the retry", tokenRefusals(phone), []string{""})
}

func TestARetryThatOvertakesTheFirstPasswordEndsNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	phone := r.addDevice(ana, ordinary)
	want(t, "the tries", race(2, func(int) error { return ana.trySetPassword(oldPassword) }), []string{"", ""})
	want(t, "the other device", tokenRefusals(phone), []string{""})
}

func TestANewTokenRemovesThePassword(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	for _, renew := range []func() string{
		func() string { return must(ana.RotateToken(ana.ctx, &gamesv1.RotateTokenRequest{})).GetToken() },
		func() string {
			return must(r.operator().ResetToken(ana.ctx, &control.ResetTokenRequest{Name: "ana"})).GetToken()
		},
	} {
		ana.changePassword(oldPassword)
		ana = r.connect(renew())
		want(t, "it has one", ana.hasPassword(), false)
		wantRefusal(t, ana.trySignIn("ana", oldPassword), "WRONG_PASSWORD")
	}
}

func TestAGuesserDoesNotLockTheOwnerOut(t *testing.T) {
	t.Parallel()
	r := newRig(t, behindProxy)
	ana := r.register("ana")
	ana.changePassword(oldPassword)
	reasons := race(15, func(i int) error { // from one household's addresses
		return r.visitorAt(fmt.Sprint("2001:db8::", i)).trySignIn("ana", newPassword)
	})
	want(t, "guesses at once", reasons, slices.Concat(slices.Repeat([]string{"LIMIT_EXCEEDED"}, 5), slices.Repeat([]string{"WRONG_PASSWORD"}, 10)))
	wantRefusal(t, r.visitorAt("2001:db8::2").trySignIn("ANA", oldPassword), "LIMIT_EXCEEDED", "for that name", "minutes")
	check(r.visitorAt("192.0.2.1").trySignIn("ana", oldPassword))
	want(t, "the device that was signed in", tokenRefusals(ana), []string{""})
}

func TestSettingPasswordsIsLimited(t *testing.T) {
	fixture.OnFakeTime(t, func(t *testing.T) {
		r := newFakeTimeRig(t, Config{})
		ana := r.register("ana")
		for range 19 {
			check(r.server.backend.Access.AdmitPassword("ana"))
		}
		ana.changePassword(oldPassword)
		wantRefusal(t, ana.trySetPassword(newPassword), "LIMIT_EXCEEDED", "in 3 minutes")
		time.Sleep(3 * time.Minute)
		ana.changePassword(newPassword)
	})
}

func TestASignInDoesNotSurviveAChangeThatOvertakesIt(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	ana.changePassword(oldPassword)
	_, _, err := r.server.backend.Accounts.SignIn(t.Context(), accounts.SignIn{Name: "ana", Password: oldPassword, Admit: func(string) error {
		ana.changePassword(newPassword) // once the old one has been found right
		return nil
	}})
	fixture.WantError(t, err, refusal.WrongPassword)
	want(t, "the devices", ana.deviceKinds(), []gamesv1.DeviceKind{mainToken})
}

func TestADeletedPlayersPasswordOpensNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	ana.changePassword(oldPassword)
	must(ana.DeletePlayer(ana.ctx, &gamesv1.DeletePlayerRequest{Name: "ana"}))
	wantRefusal(t, ana.trySignIn("ana", oldPassword), "WRONG_PASSWORD")
	r.register("ana").changePassword(newPassword)
	wantRefusal(t, ana.trySignIn("ana", oldPassword), "WRONG_PASSWORD")
	check(ana.trySignIn("ana", newPassword))
}
