package players

import (
	"strconv"
	"strings"
)

// A player's ID is their first name, such as ana. If a deleted player has that ID, it gets a number: ana+2.
// A backup gives each deleted player an ID that is only a number: +1. No name holds the separator.
const idSeparator = "+"

func numberedID(firstName string, n int) string { return firstName + idSeparator + strconv.Itoa(n) }

// Pseudonym returns the ID that a backup gives to its nth deleted player.
func Pseudonym(n int) string { return numberedID("", n) }

// FirstName returns the name with which the player of an ID registered, or "" for a pseudonym.
func FirstName(id string) string {
	name, _, _ := strings.Cut(id, idSeparator)
	return name
}

// CanonicalID is [Canonical] for an ID: the form that it has in keys and folders.
func CanonicalID(id string) string { return withName(id, Canonical) }

// withName returns an ID with its name in another form.
func withName(id string, form func(string) string) string {
	name := FirstName(id)
	return form(name) + id[len(name):]
}
