// Package profile keeps what gamecli must remember about servers: tokens, pinned
// certificates, the name chosen on each, and which has each recent match. Several
// processes may share it.
package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/text/secure/precis"

	"github.com/gamesd/gamesd/client/internal/terminal/input"
	"github.com/gamesd/gamesd/server/disk"
)

const (
	version     = 1
	maxFileSize = 16 << 20
)

// A Profile is a file in a data directory. Neither need exist.
type Profile struct{ path string }

// In returns the profile of a data directory.
func In(dir string) Profile { return Profile{filepath.Join(dir, "profile.json")} }

// Path returns where the file is.
func (p Profile) Path() string { return p.path }

type contents struct {
	Version int               `json:"version"`
	Servers map[string]Server `json:"servers"`
	// Locations has the newest first. An older gamecli ignores them, and drops them when it writes.
	Locations []Location `json:"locations,omitempty"`
}

// A Server is what is remembered of one server.
type Server struct {
	// Fingerprint is that of the pinned certificate.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Name replaces the login name as the default, where the server refused that or the user signed in as another.
	Name string `json:"name,omitempty"`
	// DefaultDeleted says that the default name's player was deleted, so it is not registered again unasked.
	DefaultDeleted bool              `json:"defaultDeleted,omitempty"`
	Players        map[string]Player `json:"players,omitempty"`
}

// A Player holds the tokens of one name on one server.
type Player struct {
	Token string `json:"token"`
	// Accepted tells whether the server has ever taken the token.
	Accepted bool `json:"accepted,omitempty"`
	// NextToken is the new token of a rotation or a login that the server has not confirmed.
	NextToken string `json:"nextToken,omitempty"`
}

// Player returns the entry for a name, in any letter case, or a zero Player.
func (s Server) Player(name string) Player { return s.Players[canonicalName(name)] }

// OtherNames returns, in order, the names whose tokens the server has accepted, but for
// those that have the same tokens as name.
func (s Server) OtherNames(name string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Players)), func(other string) bool {
		return !s.Players[other].Accepted || s.Players[other] == s.Player(name)
	})
}

func canonicalName(name string) string {
	if key, err := precis.UsernameCaseMapped.CompareKey(name); err == nil {
		return key
	}
	return strings.ToLower(name)
}

// Server returns what is remembered of a server.
func (p Profile) Server(address string) (Server, error) {
	all, err := p.read()
	return all.Servers[address], err
}

// Servers returns what is remembered of every server, by address.
func (p Profile) Servers() (map[string]Server, error) {
	all, err := p.read()
	return all.Servers, err
}

// Update changes what is remembered of a server. When it returns the change is on
// disk, and no other process's change is lost.
func (p Profile) Update(address string, change func(*Server)) error {
	return p.update(func(all *contents) {
		server := all.Servers[address]
		change(&server)
		all.Servers[address] = server
	})
}

func (p Profile) update(change func(*contents)) error {
	if err := os.MkdirAll(filepath.Dir(p.path), 0o700); err != nil {
		return writeError(err)
	}
	lock := flock.New(p.path+".lock", flock.SetPermissions(0o600))
	if err := lock.Lock(); err != nil {
		return writeError(err)
	}
	defer lock.Close()
	all, err := p.read()
	if err != nil {
		return err
	}
	change(&all)
	if err := p.write(all); err != nil {
		return writeError(err)
	}
	return nil
}

// UpdatePlayer is Update for one player's entry. It returns the changed entry, and keeps none that is empty.
func (p Profile) UpdatePlayer(address, name string, change func(*Player)) (Player, error) {
	var player Player
	err := p.Update(address, func(s *Server) {
		player = s.Player(name)
		change(&player)
		if s.Players == nil {
			s.Players = map[string]Player{}
		}
		if s.Players[canonicalName(name)] = player; player == (Player{}) {
			delete(s.Players, canonicalName(name))
		}
	})
	return player, err
}

// RemovePlayer forgets a player of the server at address: the entry for name, and any for other
// names or addresses that has the token. It drops their choice as a default name, and the
// locations of their matches, on the servers for which isServer is true.
func (p Profile) RemovePlayer(address, name, token string, isServer func(string) bool) error {
	return p.update(func(all *contents) {
		removed := map[string]bool{canonicalName(name): true}
		for key, server := range all.Servers {
			for other, player := range server.Players {
				if player.Token == token || key == address && other == canonicalName(name) {
					removed[other] = true
					delete(server.Players, other)
					if canonicalName(server.Name) == other {
						server.Name = ""
					}
				}
			}
			all.Servers[key] = server
		}
		all.Locations = slices.DeleteFunc(all.Locations, func(l Location) bool { return removed[canonicalName(l.Name)] && isServer(l.Server) })
	})
}

func writeError(err error) error {
	return fmt.Errorf("cannot write to the data directory (%w): make it writable, or choose another with --data", err)
}

func (p Profile) read() (contents, error) {
	all := contents{Version: version}
	data, err := readFile(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return contents{Version: version, Servers: map[string]Server{}}, nil
	}
	if err != nil {
		return all, fmt.Errorf("cannot read the data directory (%w): mend that, or choose another with --data", err)
	}
	text, err := input.ReadAll(bytes.NewReader(data), maxFileSize)
	if err == nil {
		err = json.Unmarshal([]byte(text), &all)
	}
	switch {
	case all.Version > version:
		return all, fmt.Errorf("%s is from a newer gamecli: upgrade, or choose another directory with --data", p.path)
	case err != nil:
		return all, fmt.Errorf("%s is damaged (%w): it holds your tokens, so mend it or restore a copy", p.path, err)
	case all.Servers == nil:
		all.Servers = map[string]Server{}
	}
	return all, nil
}

// readFile waits on Windows for any other gamecli that is replacing the file.
func readFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxFileSize) {
		return nil, fmt.Errorf("%s is not a regular file of at most %d bytes", path, maxFileSize)
	}
	return robustio.ReadFile(path)
}

// write replaces the file atomically. The caller holds the lock.
func (p Profile) write(all contents) error {
	text, err := json.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	return disk.Replace(disk.OS, p.path, append(text, '\n'))
}
