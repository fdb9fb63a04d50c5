package web

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"
	"time"

	"connectrpc.com/connect/v2"
)

const (
	// cookieLife is the longest that browsers allow.
	cookieLife = 400 * 24 * time.Hour
	// visitorHeader makes a call go without its cookie. A page cannot delete one that has stopped working.
	visitorHeader = "Gamesd-Visitor"
)

// A tokenCookie is the cookie in which one request's browser keeps its token.
type tokenCookie struct {
	prefix, store string // its name is both
	secure        bool
	used          bool // the call's token came from it
	response      http.Header
}

type cookieKey struct{}

// WithCookie lets a cookie stand for the authorization header in calls to api from the server's own
// origin, and lets their handlers call [SetCookie] and [DeleteCookie].
//
// All ports of a host share its cookies. So the name follows from storeKey, a secret that only the
// servers of one store have in common.
func WithCookie(api http.Handler, storeKey []byte, isKnown func(token string) bool) http.Handler {
	mac := hmac.New(sha256.New, storeKey)
	mac.Write([]byte("cookie"))
	store, origins := hex.EncodeToString(mac.Sum(nil)[:6]), http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &tokenCookie{prefix: "gamesd-", store: store, response: w.Header()}
		// Only the Origin tells of a proxy that ends TLS. Browsers keep other hosts from setting a name with __Host-.
		if c.secure = r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https://"); c.secure {
			c.prefix = "__Host-" + c.prefix
		}
		var token string
		if r.Header["Authorization"] == nil && r.Header[visitorHeader] == nil {
			token = c.read(r, isKnown)
		}
		switch c.used = token != ""; {
		case origins.Check(r) == nil:
			r = r.WithContext(context.WithValue(r.Context(), cookieKey{}, c))
		case c.used:
			w.Header().Set(reasonHeader, "NOT_ALLOWED")
			refuse(w, http.StatusForbidden, connect.CodePermissionDenied, "only this server's own page may call with its cookie: send the header \"authorization: Bearer TOKEN\"")
			return
		}
		if c.used {
			r.Header = r.Header.Clone()
			r.Header.Set("Authorization", "Bearer "+token)
		}
		api.ServeHTTP(w, r)
	})
}

// read returns the request's token, or "". Failing its own name, it takes a known token under another
// store's: a repair that has to replace the store's key must not cost the players their names.
func (c *tokenCookie) read(r *http.Request, isKnown func(string) bool) (found string) {
	for _, cookie := range r.Cookies() {
		switch token, _ := url.QueryUnescape(cookie.Value); {
		case cookie.Name == c.prefix+c.store:
			return token
		case strings.HasPrefix(cookie.Name, c.prefix) && isKnown(token):
			found = token
		}
	}
	return found
}

func (c *tokenCookie) write(token string, maxAge int) {
	cookie := http.Cookie{
		Name: c.prefix + c.store, Value: url.QueryEscape(token), Path: "/", MaxAge: maxAge,
		HttpOnly: true, Secure: c.secure, SameSite: http.SameSiteStrictMode,
	}
	c.response.Set("Set-Cookie", cookie.String())
}

// SetCookie has the reply to a unary call keep a token in the caller's browser. It does nothing
// unless the call came through [WithCookie], from the server's own origin.
func SetCookie(ctx context.Context, token string) {
	if c, ok := ctx.Value(cookieKey{}).(*tokenCookie); ok {
		c.write(token, int(cookieLife.Seconds()))
	}
}

// DeleteCookie has the reply to a unary call delete the cookie that its token came from, if any.
func DeleteCookie(ctx context.Context) {
	if c, ok := ctx.Value(cookieKey{}).(*tokenCookie); ok && c.used {
		c.write("", -1)
	}
}
