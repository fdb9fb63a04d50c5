//go:build cluster && linux

package clustertest

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
	"github.com/gamesd/gamesd/server/internal/lab/pgserver"
	"github.com/gamesd/gamesd/server/internal/store/datadir"
	"github.com/gamesd/gamesd/server/internal/store/journal"
)

// refuse runs a command that must fail, and checks that its message has the phrases and no password.
func refuse(t *testing.T, args []string, phrases ...string) {
	t.Helper()
	out, err := gamesd().command(t, args...).CombinedOutput()
	if err == nil || strings.Contains(string(out), pgserver.Password[:10]) {
		t.Errorf("%q did not fail, or showed the password:\n%s", args, out)
	}
	wantPhrases(t, string(out), phrases...)
}

// contents describes all that a database holds.
func contents(t *testing.T, database string) (described string) {
	conn := must(fixture.Postgres.Connect(t.Context(), database))
	defer conn.Close(t.Context())
	check(conn.QueryRow(t.Context(), `SELECT concat(to_regnamespace('gamesd'), schema_to_xml(nspname, true, false, ''))
		FROM pg_namespace WHERE nspname IN ('gamesd', 'public') ORDER BY nspname LIMIT 1`).Scan(&described))
	return described
}

func format1(t *testing.T) string {
	dir := t.TempDir()
	check(os.CopyFS(dir, os.DirFS(root+"/server/testdata/format1/store")))
	return dir
}

func TestAFaultInTheSetUpIsNamedAndChangesNothing(t *testing.T) {
	addr := fixture.Postgres.Addr
	check(fixture.Postgres.Exec(t.Context(), "postgres", "DROP ROLE IF EXISTS guest", "CREATE ROLE guest LOGIN PASSWORD '"+pgserver.Password+"'"))
	asGuest := func(url string) string { return strings.Replace(url, "gamesd:", "guest:", 1) }
	for name, c := range map[string]struct {
		statements   []string // run on a store; with none, the database stays empty
		url          func(right string) string
		phrases      []string
		stopsReaders bool
	}{
		"password":           {url: func(url string) string { return strings.Replace(url, "@", "x@", 1) }, phrases: []string{"password authentication failed"}},
		"port":               {url: func(url string) string { return strings.Replace(url, addr, must(pgserver.FreeAddr()), 1) }, phrases: []string{"cannot connect", "refused"}},
		"database":           {url: func(string) string { return pgserver.URL("missing", addr) }, phrases: []string{`"missing" does not exist`, "createdb"}},
		"no right to create": {url: asGuest, phrases: []string{"guest lacks a right", "CREATE"}},
		"no right to append": {
			statements: []string{"GRANT USAGE ON SCHEMA gamesd TO guest", "GRANT ALL ON ALL TABLES IN SCHEMA gamesd TO guest", "REVOKE INSERT ON gamesd.records FROM guest"},
			url:        asGuest, phrases: []string{"INSERT on gamesd.records"},
		},
		"no right to call": {statements: []string{"REVOKE EXECUTE ON FUNCTION pg_terminate_backend FROM public"}, phrases: []string{"EXECUTE on pg_terminate_backend"}},
		"newer schema":     {statements: []string{"UPDATE gamesd.format SET version = 4"}, phrases: []string{"newer gamesd", "format 4"}, stopsReaders: true},
		"no right to read": {statements: []string{"GRANT USAGE ON SCHEMA gamesd TO guest"}, url: asGuest, phrases: []string{"permission denied", "grant that"}, stopsReaders: true},
	} {
		t.Run(name, func(t *testing.T) {
			database, url := fixture.NewDatabase(t)
			t.Cleanup(func() {
				check(fixture.Postgres.Exec(context.WithoutCancel(t.Context()), database, "DROP OWNED BY guest"))
			})
			commands := [][]string{{"--listen", "127.0.0.1:0"}, {"restore", format1(t)}}
			if c.statements != nil {
				gamesd().run(t, "restore", format1(t), "--store", url)
				check(fixture.Postgres.Exec(t.Context(), database, c.statements...))
				commands = [][]string{commands[0], {"ban", "ana"}}
				if c.stopsReaders {
					commands = append(commands, []string{"backup", t.TempDir()})
				}
			}
			if c.url != nil {
				url = c.url(url)
			}
			before := contents(t, database)
			for _, args := range commands {
				refuse(t, append(args, "--store", url), c.phrases...)
			}
			fixture.Want(t, "the database is as it was", contents(t, database) == before, true)
		})
	}
}

