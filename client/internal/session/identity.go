package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/profile"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const (
	invalidToken   = gamesv1.ErrorReason_ERROR_REASON_INVALID_TOKEN
	invalidName    = gamesv1.ErrorReason_ERROR_REASON_INVALID_NAME
	nameTaken      = gamesv1.ErrorReason_ERROR_REASON_NAME_TAKEN
	inviteRequired = gamesv1.ErrorReason_ERROR_REASON_INVITE_REQUIRED
)

// Reason returns why the server or the client refused, or UNSPECIFIED.
func Reason(err error) gamesv1.ErrorReason {
	if own, ok := errors.AsType[*Error](err); ok {
		return own.Reason
	}
	return client.Reason(err)
}

// Player returns who is signed in, or nil.
func (s *Session) Player() *gamesv1.Player { return s.player }

// PlayerName returns the name of who is signed in, or of who would be.
func (s *Session) PlayerName() string {
	if s.player != nil {
		return s.player.GetName()
	}
	known, _ := s.profile.Server(s.key) // SignIn reports a damaged profile
	return s.nameOn(known)
}

// CurrentToken returns the token of who is signed in.
func (s *Session) CurrentToken() string { return s.token }

// SignOut makes the next SignIn read the profile again, where another process
// may have put a new token.
func (s *Session) SignOut() {
	s.player = nil
	if s.client != nil {
		s.client.SetToken("")
	}
}

// Known tells whether SignIn can do without registering.
func (s *Session) Known() bool {
	known, _ := s.profile.Server(s.key) // SignIn reports a damaged profile
	return s.player != nil || s.Token != "" || known.Player(s.nameOn(known)).Accepted
}

func (s *Session) nameOn(known profile.Server) string {
	return cmp.Or(s.Name, known.Name, loginName())
}

// SignIn returns the connection with the player's token on it, and registers the
// player first if need be.
func (s *Session) SignIn(ctx context.Context) (*client.Client, error) {
	c, err := s.Client(ctx)
	if err != nil || s.player != nil {
		return c, err
	}
	if s.Token == "" {
		err = s.signInByName(ctx)
	} else if err = s.try(ctx, s.Token); Reason(err) == invalidToken {
		err = Errorf(invalidToken, "the server does not know the token in GAMECLI_TOKEN: correct it, or unset it")
	}
	return c, err
}

// try signs in with a token.
func (s *Session) try(ctx context.Context, token string) error {
	// gRPC would fail the call over a header that is not visible ASCII.
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r < '!' || r > '~' }) {
		return Errorf(invalidToken, "that is not a token")
	}
	s.client.SetToken(token)
	response, err := s.client.Players.GetPlayer(ctx, &gamesv1.GetPlayerRequest{})
	if err != nil {
		s.client.SetToken("")
		return err
	}
	render.Scrub(response)
	s.player, s.token = response.GetPlayer(), token
	return nil
}

// signInByName claims the chosen name, and asks for what the server wants instead.
func (s *Session) signInByName(ctx context.Context) error {
	known, err := s.profile.Server(s.key)
	if err != nil {
		return err
	}
	first := s.nameOn(known)
	name := first
	if s.Name == "" && known.Name == "" && !known.Player(first).Accepted {
		for _, alias := range s.aliases() {
			name = cmp.Or(alias.Name, name)
		}
	}
	for err = s.claim(ctx, name); err != nil; err = s.claim(ctx, name) {
		switch Reason(err) {
		case nameTaken:
			name, err = s.askInstead(ctx, err, s.keptElsewhere(name), "Another name", "Give another with --name. Is it yours? "+s.recovery(name))
		case invalidName:
			name, err = s.askInstead(ctx, err, "", "Your name", "Give it with --name")
		case inviteRequired:
			s.InviteCode, err = s.askInstead(ctx, err, "", "Invite code", "Give it with --invite-code")
		}
		if err != nil {
			return err
		}
	}
	if name == first {
		return nil
	}
	return s.goBy(name)
}

