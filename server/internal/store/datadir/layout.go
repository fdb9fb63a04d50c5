// Package datadir is the flat-file store: where each file of a data directory
// lies, its log, its saves and its pauses, the lock that gives it to one process, and the
// private socket on which its owner reaches that process.
package datadir

import (
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gamesd/gamesd/server/disk"
)

// The folders and files of a data directory.
const (
	PausesFile = "pauses"  // the times that count on no player's clock
	PlayersDir = "players" // NAME/GAME/ holds a save and a score file
	TLSDir     = "tls"     // certificates and their keys
	journalDir = "journal"
	movedFile  = "moved" // names the database into which the store was loaded
	runDir     = "run"   // files that matter only while a process holds the lock
)

// JournalDir returns the path of a data directory's journal.
func JournalDir(dataDir string) string { return filepath.Join(dataDir, journalDir) }

// Windows allows no folder these names. They are avoided everywhere, so that a
// store can move between systems.
var deviceNames = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// PlayerFile returns the path, with slashes and relative to the data directory, of
// a player's file for a game. The player is the canonical form of an
// ID, in which no character has a meaning in a path.
func PlayerFile(player, game, file string) string { return path.Join(playerDir(player), game, file) }

func playerDir(player string) string {
	if deviceNames.MatchString(player) {
		player += "+"
	}
	return path.Join(PlayersDir, player)
}

// PlayerFolders returns the players that have a folder, as they were given to [PlayerFile].
func PlayerFolders(fsys disk.FS, dataDir string) (players []string) {
	dir := filepath.Join(dataDir, PlayersDir)
	names, _ := fsys.List(dir) // it is made for the first save or score
	for _, name := range names {
		if fsys.IsDir(filepath.Join(dir, name)) {
			players = append(players, strings.TrimSuffix(name, "+"))
		}
	}
	return players
}
