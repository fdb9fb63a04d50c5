//go:build cluster

package postgres

import (
	"context"
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/storetest"
)

func TestMain(m *testing.M) { fixture.RunWithPostgres(m) }

// A testDatabase holds an empty store.
type testDatabase struct {
	*Database
	t        *testing.T
	database string
}

func newTestDatabase(t *testing.T) testDatabase {
	name, url := fixture.NewDatabase(t)
	d, err := Connect(t.Context(), url)
	fixture.WantError(t, err, nil)
	t.Cleanup(d.Close)
	fixture.WantError(t, d.Prepare(t.Context()), nil)
	return testDatabase{d, t, name}
}

// exec runs statements as the administrator.
func (d testDatabase) exec(statements ...string) {
	d.t.Helper()
	fixture.WantError(d.t, fixture.Postgres.Exec(context.WithoutCancel(d.t.Context()), d.database, statements...), nil)
}

func newStorage(t *testing.T) storetest.Storage {
	d := newTestDatabase(t)
	return storetest.Storage{
		Open: func(ctx context.Context, live store.Fold, newFold func() store.Fold) (store.Log, error) {
			d.exec("GRANT INSERT ON gamesd.records TO gamesd")
			return d.OpenLog(ctx, live, newFold, fixture.Quiet)
		},
		FailWrites: func() { d.exec("REVOKE INSERT ON gamesd.records FROM gamesd") },
	}
}

func TestTheTableIsALog(t *testing.T) { storetest.TestLog(t, newStorage) }

func TestTheTableIsASharedLog(t *testing.T) { storetest.TestSharedLog(t, newStorage) }

func TestTheRowsAreSaves(t *testing.T) {
	storetest.TestSaves(t, func(t *testing.T) store.Saves { return Saves{newTestDatabase(t).Database} })
}
