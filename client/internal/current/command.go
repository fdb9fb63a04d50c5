package current

// A commandState is what is known of the command that runs, or that ran last.
type commandState struct {
	openedMatch bool
}

// BeginCommand is called before every command.
func (t *Tracker) BeginCommand() { t.command = commandState{} }

// CommandOpenedMatch tells whether a match has been opened since [Tracker.BeginCommand].
func (t *Tracker) CommandOpenedMatch() bool { return t.command.openedMatch }

// EndCommand goes back to the match that was open before Follow switched to a named one, if
// it did. The server and the name that were found for a match last only if it stays open.
func (t *Tracker) EndCommand() {
	if t.previous != nil {
		t.Unfollow()
		t.open, t.previous = *t.previous, nil
	}
	t.account.EndSwitch(t.open.id != "")
}
