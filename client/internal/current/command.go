package current

// A commandState is what is known of the command that runs, or that ran last.
type commandState struct {
	changesMatch bool
	openedMatch  bool
}

// BeginCommand is called before every command.
func (t *Tracker) BeginCommand(changesMatch bool) {
	t.command = commandState{changesMatch: changesMatch}
}

// CommandOpenedMatch tells whether a match has been opened since [Tracker.BeginCommand].
func (t *Tracker) CommandOpenedMatch() bool { return t.command.openedMatch }

// EndCommand goes back to the match that was open before Follow switched to a named one, if
// it did. The server and the name that were found for a match last only if the command
// has opened it: a look must not choose who makes the next move.
func (t *Tracker) EndCommand() {
	if t.previous != nil {
		t.Unfollow()
		t.open, t.previous = *t.previous, nil
	}
	if t.account.IsSwitched() {
		t.closeMatch()
		t.account.UndoSwitch()
	}
}
