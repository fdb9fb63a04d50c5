package postgres

import (
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const warningKey = "warning"

func noteWarning(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.SeverityUnlocalized == "WARNING" {
		conn.CustomData()[warningKey] = notice.Message
	}
}

// durably runs a commit, and fails if that is not known to be on the standby. When its wait for
// the standby is cancelled, PostgreSQL reports success, with only a warning.
func durably(conn *pgx.Conn, commit func() error) error {
	notes := conn.PgConn().CustomData()
	delete(notes, warningKey)
	if err := commit(); err != nil {
		return err
	}
	if warning, ok := notes[warningKey].(string); ok {
		return errors.New(warning)
	}
	return nil
}
