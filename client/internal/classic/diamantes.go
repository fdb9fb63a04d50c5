package classic

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account/api"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

const diamantesGame = "diamantes"

// DiamantesOptions configure RunDiamantes.
type DiamantesOptions struct {
	From     string // the position at which every new game starts, or empty to ask for a size
	Seed     *int64 // makes the deal and the machine repeatable
	StoreDir string // the embedded server's data directory, or empty for another server
}

// RunDiamantes runs the menu program until Salir or the end of input. The client
// must hold a player's token.
func RunDiamantes(ctx context.Context, c *client.Client, console Console, options DiamantesOptions) error {
	d := &diamantes{client: c, options: options, dialog: &dialog{console: console}}
	err := d.prepare(ctx)
	for next := screen(d.mainMenu); next != nil && err == nil; {
		next, err = next(ctx)
	}
	return ignoreEOF(err)
}

// A screen runs one part of the program and returns the next, or nil to exit.
type screen func(context.Context) (screen, error)

type diamantes struct {
	*dialog
	client  *client.Client
	options DiamantesOptions
	start   *gamesv1.Position   // parsed from options.From, if that is set
	sizes   *gamesv1.OptionInfo // the sizes to offer, if options.From is not set
}

// prepare fetches the starting position or the range of sizes, so that a wrong
// --from fails before any menu is shown.
func (d *diamantes) prepare(ctx context.Context) error {
	if d.options.From != "" {
		checked, err := applyMoves(ctx, d.client, diamantesGame, d.options.From)
		if d.start = checked.GetPosition(); d.start.GetOutcome() != nil {
			return errors.New("the board of --from is empty, so there is nothing to play: give one with cells left")
		}
		return err
	}
	listed, err := d.client.Rules.ListGames(ctx, &gamesv1.ListGamesRequest{Game: diamantesGame})
	for _, game := range listed.GetGames() {
		if i := slices.IndexFunc(game.GetOptions(), func(o *gamesv1.OptionInfo) bool { return o.GetName() == "size" }); i >= 0 {
			d.sizes = game.GetOptions()[i]
		}
	}
	return err
}

func (d *diamantes) mainMenu(context.Context) (screen, error) {
	return d.choose("Menú principal", []choice{
		{"Score", d.scores},
		{"Jugar", d.playMenu},
		{"Salir", d.exit},
	})
}

func (d *diamantes) playMenu(context.Context) (screen, error) {
	return d.choose("Menú de juego", []choice{
		{"Cargar juego", d.load},
		{"Jugar contra la máquina", d.newGame("random")},
		{"Jugador1 contra Jugador2", d.newGame("me")},
		{"Regresar al menú principal", d.mainMenu},
	})
}

func (d *diamantes) exit(context.Context) (screen, error) {
	d.printLine("¡Hasta luego!")
	return nil, d.writeErr
}

func (d *diamantes) scores(ctx context.Context) (screen, error) {
	response, err := d.client.Players.GetScores(ctx, &gamesv1.GetScoresRequest{Game: diamantesGame})
	if err != nil {
		return d.mainMenu, d.reportFailure("No se pudo leer el marcador", err)
	}
	d.printLine("")
	for _, score := range response.GetScores() {
		d.printLine("%s: ganadas %d, perdidas %d", roleNames[score.GetRole()], score.GetWins(), score.GetLosses())
	}
	return d.mainMenu, nil
}

func (d *diamantes) newGame(opponent string) screen {
	return func(ctx context.Context) (screen, error) {
		request := &gamesv1.CreateMatchRequest{Game: diamantesGame, Opponent: opponent, Position: d.start.GetNotation(), Seed: d.options.Seed}
		if d.start == nil {
			size, err := d.askSize()
			if err != nil {
				return nil, err
			}
			request.Options = &gamesv1.GameOptions{Size: &size}
		}
		created, err := d.client.Matches.CreateMatch(ctx, request)
		if err != nil {
			return d.playMenu, d.reportFailure("No se pudo empezar la partida", err)
		}
		return d.play(ctx, created.GetMatch(), d.start, true)
	}
}

func (d *diamantes) askSize() (int32, error) {
	minSize, maxSize := d.sizes.GetMinValue(), d.sizes.GetMaxValue()
	for {
		size, err := d.ask(fmt.Sprintf("Tamaño del tablero (de %d a %d): ", minSize, maxSize))
		if err != nil || minSize <= size.value && size.value <= maxSize {
			return size.value, err
		}
		d.reject("No hay tableros de tamaño %s: debe ser de %d a %d.", size.text, minSize, maxSize)
	}
}

func (d *diamantes) load(ctx context.Context) (screen, error) {
	// A save of a match that is still live loads as that match, not as a new one.
	live, err := api.UnfinishedMatches(ctx, d.client.Matches, api.AllMatches)
	if err != nil {
		return d.playMenu, d.reportFailure("No se pudo cargar la partida", err)
	}
	loaded, err := d.client.Matches.LoadMatch(ctx, &gamesv1.LoadMatchRequest{Game: diamantesGame})
	if client.Reason(err) == gamesv1.ErrorReason_ERROR_REASON_NO_SAVE {
		d.reject("No hay ninguna partida guardada.")
		return d.playMenu, nil
	}
	if err != nil {
		return d.playMenu, d.reportFailure("No se pudo cargar la partida", err)
	}
	d.printLine("Partida cargada.")
	wasLive := slices.ContainsFunc(live.GetMatches(), func(m *gamesv1.Match) bool { return m.GetId() == loaded.GetMatch().GetId() })
	return d.play(ctx, loaded.GetMatch(), nil, !wasLive)
}

// reportFailure tells the player why a call failed, and returns nil if the
// program can continue. A transient failure stops piped input, whose next
// numbers would answer the wrong questions.
func (d *diamantes) reportFailure(what string, err error) error {
	why, transient := describeError(err)
	if why == "" {
		return err
	}
	d.reject("%s: %s.", what, why)
	if transient && !d.console.Terminal {
		return err
	}
	return nil
}
