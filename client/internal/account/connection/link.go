package connection

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/client"
)

// A LinkKind is what a [Link] leads to, as a noun for messages.
type LinkKind string

// The kinds of link.
const (
	MatchLink   LinkKind = "match"
	ContestLink LinkKind = "contest"
)

// A Link is what the address of a match or a contest on a server's [Page] says.
type Link struct {
	Kind       LinkKind
	ID         string
	Server     string // HOST:PORT, as [client.ParseAddress] spells it
	InviteCode string // may be empty
}

var (
	linkPath    = regexp.MustCompile(`^/([mc])/([[:alnum:]]+)/?$`)
	linkKinds   = map[string]LinkKind{"m": MatchLink, "c": ContestLink}
	schemePorts = map[string]string{"http": "80", "https": "443"}

	// It does not quote the link, which may be one that signs in, with a token.
	errNotALink = errors.New("that link leads to no match or contest: give one such as https://HOST/m/ID or https://HOST/c/ID, or the id alone")
)

// IsLink tells whether text is meant as a link, and not as an id or a file.
func IsLink(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && schemePorts[strings.ToLower(scheme)] != ""
}

// ParseLink reads a link that [Page] or the page itself has made.
func ParseLink(text string) (Link, error) {
	text, fragment, _ := strings.Cut(text, "#")
	u, err := url.Parse(text)
	if err != nil || !IsLink(text) || u.Hostname() == "" || u.User != nil { // a user's name can pass for the host
		return Link{}, errNotALink
	}
	path := linkPath.FindStringSubmatch(u.Path)
	server, err := client.ParseAddress(net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), schemePorts[u.Scheme])))
	if path == nil || err != nil {
		return Link{}, errNotALink
	}
	secrets, _ := url.ParseQuery(fragment) // a damaged code is left out, and the server asks for one
	return Link{Kind: linkKinds[path[1]], ID: path[2], Server: server, InviteCode: secrets.Get("invite")}, nil
}
