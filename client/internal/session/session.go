// Package session is one run's dealings with its server: connecting, trusting,
// signing in, and following the open match. Each happens on first need.
package session

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/profile"
	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/spelling"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// embeddedKey stands for the embedded server in the profile.
const embeddedKey = "embedded"

// Settings are the person's choices for a run.
type Settings struct {
	Server      string // empty for the embedded one
	Data        string
	Name        string // empty for the default
	Token       string // in place of the profile's
	Fingerprint string
	Plaintext   bool
	InviteCode  string
}

// An Embedded is a server that runs in this process or in one beside it.
type Embedded interface {
	Dial(context.Context) (net.Conn, error)
	Close() error
}

// An Asker puts a question to the person, and returns the answer.
type Asker func(ctx context.Context, question string) (string, error)

// An Error is a refusal by the client itself, with the API's nearest reason.
type Error struct {
	Reason  gamesv1.ErrorReason
	Message string
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an [*Error].
func Errorf(reason gamesv1.ErrorReason, format string, args ...any) error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// A Session is for one goroutine at a time.
type Session struct {
	Settings
	// Ask is nil where nobody is there to answer.
	Ask Asker

	embed   func(dir string) Embedded
	profile profile.Profile
	address string // HOST:PORT, or empty for the embedded server
	key     string // the server's name in the profile

	embedded Embedded
	client   *client.Client
	games    []*gamesv1.Game
	player   *gamesv1.Player // nil until signed in
	token    string
}

// New checks the settings, and returns a session that has done nothing yet.
func New(settings Settings, embed func(dir string) Embedded) (*Session, error) {
	s := &Session{Settings: settings, embed: embed, key: embeddedKey}
	var err error
	if s.Data, err = filepath.Abs(s.Data); err != nil {
		return nil, err
	}
	s.profile = profile.In(s.Data)
	if s.Server != "" {
		if s.address, err = client.ParseAddress(s.Server); err != nil {
			return nil, err
		}
		s.key = profileKey(s.address)
	}
	if s.Fingerprint != "" {
		if s.Fingerprint, err = client.ParseFingerprint(s.Fingerprint); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// profileKey gives this machine one name, so that a player who types localhost
// today and 127.0.0.1 tomorrow is still known.
func profileKey(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsUnspecified() || host == "127.0.0.1" || host == "::1") {
		return net.JoinHostPort("localhost", port)
	}
	return address
}

// Address returns the server's HOST:PORT, or nothing for the embedded server.
func (s *Session) Address() string { return s.address }

// Store returns the embedded server's directory, or nothing for another server.
func (s *Session) Store() string {
	if s.address != "" {
		return ""
	}
	return filepath.Join(s.Data, "server")
}

// ProfilePath returns the file that holds the tokens and pins.
func (s *Session) ProfilePath() string { return s.profile.Path() }

// Client returns the connection, for calls that need no token.
func (s *Session) Client(ctx context.Context) (*client.Client, error) {
	var err error
	switch {
	case s.client != nil:
	case s.address != "":
		s.client, err = s.dialRemote(ctx)
	default:
		s.client, err = s.dialEmbedded(ctx)
	}
	return s.client, err
}

func (s *Session) dialEmbedded(ctx context.Context) (*client.Client, error) {
	if s.embedded == nil {
		s.embedded = s.embed(s.Store())
	}
	c, err := client.Dial(ctx, "the embedded server", client.WithDialer(s.embedded.Dial))
	if _, diskTrouble := errors.AsType[syscall.Errno](err); diskTrouble {
		return nil, Errorf(gamesv1.ErrorReason_ERROR_REASON_STORE_FAILED, "%v", err)
	}
	return c, err
}

// Games returns the server's games, scrubbed.
func (s *Session) Games(ctx context.Context) ([]*gamesv1.Game, error) {
	if s.games != nil {
		return s.games, nil
	}
	c, err := s.Client(ctx)
	if err != nil {
		return nil, err
	}
	response, err := c.Rules.ListGames(ctx, &gamesv1.ListGamesRequest{})
	if err != nil {
		return nil, err
	}
	render.Scrub(response)
	s.games = response.GetGames()
	return s.games, nil
}

// Game returns one of Games, by its id in any letter case.
func (s *Session) Game(ctx context.Context, id string) (*gamesv1.Game, error) {
	games, err := s.Games(ctx)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(games))
	for i, game := range games {
		if ids[i] = game.GetId(); strings.EqualFold(ids[i], strings.TrimSpace(id)) {
			return game, nil
		}
	}
	advice := "the games are "
	if near := spelling.Nearest(strings.ToLower(id), ids); near != "" {
		advice = "did you mean " + near + "? The games are "
	}
	return nil, Errorf(gamesv1.ErrorReason_ERROR_REASON_UNKNOWN_GAME, "there is no game %s: %s", render.Quote(id), advice+strings.Join(ids, ", "))
}

// Close ends the connection, and stops the embedded server if it runs here.
func (s *Session) Close() error {
	if s.client != nil {
		s.client.Close()
	}
	if s.embedded == nil {
		return nil
	}
	return s.embedded.Close()
}
