package server

import (
	"net/http"
	"strings"
	"testing"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// cookieFor returns the cookie that the server sets for a token.
func (b browser) cookieFor(token string) *http.Cookie {
	return b.as(token).post("PlayerService/GetDevice", `{"setCookie": true}`).Cookies()[0]
}

func (b browser) withCookies(cookies ...*http.Cookie) browser {
	var pairs []string
	for _, c := range cookies {
		pairs = append(pairs, c.Name+"="+c.Value)
	}
	return b.with("Cookie", strings.Join(pairs, "; "))
}

func (b browser) playerName() string {
	return b.post("PlayerService/GetPlayer", `{}`).field("player", "name")
}

func TestTheCookieStandsForTheToken(t *testing.T) {
	inEachVersion(t, func(t *testing.T, _ *rig, b browser) {
		const token = `a"token;with\odd,%41+characters`
		b.post("PlayerService/Register", `{"name": "ana", "token": "a\"token;with\\odd,%41+characters"}`)
		cookie, secure := b.cookieFor(token), strings.HasPrefix(b.base, "https:")
		want(t, "HttpOnly, SameSite, Secure, __Host- and days",
			[]any{cookie.HttpOnly, cookie.SameSite, cookie.Secure, strings.HasPrefix(cookie.Name, "__Host-"), cookie.MaxAge / 86400},
			[]any{true, http.SameSiteStrictMode, secure, secure, 400})

		ana := b.withCookies(cookie).with("Origin", b.base)
		want(t, "the player", ana.playerName(), "ana")
		want(t, "the renewed cookie", ana.post("PlayerService/GetDevice", `{"setCookie": true}`).Cookies()[0].String(), cookie.String())
		want(t, "with a header too", ana.register("ben").playerName(), "ben")
		wantAnswer(t, ana.as("wrong").post("PlayerService/GetPlayer", `{}`), http.StatusUnauthorized, "INVALID_TOKEN")
		want(t, "as a visitor", strings.TrimSpace(ana.with("Gamesd-Visitor", "1").post("PlayerService/GetDevice", `{}`).body), "{}")

		stream := ana.watch(ana.create(`{"game": "alak"}`)).opened()
		id := ana.post("PlayerService/GetDevice", `{}`).field("device", "id")
		signedOut := ana.post("PlayerService/RemoveDevice", `{"deviceId": "`+id+`"}`)
		want(t, "the deleted cookie", []any{signedOut.Cookies()[0].Name, signedOut.Cookies()[0].MaxAge}, []any{cookie.Name, -1})
		want(t, "its stream", stream.end(), "INVALID_TOKEN")
		wantAnswer(t, ana.post("PlayerService/GetDevice", `{}`), http.StatusUnauthorized, "INVALID_TOKEN")
	})
}

func TestAnotherSiteCannotCallWithTheCookie(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainHTTP1.config(t, Config{}))
	ana, b := r.register("ana"), r.browser(plainHTTP1)
	signedIn := b.withCookies(b.cookieFor(ana.token))
	for _, other := range []browser{
		signedIn.with("Origin", "http://other.example"),
		signedIn.with("Origin", b.base+":8080"),
		signedIn.with("Origin", "null"),
		signedIn.with("Origin", b.base+":8080").with("Sec-Fetch-Site", "same-site"),
		signedIn.with("Sec-Fetch-Site", "cross-site"),
	} {
		for method, request := range map[string]string{
			"MatchService/CreateMatch": `{"game": "alak"}`, "PlayerService/DeletePlayer": `{"name": "ana"}`,
			"PlayerService/SetPassword": `{"password": "chosen by a stranger"}`, "PlayerService/SignIn": `{"name": "eve", "password": "a stranger's own"}`,
		} {
			wantAnswer(t, other.post(method, request), http.StatusForbidden, "NOT_ALLOWED", "own page")
		}
		want(t, "cookies that it can set", len(other.as(ana.token).post("PlayerService/GetDevice", `{"setCookie": true}`).Cookies()), 0)
	}
	want(t, "matches", len(must(ana.ListMatches(ana.ctx, &gamesv1.ListMatchesRequest{})).GetMatches()), 0)
	want(t, "she has a password", ana.hasPassword(), false)
}

func TestTheCookieIsSecureBehindAProxyThatEndsTLS(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainHTTP1.config(t, Config{}))
	b := r.browser(plainHTTP1).with("Origin", "https://games.example.org").with("Sec-Fetch-Site", "same-origin")
	cookie := b.cookieFor(r.register("ana").token)
	want(t, "Secure", cookie.Secure, true)
	want(t, "the player", b.withCookies(cookie).playerName(), "ana")
}

func TestEachStoreHasACookieOfItsOwn(t *testing.T) {
	t.Parallel()
	one, other := newRig(t, plainHTTP1.config(t, Config{})), newRig(t, plainHTTP1.config(t, Config{}))
	ana := one.register("ana")
	anas, bens := one.browser(plainHTTP1).cookieFor(ana.token), other.browser(plainHTTP1).cookieFor(other.register("ben").token)
	want(t, "the names are the same", anas.Name == bens.Name, false)
	want(t, "with both", other.browser(plainHTTP1).withCookies(anas, bens).playerName(), "ben")
	wantAnswer(t, other.browser(plainHTTP1).withCookies(anas).post("RulesService/ListGames", `{}`), http.StatusOK, "")

	one.restart()
	b := one.browser(plainHTTP1)
	want(t, "the name at another server of the store", b.cookieFor(ana.token).Name, anas.Name)
	want(t, "as after a repair that has replaced the store's key", b.withCookies(&http.Cookie{Name: "gamesd-0", Value: anas.Value}, bens).playerName(), "ana")
}

func TestABrowserWhoseCookieHasEndedSignsInWithAPassword(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainHTTP1.config(t, Config{}))
	ana, b := r.register("ana"), r.browser(plainHTTP1)
	ana.changePassword(oldPassword)
	phone := r.addDevice(ana, ordinary)
	b = b.withCookies(b.cookieFor(phone.token)).with("Origin", b.base)
	ana.removeDevice(phone)
	token := b.post("PlayerService/SignIn", `{"name": "ana", "password": "`+oldPassword+`"}`).field("token")
	want(t, "the player", b.withCookies(b.cookieFor(token)).playerName(), "ana")
}
