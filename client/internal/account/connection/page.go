package connection

import (
	"net/url"
	"strings"

	"github.com/gamesd/gamesd/client"
)

// A Page makes links to a server's browser page. A secret goes in a link's
// fragment, which a browser sends to no server.
type Page struct {
	// InviteCode goes into the links to matches and contests. It may be empty.
	InviteCode string

	root      url.URL
	untrusted bool
}

// NewPage returns the page at HOST:PORT. A nil certificate means plain HTTP.
func NewPage(address string, certificate *client.Certificate) *Page {
	if certificate == nil {
		return &Page{root: url.URL{Scheme: "http", Host: strings.TrimSuffix(address, ":80")}}
	}
	return &Page{root: url.URL{Scheme: "https", Host: strings.TrimSuffix(address, ":443")}, untrusted: !certificate.Trusted}
}

// MatchLink returns the link with which a guest joins or watches a match.
func (p *Page) MatchLink(id string) string { return p.link("/m/"+id, "invite", p.InviteCode) }

// ContestLink returns the link with which a guest enters or follows a contest.
func (p *Page) ContestLink(id string) string { return p.link("/c/"+id, "invite", p.InviteCode) }

// SignInLink returns the link that signs a browser in as the token's player.
func (p *Page) SignInLink(token string) string { return p.link("/", "token", token) }

// Untrusted reports whether no authority vouches for the server's certificate.
func (p *Page) Untrusted() bool { return p.untrusted }

// link returns the URL of path, with key=value as its fragment unless value is empty.
func (p *Page) link(path, key, value string) string {
	link := p.root
	link.Path = path
	if value == "" {
		return link.String()
	}
	// Only a form's decoder reads + as a space; every decoder reads %20.
	return link.String() + "#" + key + "=" + strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
}
