//go:build cluster

package server

import (
	"testing"

	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

// With the tag cluster, the rigs of this package's tests keep their stores in PostgreSQL.
func TestMain(m *testing.M) {
	newDatabase = func(t *testing.T) string {
		_, url := fixture.NewDatabase(t)
		return url
	}
	fixture.RunWithPostgres(m)
}
