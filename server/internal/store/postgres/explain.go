package postgres

import (
	"errors"
	"fmt"
	"net"

	"github.com/jackc/pgx/v5/pgconn"
)

// The SQLSTATE codes that call for an answer of their own.
const (
	invalidAuthorization  = "28000"
	invalidPassword       = "28P01"
	invalidCatalogName    = "3D000"
	insufficientPrivilege = "42501"
	tooManyConnections    = "53300"
	lockNotAvailable      = "55P03"
)

const ownerAdvice = "connect as the database's owner, or grant that"

var adviceByCode = map[string]string{
	invalidAuthorization:  "check the user in the URL, and pg_hba.conf",
	invalidPassword:       "check the user and the password",
	invalidCatalogName:    "check its name in the URL, or make it with createdb",
	insufficientPrivilege: ownerAdvice,
	lockNotAvailable:      "a restore may be under way, so try again when that is done",
	tooManyConnections:    fmt.Sprintf("raise max_connections, allowing %d for each server", poolSize+2),
}

func codeOf(err error) string {
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refused.Code
	}
	return ""
}

// explain turns an error of pgx into a sentence for the operator.
func (d *Database) explain(err error) error {
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		if advice, ok := adviceByCode[refused.Code]; ok {
			return fmt.Errorf("%s says: %s: %s", d, refused.Message, advice)
		}
		return fmt.Errorf("%s says: %s", d, refused.Message)
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); !ok {
		return err
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		err = network.Err
	} else {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot connect to %s (%w): check the host and the port, and that a primary PostgreSQL server is running there", d, err)
}
