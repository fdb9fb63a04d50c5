package main

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/pgserver"
)

// withPostgres calls measure with a new PostgreSQL, and the directory that holds its data. If none is
// installed, it says so in the table.
func (b *bench) withPostgres(ctx context.Context, figure string, measure func(db *pgserver.Server, dir string) error) (err error) {
	parent := b.dir
	if os.Geteuid() == 0 { // PostgreSQL then runs as another user, who may not get to b.dir
		parent = "/var/tmp"
	}
	db, err := pgserver.Start(ctx, parent)
	if errors.Is(err, pgserver.ErrNotInstalled) {
		b.addRow(figure, "not measured: %v", err)
		return nil
	} else if err != nil {
		return err
	}
	defer db.Remove()
	return measure(db, parent)
}

func storeFlags(db *pgserver.Server, database string) []string {
	return []string{"--store", pgserver.URL(database, db.Addr), "--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0", "--unlimited"}
}

func (b *bench) postgres(ctx context.Context) error {
	const name = "durable moves a second on PostgreSQL"
	return b.withPostgres(ctx, name, func(db *pgserver.Server, dir string) error {
		database, err := db.CreateDatabase(ctx)
		if err != nil {
			return err
		}
		dataDir, err := os.MkdirTemp(dir, "files")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dataDir)
		var onFiles, onPostgres contender
		if onFiles.process, err = b.startUnlimited(ctx, dataDir); err != nil {
			return err
		}
		defer onFiles.stop()
		if onPostgres.process, err = start(ctx, b.gamesd, storeFlags(db, database)...); err != nil {
			return err
		}
		defer onPostgres.stop()
		files, rows, err := b.compareStores(ctx, onFiles, onPostgres)
		if err != nil {
			return err
		}
		size, err := bytesPerRecord(ctx, db, database)
		b.addRow(name, "%.0f", rows.rate())
		b.addRow("  over those on files", "%.2f (%.0f a second)", rows.rate()/files.rate(), files.rate())
		b.addRow("  bytes a record, with the indexes", "%.0f", size)
		return err
	})
}

// compareStores does not suspend the server on PostgreSQL, which would take that for a failure.
func (b *bench) compareStores(ctx context.Context, onFiles, onPostgres contender) (files, rows throughput, err error) {
	for _, server := range []*contender{&onFiles, &onPostgres} {
		if server.steps, err = newPlayers(ctx, server.addr, connections, new2048); err != nil {
			return files, rows, err
		}
	}
	if err := errors.Join(onFiles.throughput(new(throughput))(b.duration/rounds), new(throughput).run(onPostgres.steps, b.duration/rounds)); err != nil {
		return files, rows, err
	}
	err = b.alternate(onFiles.throughput(&files), func(d time.Duration) error { return rows.run(onPostgres.steps, d) })
	return files, rows, err
}

func bytesPerRecord(ctx context.Context, db *pgserver.Server, database string) (size float64, err error) {
	conn, err := db.Connect(ctx, database)
	if err != nil {
		return 0, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `SELECT pg_total_relation_size('gamesd.records')::float8 / count(*) FROM gamesd.records`).Scan(&size)
	return size, err
}
