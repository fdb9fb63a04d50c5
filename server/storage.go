package server

import (
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/gamesd/gamesd/server/internal/model/contest"
	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/state/scores"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

// A storage is the parts of a server that differ between a data directory and a database.
type storage struct {
	state   *state.State
	log     store.Log
	saves   store.Saves
	cluster store.Cluster

	scoreWriter *scores.Writer // nil in a database
	socket      net.Listener   // for the operator's commands; nil if they go to the database

	join    func(status func() postgres.Status) error // takes a share of the work
	leave   func()                                    // gives it up, and halts the clocks
	release func() error                              // once the log is closed
}

func openStorage(c Config) (*storage, error) {
	if c.Store != "" {
		return openDatabase(context.Background(), c)
	}
	return openDirectory(context.Background(), c)
}

func openDirectory(ctx context.Context, c Config) (*storage, error) {
	lock, err := datadir.Acquire(c.DataDir)
	if err != nil {
		return nil, err
	}
	logConfig := datadir.LogConfig{FS: c.fs, DataDir: c.DataDir, Logger: c.Logger}
	st, log, err := state.Open(ctx, logConfig.Open, c.Logger.With("dir", c.DataDir))
	if errors.As(err, new(*store.DamageError)) {
		err = fmt.Errorf("%w (give it --data %s)", err, c.DataDir)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Release())
	}
	socket := c.private
	if socket == nil {
		if socket, err = lock.Listen(); err != nil {
			return nil, errors.Join(err, log.Close(), lock.Release())
		}
	}
	writer := scores.StartWriter(scores.WriterConfig{
		FS: c.fs, DataDir: c.DataDir, Table: st.Scores, Logger: c.Logger, Unverified: scores.Keys(st.Players.IDs(), c.games.IDs()),
	})
	st.Subscribe(writer.MatchChanged)
	heartbeat := datadir.NewHeartbeat(datadir.HeartbeatConfig{
		FS: c.fs, DataDir: c.DataDir, Logger: c.Logger, LastReady: log.(*journal.Journal).LastReady, Embedded: c.embedded,
	})
	if !c.observer {
		startClocks(heartbeat, st)
	}
	return &storage{
		state: st, log: log, saves: datadir.Saves{FS: c.fs, DataDir: c.DataDir}, cluster: heartbeat,
		scoreWriter: writer, socket: socket,
		join:    func(func() postgres.Status) error { return nil },
		leave:   heartbeat.Leave,
		release: func() error { writer.Stop(); return lock.Release() },
	}, nil
}

// startClocks lets the clocks of a data directory run, and has its heartbeat follow whether any does.
func startClocks(h *datadir.Heartbeat, st *state.State) {
	h.Join(st.Listing.HasTimed() || len(st.Contests.UnderWay()) > 0)
	follow := func() { h.SetNeeded(st.Listing.HasTimed() || st.Contests.HasTimed()) }
	follow()
	st.Subscribe(func(m match.Summary) {
		if m.Timed() {
			follow()
		}
	})
	st.SubscribeToContests(func(contest.ID) { follow() })
}

func openDatabase(ctx context.Context, c Config) (_ *storage, err error) {
	db, err := postgres.Connect(ctx, c.Store)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			db.Close()
		}
	}()
	prepare := db.Prepare
	if c.observer {
		prepare = db.RequireStore
	}
	if err := prepare(ctx); err != nil {
		return nil, err
	}
	var log *postgres.Log
	st, _, err := state.Open(ctx, func(ctx context.Context, live store.Fold, newFold func() store.Fold) (_ store.Log, err error) {
		log, err = db.OpenLog(ctx, live, newFold, c.Logger)
		return log, err
	}, c.Logger.With("store", db.String()))
	if err != nil {
		return nil, err
	}
	return &storage{
		state: st, log: log, saves: postgres.Saves{Database: db}, cluster: log, socket: c.private,
		join: func(status func() postgres.Status) error {
			if c.observer {
				return nil
			}
			return log.Join(ctx, status)
		},
		leave:   log.Leave,
		release: func() error { db.Close(); return nil },
	}, nil
}