func TestOnlyAServerOrARestoreMakesAStore(t *testing.T) {
	database, url := fixture.NewDatabase(t)
	before := contents(t, database)
	for _, command := range []string{"status", "players", "invite", "check", "dump"} {
		refuse(t, []string{command, "--store", url}, "holds no store")
	}
	fixture.Want(t, "the database", contents(t, database), before)
}

func TestARestoreIsWholeOrNothing(t *testing.T) {
	database, url := fixture.NewDatabase(t)
	wantRefused := func(dir string, phrases ...string) {
		t.Helper()
		before := contents(t, database)
		refuse(t, []string{"restore", dir, "--store", url}, phrases...)
		fixture.Want(t, "the database is as it was", contents(t, database) == before, true)
	}
	wantRefused(t.TempDir(), "holds no store")

	damaged := format1(t)
	segment := filepath.Join(damaged, "journal", "00000002.log")
	data := must(os.ReadFile(segment))
	data[100] ^= 1
	check(os.WriteFile(segment, data, 0o600))
	wantRefused(damaged, "00000002.log is damaged", "gamesd repair")

	dir := format1(t)
	running := newServer(t, "--data", dir)
	running.start()
	wantRefused(dir, "is serving", "stop it first")
	running.stop()

	gamesd().run(t, "restore", dir, "--store", url)
	wantRefused(dir, "is not empty")
}

// files returns the contents of the files below a folder.
func files(dir string) map[string]string {
	all := map[string]string{}
	check(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[must(filepath.Rel(dir, path))] = string(must(os.ReadFile(path)))
		}
		return err
	}))
	return all
}

var (
	format1Tokens = []string{"format-1-token-of-ana", "format-1-second-token-of-jose"}
	format2Tokens = []string{"format-2-token-of-ana", "format-2-token-of-ben"}
)

// history returns all that a server tells some players of the past.
func history(t *testing.T, s *server, tokens []string) (told []proto.Message) {
	for _, token := range tokens {
		u := connect(t, s.addr, token)
		told = append(told, must(u.Players.GetScores(u.ctx, &gamesv1.GetScoresRequest{})))
		for _, m := range must(u.Matches.ListMatches(u.ctx, &gamesv1.ListMatchesRequest{})).GetMatches() {
			told = append(told, must(u.Matches.ExportMatch(u.ctx, &gamesv1.ExportMatchRequest{MatchId: m.GetId()})))
		}
	}
	return told
}

func TestFormat1GoesThroughRestoreAndBackup(t *testing.T) {
	dir, backup := format1(t), t.TempDir()
	original := files(dir)
	_, url := fixture.NewDatabase(t)
	c := newCluster(t, url)
	sound := gamesd().run(t, "check", "--data", dir)
	_, counts, _ := strings.Cut(sound, "is sound: ")
	wantPhrases(t, c.command("restore", dir), counts)
	check(os.Remove(filepath.Join(dir, "moved")))
	fixture.Want(t, "the directory", files(dir), original)
	wantPhrases(t, c.command("check"), "is sound: "+counts)

	c.start().command("backup", backup)
	wantPhrases(t, gamesd().run(t, "check", "--data", backup), "is sound: "+counts)
	fixture.Want(t, "the saves and score files", files(filepath.Join(backup, "players")), files(filepath.Join(dir, "players")))
	records := gamesd().run(t, "dump", "--data", dir)
	fixture.Want(t, "the records in the database", c.command("dump"), records)
	fixture.Want(t, "the records in the backup", gamesd().run(t, "dump", "--data", backup), records)

	onFiles, onBackup := newServer(t, "--data", dir), newServer(t, "--data", backup)
	onFiles.start()
	onBackup.start()
	told := history(t, onFiles, format1Tokens)
	fixture.Want(t, "what the database's players are told", history(t, c.servers[2], format1Tokens), told)
	fixture.Want(t, "what the backup's players are told", history(t, onBackup, format1Tokens), told)
}

const format2 = root + "/server/testdata/format2"

