package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const (
	readSave  = `SELECT data FROM gamesd.saves WHERE player = $1 AND game = $2`
	writeSave = `INSERT INTO gamesd.saves (player, game, data) VALUES ($1, $2, coalesce($3, ''::bytea)) ON CONFLICT (player, game) DO UPDATE SET data = excluded.data`
)

// Saves implements [store.Saves] with a row for each save.
type Saves struct{ Database *Database }

// Location returns where a backup has the save.
func (Saves) Location(key store.SaveKey) string { return datadir.Saves{}.Location(key) }

// Write implements [store.Saves].
func (s Saves) Write(ctx context.Context, key store.SaveKey, data []byte) error {
	if len(data) > store.MaxSaveSize {
		return store.ErrSaveTooLarge
	}
	return s.Database.retry(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		return durably(conn, func() error {
			_, err := conn.Exec(ctx, writeSave, key.Player, key.Game, data)
			return err
		})
	})
}

// Read implements [store.Saves].
func (s Saves) Read(ctx context.Context, key store.SaveKey) (data []byte, err error) {
	var found bool
	err = s.Database.retry(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		err := conn.QueryRow(ctx, readSave, key.Player, key.Game).Scan(&data)
		if found = !errors.Is(err, pgx.ErrNoRows); !found {
			return nil
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case !found:
		return nil, store.ErrNoSave
	case len(data) > store.MaxSaveSize:
		return nil, store.ErrSaveTooLarge
	}
	return data, nil
}
