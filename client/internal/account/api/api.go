// Package api is how commands call the server: the generated clients, with signing in and
// sanitizing done for them, and the few reads that take more than one call.
package api

import (
	"context"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
)

// Services are the server's generated clients. A call on them dials and signs in as far as it
// needs, and what it returns is sanitized. They are as safe for concurrent use as their account.
type Services struct {
	client.Services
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
		return a.SignInWithoutRegistering(ctx)
	}})
}

func newServices(c channel) *Services {
	services := client.NewServices(c)
	return &Services{Services: services, Games: &Catalog{server: c.account.Server(), rules: services.Rules}, channel: c}
}

// SignInIfRefused calls read, which opens a stream that most servers let anyone read. If this
// one wants a player, it signs in and calls read again. Unary calls do that by themselves.
func (s *Services) SignInIfRefused(ctx context.Context, read func() error) error {
	return s.channel.signInIfRefused(ctx, read)
}
