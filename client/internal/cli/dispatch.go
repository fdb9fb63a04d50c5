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
	r.out.SetJSON(r.wantsJSON(l.flags))
	if err := l.checkPastedPrompt(); err != nil {
		return nil, err
	}
	// The moves of a game without a drawing may have any form.
	if m := r.view.Match(); m != nil && !isGame(m.GetGame()) && len(l.args) > 0 && r.table.lookup(l.args[0]) == nil {
		l.args = append([]string{moveCommand}, l.args...)
	}
	call, err := r.table.resolve(l)
	if err != nil {
		return nil, err
	}
	if err := r.applyGlobalFlags(ctx, call.Flags); err != nil || call.command == nil {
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
			r.opener.EndCommand()
		}
	}()
	if err := r.selection.RefuseGuess(call.Target()); err != nil {
		return err
	}
	wasSignedIn := r.account.Player() != nil
	err = call.command.Run(ctx, call)
	if changed := r.server.CertificateChange(err); changed != nil {
		r.view.Unfollow()
		return changed
	}
	if failure.Reason(err) != failure.InvalidToken || !wasSignedIn || call.command.ReadsInput || errors.Is(err, current.ErrTokenReplacedAfterChange) {
		return err
	}
	// Another gamecli may have rotated the token and saved the new one. The
	// refused call changed nothing, so the command can be retried.
	r.view.Unfollow()
	r.account.SignOut()
	return call.command.Run(ctx, call)
}
