// Package opponents remembers which of the user's own programs plays in which match. To the
// server, the user holds both seats of such a match.
package opponents

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gamesd/gamesd/client/internal/failure"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A Program is the user's opponent in one match.
type Program struct {
	Path      string `json:"path"` // absolute
	Protocol  string `json:"protocol"`
	NoSandbox bool   `json:"noSandbox,omitempty"`
	Name      string `json:"name"`
	Seat      int32  `json:"seat"`
}

// OtherSeat returns the other of a match's two seats.
func OtherSeat(seat int32) int32 { return 3 - seat }

// A Store is a folder with a file for each match. It need not exist.
type Store struct{ dir string }

// In returns the store of a data directory.
func In(dataDir string) Store { return Store{filepath.Join(dataDir, "opponents")} }

// path escapes the id, since a server says what it is.
func (s Store) path(matchID string) string {
	return filepath.Join(s.dir, url.QueryEscape(matchID)+".json")
}

// Save records the program of a match.
func (s Store) Save(matchID string, p Program) error {
	data, err := json.Marshal(p)
	if err == nil {
		err = os.MkdirAll(s.dir, 0o700)
	}
	if err == nil {
		err = os.WriteFile(s.path(matchID), data, 0o600)
	}
	if err != nil {
		return failure.File("write", s.dir, err)
	}
	return nil
}

// Find returns the program of a match. Without a sound record, the user plays both seats.
func (s Store) Find(matchID string) (p Program, found bool) {
	data, err := os.ReadFile(s.path(matchID))
	return p, err == nil && json.Unmarshal(data, &p) == nil && (p.Seat == 1 || p.Seat == 2)
}

// Seat changes a match that has come from the server, so that any program has its seat in it.
func (s Store) Seat(m *gamesv1.Match) {
	if len(m.GetYourSeats()) != 2 || len(m.GetSeats()) != 2 {
		return
	}
	if p, found := s.Find(m.GetId()); found {
		m.Seats[p.Seat-1] = &gamesv1.Seat{Number: p.Seat, Kind: gamesv1.SeatKind_SEAT_KIND_PROGRAM, Player: p.Name}
		m.YourSeats, m.YourTurn = []int32{OtherSeat(p.Seat)}, m.GetSeatToMove() == OtherSeat(p.Seat)
	}
}
