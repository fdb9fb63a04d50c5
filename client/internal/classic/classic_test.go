package classic_test

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/classic"
	"github.com/gamesd/gamesd/client/internal/terminal/input"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server"
)

// Most tests of these programs are scripts in gamecli's testdata. These cover what
// a script cannot: raw bytes, a server's limits, and changes in mid-game.

type program func(context.Context, *client.Client, classic.Console) error

func diamantes(ctx context.Context, c *client.Client, console classic.Console) error {
	return classic.RunDiamantes(ctx, c, console, classic.DiamantesOptions{From: "4,3,2,2/4,4,1,2/1,4,4,4/3,3,2,3"})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A fixture is a server, and a player's connection to it.
type fixture struct {
	t      *testing.T
	server *server.Server
	client *client.Client
}

func newFixture(t *testing.T, limits server.Limits) *fixture {
	t.Parallel()
	s := &fixture{t: t, server: must(server.New(server.Config{DataDir: t.TempDir(), Limits: limits}))}
	listener := must(net.Listen("tcp", "localhost:0"))
	go func() { _ = s.server.Serve(context.Background(), listener) }()
	s.client = must(client.Dial(t.Context(), "the test's server", client.WithDialer(func(context.Context) (net.Conn, error) {
		return net.Dial("tcp", listener.Addr().String())
	})))
	t.Cleanup(func() { s.client.Close(); s.server.Close() })
	must(s.client.Register(t.Context(), "ana", client.NewToken(), ""))
	return s
}

// run returns a program's output and errors as one text.
func (s *fixture) run(p program, terminal bool, typed ...io.Reader) (string, error) {
	var screen strings.Builder
	lines := input.NewReader(io.MultiReader(typed...))
	err := p(s.t.Context(), s.client, classic.Console{
		ReadLine: func(string) (string, error) { return lines.ReadLine() },
		Out:      &screen, Err: &screen, Terminal: terminal,
	})
	return screen.String(), err
}

// sideEffect is an empty reader that runs a function when the input reaches it.
type sideEffect func()

func (m sideEffect) Read([]byte) (int, error) {
	m()
	return 0, io.EOF
}

var text = strings.NewReader

func wantShown(t *testing.T, screen string, parts ...string) {
	t.Helper()
	rest, found := screen, false
	for _, part := range parts {
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is not in its place in:\n%s", part, screen)
		}
	}
}

func utf16(mark unicode.BOMPolicy, text string) string {
	return must(unicode.UTF16(unicode.LittleEndian, mark).NewEncoder().String(text))
}

var samples = map[string]struct {
	program          program
	clean, last      string
	tooLong, notUTF8 string
}{
	"2048": {
		classic.Run2048,
		"[[2, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]] up\nmove2048([[4, 4, 0, 0], [0, 0, 0, 0],\n[0, 0, 0, 0], [0, 0, 0, 0]], 'left')\n", "[[8,",
		"line 1: it is too long", "line 2: it is not UTF-8",
	},
	"alak": {
		classic.RunAlak, "3 4\n7 6\nquit\n0 3\n", "xxx_x_o_ooo",
		"line 1 is too long: the most is 1 MiB\nINVALID", "line 2 is not UTF-8: save the text as UTF-8\nINVALID",
	},
	"diamantes": {
		diamantes, "2\n3\n4 2\n3, 2\n0\n", "Ganó jugador2",
		"La línea 1 es demasiado larga", "La línea 2 no está en UTF-8",
	},
}

func TestEveryEncodingGivesTheSameOutput(t *testing.T) {
	s := newFixture(t, server.Limits{})
	for name, sample := range samples {
		want := must(s.run(sample.program, false, text(sample.clean)))
		wantShown(t, want, sample.last)
		crlf := strings.ReplaceAll(sample.clean, "\n", "\r\n")
		for form, typed := range map[string]string{
			"CRLF and a BOM":   "\uFEFF" + crlf,
			"UTF-16":           utf16(unicode.UseBOM, crlf),
			"tabs and spaces":  strings.NewReplacer(" ", "\t ", "\n", " \t\n  ").Replace(sample.clean),
			"blank lines":      "\n" + strings.ReplaceAll(sample.clean, "\n", "\n\n"),
			"no last line end": strings.TrimSuffix(sample.clean, "\n"),
			"upper case":       strings.ToUpper(sample.clean),
		} {
			if got, err := s.run(sample.program, false, text(typed)); got != want || err != nil {
				t.Errorf("%s with %s: got %v and\n%s\nwant\n%s", name, form, err, got, want)
			}
		}
	}
}

