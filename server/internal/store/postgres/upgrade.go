package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/gamesd/gamesd/server/internal/store"
)

const formatQuery = `SELECT max(version) FROM gamesd.format`

// Format returns the format of the database's store.
func (d *Database) Format(ctx context.Context) (version int, err error) {
	err = d.pool.QueryRow(ctx, formatQuery).Scan(&version)
	return version, d.explain(err)
}

// upgradeStatement takes a store from format 2 to 3, which has the same tables. A restore of format 2
// brought no pauses and began each turn again, so the time before the store was made becomes a pause.
const upgradeStatement = `
INSERT INTO gamesd.pauses SELECT 'epoch', time FROM gamesd.records WHERE pos = 0;
INSERT INTO gamesd.format VALUES (3)`

// upgrade refuses while an older server beats, since that looks at the format only when it starts, and
// would misread what this one stores.
func (d *Database) upgrade(ctx context.Context, tx pgx.Tx) error {
	var version int
	var inUse bool
	query := `SELECT (` + formatQuery + `), EXISTS (SELECT FROM gamesd.servers WHERE seen > clock_timestamp() - ` + interval(dropAfter) + `)`
	switch err := tx.QueryRow(ctx, query).Scan(&version, &inUse); {
	case err != nil || version != 2:
		return err
	case inUse:
		return fmt.Errorf("%s has format %d, and an older server is using it: stop every older server first, so that this one can upgrade it to format %d", d, version, store.Format)
	}
	_, err := tx.Exec(ctx, upgradeStatement)
	if codeOf(err) == insufficientPrivilege {
		return d.errLacksRight("INSERT on gamesd.format, to upgrade the store")
	}
	return err
}
