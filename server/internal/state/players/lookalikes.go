package players

// lookalikes finds the players whose names look like a given one. The zero value is empty. The
// Registry's lock guards it.
type lookalikes struct {
	ids map[string]string // by name
}

// add notes a name that the player with the given ID has or had. Adding it again changes nothing.
func (l *lookalikes) add(name, id string) {
	if l.ids == nil {
		l.ids = map[string]string{}
	}
	l.ids[name] = id
}

// remove undoes add.
func (l *lookalikes) remove(name, id string) {
	if l.ids[name] == id {
		delete(l.ids, name)
	}
}
