package store

import (
	"context"

	"github.com/gamesd/gamesd/server/internal/model/gamerecord"
)

// MaxSaveSize is the most bytes in a save. It leaves room for a game record that
// an editor has saved as UTF-16.
const MaxSaveSize = 2*gamerecord.MaxSize + 2

// A SaveKey names a save. Each player has at most one for each game.
type SaveKey struct {
	Player string // the canonical form of a player's ID
	Game   string // a game's id
}

// Saves holds the players' saved games, as bytes. They are apart from the [Log]
// because each replaces the one before, and people may edit them. It is safe for
// concurrent use.
//
// A method that gives up because its context has ended returns the context's cause.
type Saves interface {
	// Write replaces a save durably, or fails with [ErrSaveTooLarge]. A reader sees
	// all of the old save or all of the new, after a crash too.
	Write(ctx context.Context, key SaveKey, data []byte) error

	// Read returns a save, or fails with [ErrNoSave] or [ErrSaveTooLarge].
	Read(ctx context.Context, key SaveKey) ([]byte, error)

	// Delete durably removes all saves of the players, who are named as in a [SaveKey].
	Delete(ctx context.Context, players ...string) error

	// Location says where a save is kept, in a form that a player may be shown.
	Location(key SaveKey) string
}