func TestUnreadableLinesAreNamedAndTheRestGoesOn(t *testing.T) {
	s := newFixture(t, server.Limits{})
	for name, sample := range samples {
		screen, err := s.run(sample.program, false, text(strings.Repeat("1", 10<<20)), text("\n\xe9\n"+sample.clean))
		wantShown(t, screen, sample.tooLong, sample.notUTF8, sample.last)
		if errors.Is(err, classic.ErrBadInput) != (name == "2048") || name != "2048" && err != nil {
			t.Errorf("%s: got %v", name, err)
		}
		screen, _ = s.run(sample.program, false, text(utf16(unicode.IgnoreBOM, sample.clean)))
		wantShown(t, screen, "UTF-8")
	}
}

func TestALongPipeIsSlowedByTheLimitOnRequests(t *testing.T) {
	s := newFixture(t, server.Limits{RequestsPerSecond: 20})
	screen := must(s.run(classic.Run2048, false, text(strings.Repeat(samples["2048"].clean, 25))))
	if got := strings.Count(screen, "]]\n"); got != 50 {
		t.Errorf("got %d answers of 50:\n%s", got, screen)
	}
}

func TestGamesSavedOrLeftUseNoLimitAndScoreNothing(t *testing.T) {
	s := newFixture(t, server.Limits{LiveMatches: 1})
	for _, typed := range []string{"2 2 4 2", "2 3 4 2 -1 2 1 3 2 -1 2 1", "2 3"} {
		wantShown(t, must(s.run(diamantes, false, text(typed))), "Turno de")
	}
	wantShown(t, must(s.run(diamantes, false, text("1 2 1"))),
		"jugador: ganadas 0, perdidas 0\njugador1: ganadas 0, perdidas 0\njugador2: ganadas 0, perdidas 0",
		"Puntos de jugador1: 2 | Puntos de jugador2: 5")

	must(s.client.Matches.CreateMatch(t.Context(), &gamesv1.CreateMatchRequest{Game: "alak"}))
	wantShown(t, must(s.run(diamantes, true, text("2 2"))), "No se pudo empezar la partida: llegaste a un límite", "Menú de juego")
}

func TestAGameFollowsAMoveMadeElsewhere(t *testing.T) {
	s := newFixture(t, server.Limits{})
	elsewhere := func(action *gamesv1.Action) sideEffect {
		return func() {
			id := must(s.client.Matches.ListMatches(t.Context(), &gamesv1.ListMatchesRequest{})).GetMatches()[0].GetId()
			must(s.client.Matches.Act(t.Context(), &gamesv1.ActRequest{MatchId: id, Action: action}))
		}
	}
	screen := must(s.run(diamantes, false,
		text("2 3\n"), elsewhere(&gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: "4,2"}}}),
		text("4 4\n"), elsewhere(&gamesv1.Action{Kind: &gamesv1.Action_Abandon{Abandon: &gamesv1.Abandon{}}}),
		text("0\n")))
	wantShown(t, screen, "la partida cambió", "Puntos de jugador1: 2 | Puntos de jugador2: 0\nTurno de jugador2",
		"la partida cambió", "terminó sin resultado", "Menú de juego")
}

func TestWithoutAServerAPersonIsAskedAgainAndAScriptStops(t *testing.T) {
	for name, terminal := range map[string]bool{"person": true, "script": false} {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t, server.Limits{})
			screen, err := s.run(diamantes, terminal, text("2 3\n"), sideEffect(func() { s.server.Close() }), text("4 2\n"))
			_, after, _ := strings.Cut(screen, "No se pudo hacer la jugada: no hay conexión")
			if after == "" || strings.Contains(after, "Turno de jugador1") != terminal || (status.Code(err) == codes.Unavailable) == terminal {
				t.Errorf("got %v and\n%s", err, screen)
			}
		})
	}
}
