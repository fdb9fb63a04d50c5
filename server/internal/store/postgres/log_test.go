//go:build cluster

package postgres

import (
	"errors"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/lab/pgserver"
	"github.com/gamesd/gamesd/server/internal/model/cluster"
	"github.com/gamesd/gamesd/server/internal/store"
)

// A counter is a fold that counts all the records, and those that it has applied itself.
type counter struct{ total, applied int }

func (c *counter) Apply(r store.Record) error {
	if r.Key == "unknown" {
		return errors.New("it is of no known kind")
	}
	c.total, c.applied = c.total+1, c.applied+1
	return nil
}

func (c *counter) MarshalBinary() ([]byte, error) { return fmt.Append(nil, c.total), nil }

func (c *counter) UnmarshalBinary(data []byte) (err error) {
	c.total, err = strconv.Atoi(string(data))
	return err
}

func (d testDatabase) open() (*Log, *counter) {
	fold := &counter{}
	l, err := d.OpenLog(d.t.Context(), fold, func() store.Fold { return &counter{} }, fixture.Quiet)
	fixture.WantError(d.t, err, nil)
	d.t.Cleanup(func() { _ = l.Close() })
	return l, fold
}

func noStatus() Status { return Status{} }

func TestAnOutageEndsAsItDoesOnFiles(t *testing.T) {
	for _, length := range []time.Duration{0, 5 * time.Second, time.Hour} {
		d := newTestDatabase(t)
		d.exec(`INSERT INTO gamesd.pauses SELECT last, last FROM (SELECT now() - ` + interval(length) + `) AS t (last)`)
		l, _ := d.open()
		before := l.Now()
		fixture.WantError(t, l.Join(t.Context(), noStatus), nil)
		view, _ := l.View()
		got := view.Pauses[0]
		earliest, latest := cluster.Outage(got.From, before), cluster.Outage(got.From, view.Confirmed)
		if got.Until.Before(earliest.Until) || got.Until.After(latest.Until) {
			t.Errorf("after %v the pause is %v, want between %v and %v", length, got, earliest, latest)
		}
	}
}

func TestAStartReadsOnlyTheRecordsAfterTheCheckpoint(t *testing.T) {
	d := newTestDatabase(t)
	d.exec(fmt.Sprintf(`INSERT INTO gamesd.records (pos, batch, version, key, data) SELECT n, 1, n, 'k', '' FROM generate_series(1, %d) AS n`, minCheckpointGap))
	l, _ := d.open()
	fixture.WantError(t, l.Join(t.Context(), noStatus), nil)
	for l.Stats().Checkpoints == 0 {
		_, changed := l.View()
		<-changed
	}
	fixture.WantError(t, l.Append(t.Context(), "k", minCheckpointGap, nil), nil)
	fixture.WantError(t, l.Close(), nil)

	_, fold := d.open()
	fixture.Want(t, "records in all, and applied", []int{fold.total, fold.applied}, []int{minCheckpointGap + 1, 1})
	d.exec(`UPDATE gamesd.checkpoint SET data = 'of another release'`)
	_, fold = d.open()
	fixture.Want(t, "the same, with no checkpoint to use", []int{fold.total, fold.applied}, []int{minCheckpointGap + 1, minCheckpointGap + 1})
}

func TestARecordThatTheFoldRefusesFailsTheLogForGood(t *testing.T) {
	d := newTestDatabase(t)
	l, _ := d.open()
	d.exec(`INSERT INTO gamesd.records (pos, batch, version, key, data) VALUES (1, 1, 1, 'unknown', '')`)
	<-l.Connected().Done()
	if err := l.CatchUp(t.Context()); !errors.Is(err, store.ErrFailed) || errors.Is(err, store.ErrUnavailable) {
		t.Errorf("got the error %v", err)
	}
}

// PostgreSQL reports success for a commit whose wait for the standby is cancelled.
func TestACommitThatNoStandbyHasIsNotAcknowledged(t *testing.T) {
	server, err := pgserver.Start(t.Context(), "")
	fixture.WantError(t, err, nil)
	t.Cleanup(server.Remove)
	name, err := server.CreateDatabase(t.Context())
	fixture.WantError(t, err, nil)
	db, err := Connect(t.Context(), pgserver.URL(name, server.Addr))
	fixture.WantError(t, err, nil)
	t.Cleanup(db.Close)
	fixture.WantError(t, db.Prepare(t.Context()), nil)
	requireStandby := func(names string) {
		fixture.WantError(t, server.Exec(t.Context(), name, "ALTER SYSTEM SET synchronous_standby_names = '"+names+"'", "SELECT pg_reload_conf()"), nil)
	}
	requireStandby("missing")
	server.Crash() // a reload takes effect a little later
	fixture.WantError(t, server.Restart(), nil)
	db.pool.Reset()
	l, fold := testDatabase{db, t, name}.open()

	results := make(chan error, 2)
	go func() { results <- l.Append(t.Context(), "k", 0, nil) }()
	go func() { results <- Saves{db}.Write(t.Context(), store.SaveKey{Player: "ana", Game: "alak"}, nil) }()
	for len(results) < cap(results) {
		fixture.WantError(t, server.Exec(t.Context(), name, `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`), nil)
	}
	fixture.WantError(t, <-results, store.ErrUnavailable)
	fixture.WantError(t, <-results, store.ErrUnavailable)

	_, healed := l.Writable()
	requireStandby("")
	<-healed
	fixture.WantError(t, l.Append(t.Context(), "k", 0, nil), store.ErrConflict)
	fixture.Want(t, "records, once no standby is needed", fold.total, 1)
}

func TestASaveThatWasHeldUpDoesNotReplaceALaterOne(t *testing.T) {
	d, key := newTestDatabase(t), store.SaveKey{Player: "ana", Game: "alak"}
	saves := Saves{d.Database}
	for version := range 2 {
		fixture.WantError(t, saves.Write(t.Context(), key, []byte("later")), nil)
		_, err := d.pool.Exec(t.Context(), writeSave, key.Player, key.Game, []byte("held up"), version)
		fixture.WantError(t, err, nil)
		got, err := saves.Read(t.Context(), key)
		fixture.WantError(t, err, nil)
		fixture.Want(t, "the save", string(got), "later")
	}
}

func TestAStatementThatIsRefusedIsNotTakenForAnOutage(t *testing.T) {
	d := newTestDatabase(t)
	d.exec("REVOKE INSERT ON gamesd.saves FROM gamesd")
	err := Saves{d.Database}.Write(t.Context(), store.SaveKey{Player: "ana", Game: "alak"}, nil)
	fixture.Want(t, "the error", fmt.Sprint(err), "the database says: permission denied for table saves")
}

func TestAPageOfLargeRecordsIsCutShort(t *testing.T) {
	d := newTestDatabase(t)
	d.exec(`INSERT INTO gamesd.records (pos, batch, version, key, data) SELECT n, 1, n, 'k', repeat('x', 3 << 20)::bytea FROM generate_series(1, 7) AS n`)
	conn, err := d.dial(t.Context())
	fixture.WantError(t, err, nil)
	defer hangUp(conn)
	page, more, err := readPage(t.Context(), conn, cursor{})
	fixture.WantError(t, err, nil)
	fixture.Want(t, "rows, and whether more follow", []any{len(page), more}, []any{3, true})
	_, fold := d.open()
	fixture.Want(t, "records", fold.total, 7)
}
