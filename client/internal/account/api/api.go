// Package api is how commands call the server: the generated clients, with signing in and
// sanitizing done for them, and the few reads that take more than one call.
package api

import (
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Services are the server's generated clients. A call on them dials and signs in as far as it
// needs, and what it returns is sanitized. They are as safe for concurrent use as their account.
type Services struct {
	Analysis gamesv1.AnalysisServiceClient
	Blocks   gamesv1.BlockServiceClient
	Contests gamesv1.ContestServiceClient
	Learning gamesv1.LearningServiceClient
	Matches  gamesv1.MatchServiceClient
	Pairing  gamesv1.PairingServiceClient
	Players  gamesv1.PlayerServiceClient
	Ratings  gamesv1.RatingServiceClient
	Rules    gamesv1.RulesServiceClient

	Games *Catalog

	channel channel
}

// New returns services that register the account's name when a call needs a player.
func New(a *account.Account) *Services { return newServices(channel{a, a.SignIn}) }

// WithoutRegistering returns services on which such a call fails for a new name, without dialling.
func WithoutRegistering(a *account.Account) *Services {
	return newServices(channel{a, func(ctx context.Context) (*client.Client, error) {
		if !a.IsRegistered(ctx) {
			return nil, account.ErrNotRegistered
		}
		return a.SignIn(ctx)
	}})
}

func newServices(c channel) *Services {
	return &Services{
		Analysis: gamesv1.NewAnalysisServiceClient(c),
		Blocks:   gamesv1.NewBlockServiceClient(c),
		Contests: gamesv1.NewContestServiceClient(c),
		Learning: gamesv1.NewLearningServiceClient(c),
		Matches:  gamesv1.NewMatchServiceClient(c),
		Pairing:  gamesv1.NewPairingServiceClient(c),
		Players:  gamesv1.NewPlayerServiceClient(c),
		Ratings:  gamesv1.NewRatingServiceClient(c),
		Rules:    gamesv1.NewRulesServiceClient(c),
		Games:    &Catalog{server: c.account.Server(), rules: gamesv1.NewRulesServiceClient(c)},
		channel:  c,
	}
}

// SignInIfRefused calls read, which opens a stream that most servers let anyone read. If this
// one wants a player, it signs in and calls read again. Unary calls do that by themselves.
func (s *Services) SignInIfRefused(ctx context.Context, read func() error) error {
	return s.channel.signInIfRefused(ctx, read)
}