// goBy makes a name this run's, and that of later runs unless a player has the default.
func (s *Session) goBy(name string) error {
	s.Name = name
	return s.profile.Update(s.key, func(known *profile.Server) {
		if !known.Player(cmp.Or(known.Name, loginName())).Accepted {
			known.Name = name
		}
	})
}

// askInstead asks for a value that the server refused, or else fails with the advice.
// Either way it first makes the remark.
func (s *Session) askInstead(ctx context.Context, refusal error, remark, what, advice string) (string, error) {
	why := render.Plain(status.Convert(refusal).Message())
	if Reason(refusal) == nameTaken {
		why, _, _ = strings.Cut(why, ": ") // its advice is for callers of the API
	}
	if s.Ask != nil {
		answer, err := s.Ask(ctx, fmt.Sprintf("The server says: %s.\n%s%s (or Enter to stop): ", why, remark, what))
		if answer = strings.TrimSpace(answer); err == nil && answer != "" {
			return answer, nil
		}
	}
	return "", Errorf(Reason(refusal), "%s. %s%s", why, remark, advice)
}

// claim signs in under a name: with a saved token, or by registering.
func (s *Session) claim(ctx context.Context, name string) error {
	known, err := s.profile.Server(s.key)
	if err != nil {
		return err
	}
	key := known.Player(name)
	tokens := []string{key.Token, key.NextToken}
	for _, alias := range s.aliases() {
		tokens = append(tokens, alias.Player(name).Token, alias.Player(name).NextToken)
	}
	for _, token := range tokens {
		switch err := s.try(ctx, token); {
		case err == nil && token == key.Token && key.Accepted:
			return nil
		case err == nil:
			return s.keep(name, token)
		case Reason(err) != invalidToken:
			return err
		}
	}
	return s.register(ctx, name)
}

// register saves a token before it sends it, so that a lost reply loses nothing.
// Another process that registers the same name at once sends the same token.
func (s *Session) register(ctx context.Context, name string) error {
	key, err := s.profile.UpdatePlayer(s.key, name, func(p *profile.Player) { p.Token = cmp.Or(p.Token, client.NewToken()) })
	if err != nil {
		return err
	}
	player, err := s.client.Register(ctx, name, key.Token, s.InviteCode)
	if reason := Reason(err); key.Accepted && (reason == nameTaken || reason == inviteRequired && s.InviteCode == "") {
		return Errorf(invalidToken, "the server no longer takes your token for %s. %s", render.Quote(name), s.recovery(name))
	}
	if err != nil {
		return err
	}
	render.Scrub(player)
	s.player, s.token = player, key.Token
	return s.keep(name, key.Token)
}

// recovery tells how to get back a name whose token is lost.
func (s *Session) recovery(name string) string {
	reset := "ask the server's operator to run gamesd reset-token " + name
	if s.address == "" {
		reset = fmt.Sprintf("run gamesd reset-token %s --data %s", name, s.Store())
	}
	return "Put the name's current token in GAMECLI_TOKEN; if it is lost, " + reset
}

// keep records that the server takes a token.
func (s *Session) keep(name, token string) error {
	_, err := s.profile.UpdatePlayer(s.key, name, func(p *profile.Player) {
		p.Token, p.Accepted = token, true
		if p.NextToken == token {
			p.NextToken = ""
		}
	})
	return err
}

// Rotate replaces the player's token. The new one is saved before it is sent,
// beside the old, so whichever the server ends up with is in the profile.
func (s *Session) Rotate(ctx context.Context) error {
	c, err := s.SignIn(ctx)
	if err != nil {
		return err
	}
	name := s.player.GetName()
	key, err := s.profile.UpdatePlayer(s.key, name, func(p *profile.Player) { p.NextToken = cmp.Or(p.NextToken, client.NewToken()) })
	if err != nil {
		return err
	}
	if _, err := c.Players.RotateToken(ctx, &gamesv1.RotateTokenRequest{NewToken: key.NextToken}); err != nil {
		return err
	}
	c.SetToken(key.NextToken)
	given := s.Token != ""
	s.token, s.Token = key.NextToken, ""
	if err := s.keep(name, key.NextToken); err != nil || !given {
		return err
	}
	return s.goBy(name) // until now the token said who plays
}
