package cli

import (
	"context"
	"errors"

	"github.com/gamesd/gamesd/client/internal/current"
	"github.com/gamesd/gamesd/client/internal/failure"
)

// execute validates a line, applies its global flags and runs its command. It
// returns the command that ran, or nil if none did.
func (r *runner) execute(ctx context.Context, l line) (*Command, error) {
	r.Out.SetJSON(r.wantsJSON(l.flags))
	if err := l.checkPastedPrompt(); err != nil {
		return nil, err
	}
	// The moves of a game without a drawing may have any form.
	if m := r.View.Match(); m != nil && !isGame(m.GetGame()) && len(l.args) > 0 && r.Table.lookup(l.args[0]) == nil {
		l.args = append([]string{moveCommand}, l.args...)
	}
	call, err := r.Table.resolve(l)
	if err != nil {
		return nil, err
	}
	if err := r.applyGlobalFlags(ctx, call.Flags); err != nil {
		return nil, err
	}
	if err := r.followLinks(ctx, &call); err != nil || call.command == nil {
		return nil, err
	}
	call.InShell, call.Script = r.inShell, r.script
	return call.command, r.dispatch(ctx, call)
}

// dispatch runs a call, and handles the failures that any command can meet: a
// changed certificate, and a token that has been replaced.
func (r *runner) dispatch(ctx context.Context, call Call) (err error) {
	defer func() {
		// On the command line an error ends the run, and what it suggests needs the match's server and name.
		if err == nil || r.inShell {
			r.Opener.EndCommand()
		}
	}()
	if err := r.Selection.RefuseGuess(call.Target()); err != nil {
		return err
	}
	wasSignedIn := r.Account.Player() != nil
	err = call.command.Run(ctx, call)
	if changed := r.Server.CertificateChange(err); changed != nil {
		r.View.Unfollow()
		return changed
	}
	if failure.Reason(err) != failure.InvalidToken || !wasSignedIn || call.command.ReadsInput || errors.Is(err, current.ErrTokenReplacedAfterChange) {
		return err
	}
	// Another gamecli may have rotated the token and saved the new one. The
	// refused call changed nothing, so the command can be retried.
	r.View.Unfollow()
	r.Account.SignOut()
	return call.command.Run(ctx, call)
}
