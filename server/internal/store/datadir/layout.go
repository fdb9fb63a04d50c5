// Package datadir is the flat-file store: where each file of a data directory
// lies, its log, its saves and its pauses, the lock that gives it to one process, and the
// private socket on which its owner reaches that process.
package datadir

import (
	"path"
	"path/filepath"
	"regexp"
)

// The folders and files of a data directory.
const (
	PausesFile = "pauses"  // the times that count on no player's clock
	PlayersDir = "players" // NAME/GAME/ holds a save and a score file
	TLSDir     = "tls"     // certificates and their keys
	journalDir = "journal"
	runDir     = "run" // files that matter only while a process holds the lock
)

// JournalDir returns the path of a data directory's journal.
func JournalDir(dataDir string) string { return filepath.Join(dataDir, journalDir) }

// Windows allows no folder these names. They are avoided everywhere, so that a
// store can move between systems.
var deviceNames = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// PlayerFile returns the path, with slashes and relative to the data directory, of
// a player's file for a game. The player is the canonical form of a registered
// name, in which no character has a meaning in a path.
func PlayerFile(player, game, file string) string {
	if deviceNames.MatchString(player) {
		player += "+"
	}
	return path.Join(PlayersDir, player, game, file)
}
