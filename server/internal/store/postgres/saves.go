package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
)

const (
	readSave    = `SELECT data FROM gamesd.saves WHERE player = $1 AND game = $2`
	saveVersion = `SELECT coalesce(max(version), 0) FROM gamesd.saves WHERE player = $1 AND game = $2`
	deleteSaves = `DELETE FROM gamesd.saves WHERE player = ANY($1)`
	// It replaces only the version $4, so that one which the network has held up cannot undo a later save.
	writeSave = `
INSERT INTO gamesd.saves AS old (player, game, data, version) VALUES ($1, $2, coalesce($3, ''::bytea), $4::bigint + 1)
ON CONFLICT (player, game) DO UPDATE SET data = excluded.data, version = excluded.version WHERE old.version = $4`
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
		for written := false; !written; {
			var version int64
			if err := conn.QueryRow(ctx, saveVersion, key.Player, key.Game).Scan(&version); err != nil {
				return err
			}
			err := durably(conn, func() error {
				result, err := conn.Exec(ctx, writeSave, key.Player, key.Game, data, version)
				written = result.RowsAffected() == 1
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Delete implements [store.Saves].
func (s Saves) Delete(ctx context.Context, players ...string) error {
	return s.Database.retry(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		return durably(conn, func() error {
			_, err := conn.Exec(ctx, deleteSaves, players)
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
