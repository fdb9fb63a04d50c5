package account

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// maxNameAttempts is as many as a contest has entrants, whose files may all have one name.
const maxNameAttempts = 200

// SignInProgram returns a new connection, which the caller must close, signed in as a
// player for one of the user's programs. It registers that player if need be. The name
// is the nearest to wanted that is valid, nobody else's, and not among inUse.
//
// The player's token is derived from the user's. So a later run finds the same player
// with nothing stored, and no person's account is ever among them.
func (a *Account) SignInProgram(ctx context.Context, wanted string, inUse map[string]bool) (_ *client.Client, name string, err error) {
	if _, err := a.SignIn(ctx); err != nil {
		return nil, "", err
	}
	c, err := a.dial(ctx)
	if err != nil {
		return nil, "", err
	}
	for base, attempt := wanted, 1; attempt <= maxNameAttempts; attempt++ {
		if name = programName(base, attempt); inUse[name] {
			continue
		}
		name, err = a.claimName(ctx, c, name)
		if err == nil && !inUse[name] {
			return c, name, nil
		}
		if reason := failure.Reason(err); reason == failure.InvalidName {
			base = "" // it mixes the two directions of writing, say, which no number mends
		} else if err != nil && reason != failure.NameTaken {
			c.Close()
			return nil, "", err
		}
	}
	c.Close()
	return nil, "", failure.Errorf(failure.NameTaken, "no name like %s is free: choose another", wording.Quote(wanted))
}

// claimName signs c in as the user's program of that name, and returns the name as the
// server has it.
func (a *Account) claimName(ctx context.Context, c *client.Client, name string) (string, error) {
	mac := hmac.New(sha256.New, []byte(a.token))
	mac.Write([]byte("program " + strings.ToLower(name)))
	player, err := c.Register(ctx, name, hex.EncodeToString(mac.Sum(nil)), a.settings.InviteCode)
	if reason := failure.Reason(err); reason == failure.InviteRequired || reason == failure.LimitExceeded {
		// These come before the server looks at the name, and the next may need no registering.
		if holder, _ := a.lookUpPlayer(ctx, name); holder != nil {
			return "", failure.Errorf(failure.NameTaken, "the name is taken")
		}
	}
	return wording.Sanitize(player.GetName()), err
}

// programName derives a valid player name from any text. Attempts after the first end
// in their number.
func programName(wanted string, attempt int) string {
	name := wording.PlayerName(norm.NFKC.String(wanted))
	if attempt == 1 {
		return name
	}
	suffix := fmt.Sprint("-", attempt)
	return fmt.Sprintf("%.*s%s", wording.MaxNameLength-len(suffix), name, suffix)
}