// format2Database loads the dump of a database that the second release filled from the directory beside it.
func format2Database(t *testing.T) (name, url string) {
	name, url = fixture.NewDatabase(t)
	check(fixture.Postgres.Exec(t.Context(), name, "SET ROLE "+pgserver.Owner, string(must(os.ReadFile(format2+"/postgresql.sql")))))
	return name, url
}

func TestOnlyAServerUpgradesADatabaseAndNotBesideAnOlderOne(t *testing.T) {
	name, url := format2Database(t)
	c := newCluster(t, url)
	formatOfBackup := func() uint32 {
		backup := t.TempDir()
		c.command("backup", backup)
		return journal.Format(disk.OS, datadir.JournalDir(backup))
	}
	c.command("players")
	fixture.Want(t, "after an operator's command", formatOfBackup(), 2)

	check(fixture.Postgres.Exec(t.Context(), name, `INSERT INTO gamesd.servers VALUES (1, now(), now() + interval '1 hour', '{}')`))
	before := contents(t, name)
	refuse(t, []string{"--listen", "127.0.0.1:0", "--store", url}, "stop every older server")
	fixture.Want(t, "the database is as it was", contents(t, name) == before, true)

	check(fixture.Postgres.Exec(t.Context(), name, `DELETE FROM gamesd.servers`))
	c.start()
	fixture.Want(t, "after a start", formatOfBackup(), 3)
}

func TestADatabaseOfFormat2OpensWhole(t *testing.T) {
	_, url := format2Database(t)
	dir, backup := t.TempDir(), t.TempDir()
	check(os.CopyFS(dir, os.DirFS(format2+"/store")))

	c, onFiles := newCluster(t, url), newServer(t, "--data", dir)
	fixture.Want(t, "the records", c.command("dump"), gamesd().run(t, "dump", "--data", dir))
	c.start().command("backup", backup)
	fixture.Want(t, "the saves and score files", files(filepath.Join(backup, "players")), files(filepath.Join(dir, "players")))
	onFiles.start()
	fixture.Want(t, "what the players are told", history(t, c.servers[2], format2Tokens), history(t, onFiles, format2Tokens))
}

func TestTheCertificateGoesThroughRestoreAndBackup(t *testing.T) {
	fingerprint := func(args ...string) string {
		s := newServer(t, append(args, "--tls-name", "games.example.org")...)
		s.start()
		defer s.stop()
		return regexp.MustCompile(`fingerprint=\S+`).FindString(s.output())
	}
	dir, backup := t.TempDir(), t.TempDir()
	_, url := fixture.NewDatabase(t)
	original := fingerprint("--data", dir)
	wantPhrases(t, original, "sha256:")
	gamesd().run(t, "restore", dir, "--store", url)
	fixture.Want(t, "in the database", fingerprint("--store", url), original)
	gamesd().run(t, "backup", backup, "--store", url)
	fixture.Want(t, "in the backup", fingerprint("--data", backup), original)
}

func TestTheOperatorsCommandsReachEveryServer(t *testing.T) {
	c := startCluster(t, "--invite-only")
	ana := connect(t, c.servers[0].addr, "")
	must(ana.Register(ana.ctx, "ana", client.NewToken(), c.command("invite")))
	ana.create(diamantes(4, "me", 0))
	wantPhrases(t, c.command("rename", "ana", "anna"), "ana is now anna")
	wantPhrases(t, c.command("players"), "anna", "  ana")
	token, _, _ := strings.Cut(c.command("reset-token", "anna"), "\n") // standard error follows
	for _, s := range c.servers {
		u := connect(t, s.addr, token)
		fixture.Want(t, "the name", must(u.Players.GetPlayer(u.ctx, &gamesv1.GetPlayerRequest{})).GetPlayer().GetName(), "anna")
	}
	wantPhrases(t, c.command("status"), "3 running", strconv.Itoa(c.servers[2].cmd.Process.Pid))
	for _, s := range c.servers {
		s.stop()
	}
	wantPhrases(t, c.command("status", "--json"), `"running":false,"players":1,"liveMatches":1`, `"servers":[]`)
	wantPhrases(t, c.command("ban", "anna"), "1 match ended")
	refuse(t, []string{"repair", "--store", c.url}, "make a backup")
}
