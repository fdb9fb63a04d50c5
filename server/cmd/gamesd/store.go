package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/gamesd/gamesd/engine/catalog"
	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/admin"
	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/postgres"
)

// A readableStore is a data directory or a database.
type readableStore interface {
	fmt.Stringer
	State(context.Context) (*state.State, error)
	Check(context.Context) (*admin.Report, error)
	Dump(context.Context, io.Writer) error
	Backup(ctx context.Context, dest string) (records, files int, err error)
}

func directoryStore(dir string) admin.Store {
	return admin.Store{FS: disk.OS, Dir: dir, Games: catalog.Games()}
}

func databaseStore(db *postgres.Database) admin.Database {
	return admin.Database{Database: db, FS: disk.OS, Games: catalog.Games()}
}

// onStore returns the RunE of a command that only reads the store, and so needs no server.
func onStore(at *location, run func(*cobra.Command, readableStore) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if !at.inDatabase() {
			return run(cmd, directoryStore(at.dir))
		}
		return at.withDatabase(cmd.Context(), func(db *postgres.Database) error { return run(cmd, databaseStore(db)) })
	}
}

func storeCommands(at *location) []*cobra.Command {
	return []*cobra.Command{{
		Use:   "check",
		Short: "Verify the store, and exit 1 if it is damaged",
		Long: `Verify every byte of the journal and its checkpoint, replay every match and read
every save. Exit 1 on damage. It changes nothing, and the server may be running.`,
		Args: cobra.NoArgs,
		RunE: onStore(at, check),
	}, {
		Use:   "dump",
		Short: "Print the journal as JSON lines, without secrets",
		Long: `Print the journal as JSON lines, without secrets. The server may be running.

  gamesd dump | grep match/ID                   follow one match
  gamesd dump | jq 'select(.record.ended)'      see how each match ended`,
		Args: cobra.NoArgs,
		RunE: onStore(at, func(cmd *cobra.Command, s readableStore) error {
			return s.Dump(cmd.Context(), cmd.OutOrStdout())
		}),
	}, {
		Use:   "backup DEST",
		Short: "Copy the store to a new directory",
		Long: `Copy the store, with its saves and TLS key, to a directory that is missing or
empty. The server may be running. The copy is a data directory like any other.

  gamesd backup /mnt/copy                  make a backup
  gamesd backup /mnt/copy --store URL      make one of a database
  gamesd --data /mnt/copy                  serve it`,
		Args: argumentsOfUse,
		RunE: onStore(at, backup),
	}, restoreCommand(at), {
		Use:   "repair",
		Short: "Keep all that is readable in a damaged store, and say what was lost",
		Long: `Keep all that is readable in a damaged store, keep a copy of the originals, and say
what was lost. Stop the server first. To see the losses beforehand, run check.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return repair(cmd, at) },
	}}
}

const databaseRepair = "make a backup of the database, run `gamesd repair --store '' --data DIR` on that, and restore it into a new database"

func check(cmd *cobra.Command, s readableStore) error {
	c, err := s.Check(cmd.Context())
	if err != nil {
		return err
	}
	out, damage := cmd.OutOrStdout(), c.Damage()
	for _, finding := range damage {
		fmt.Fprintln(out, finding)
	}
	for _, note := range c.Notes {
		fmt.Fprintln(out, "note:", note)
	}
	switch _, inDatabase := s.(admin.Database); {
	case c.Repairable() && inDatabase:
		return fmt.Errorf("%s is damaged: %s", s, databaseRepair)
	case c.Repairable():
		return fmt.Errorf("%[1]s is damaged: restore a backup, or stop the server and run `gamesd repair --data %[1]s`", s)
	case len(damage) > 0:
		return fmt.Errorf("%s has a whole journal, and faults that `gamesd repair` does not mend", s)
	}
	fmt.Fprintf(out, "%s is sound: %s\n", s, contents(c))
	return nil
}

func contents(c *admin.Report) string {
	return fmt.Sprintf("%s, %s, %s, %s",
		phrase.Plural(c.Records, "record", "records"), phrase.Plural(c.Players, "player", "players"),
		phrase.Plural(c.Matches, "match", "matches"), phrase.Plural(c.Saves, "save", "saves"))
}

func backup(cmd *cobra.Command, s readableStore) error {
	dest := cmd.Flags().Arg(0)
	records, files, err := s.Backup(cmd.Context(), dest)
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "copied %s and %s to %s\n",
			phrase.Plural(records, "record", "records"), phrase.Plural(files, "file", "files"), dest)
	}
	return err
}

func repair(cmd *cobra.Command, at *location) error {
	if at.inDatabase() {
		return errors.New("repair works on a data directory: " + databaseRepair)
	}
	s := directoryStore(at.dir)
	// Taking the lock would create a directory whose name was mistyped.
	if err := s.Exists(); err != nil && !errors.As(err, new(*store.DamageError)) {
		return err
	}
	lock, err := datadir.Acquire(s.Dir)
	if err != nil {
		return err
	}
	err = s.Repair(cmd.Context(), func(sentence string) { fmt.Fprintln(cmd.OutOrStdout(), sentence) })
	return errors.Join(err, lock.Release())
}
