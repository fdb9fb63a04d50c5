package classic

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/wording"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The rows that are commands.
const (
	resignRow = 0
	saveRow   = -1
)

// abandonTimeout bounds how long abandoning a match may delay the next menu, or
// the exit.
const abandonTimeout = 2 * time.Second

// A game is one match being played on the screen.
type game struct {
	*diamantes
	match *gamesv1.Match
	// shown is the position on the screen. It is one move behind match until the
	// machine's reply has been printed.
	shown *gamesv1.Position
}

// play runs a match from start, or from where it stands if start is nil, and
// returns the menu that follows its ending. Only a match that the program
// created is ended on leaving.
func (d *diamantes) play(ctx context.Context, match *gamesv1.Match, start *gamesv1.Position, created bool) (next screen, err error) {
	g := &game{diamantes: d, match: match, shown: cmp.Or(start, match.GetPosition())}
	if created {
		defer g.abandon(ctx)
	}
	d.printLine("Escribe %d como fila para rendirte, o %d para guardar y volver al menú.", resignRow, saveRow)
	for next == nil && err == nil {
		d.printLine("\n%s\n%s", drawDiamantes(g.shown.GetDiamantes()), pointsLine(g.match, g.shown))
		switch seat := g.shown.GetSeatToMove(); {
		case seat != 0 && isMachine(g.match, seat) && g.machineMovePending():
			next, err = g.machineTurn(ctx)
		case g.over():
			d.printLine("%s", resultLine(g.match))
			next = d.playMenu
		default:
			next, err = g.playerTurn(ctx, seat)
		}
	}
	return next, err
}

// abandon ends an unfinished match unscored, so that a game that was saved or
// left does not count against the server's limit on live matches. A save of it
// still loads.
func (g *game) abandon(ctx context.Context) {
	if g.over() {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), abandonTimeout)
	defer cancel()
	// If this fails, the match stays live, which harms nothing.
	_ = g.act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Abandon{Abandon: &gamesv1.Abandon{}}})
}

func (g *game) over() bool { return g.match.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

func (g *game) machineMovePending() bool {
	return !g.over() || g.match.GetPosition().GetNotation() != g.shown.GetNotation()
}

func (g *game) machineTurn(ctx context.Context) (screen, error) {
	g.printLine("Turno de %s.", machineName)
	if !g.match.GetYourTurn() && !g.over() {
		if err := g.refresh(ctx); err != nil {
			return g.playMenu, g.reportFailure("No se pudo seguir con la partida", err)
		}
	}
	if moved := g.match.GetLastMove(); moved != nil {
		g.printLine("%s", moveLine(g.match, moved))
	}
	g.shown = g.match.GetPosition()
	return nil, nil
}

// playerTurn asks until the player has moved, resigned or saved.
func (g *game) playerTurn(ctx context.Context, seat int32) (screen, error) {
	for {
		g.printLine("Turno de %s.", seatName(g.match, seat))
		row, err := g.ask("Fila: ")
		switch {
		case err != nil:
			return nil, err
		case row.value == resignRow:
			return g.resign(ctx, seat)
		case row.value == saveRow:
			return g.save(ctx)
		}
		column, err := g.ask("Columna: ")
		if err != nil {
			return nil, err
		}
		err = g.pick(ctx, row.value, column.value)
		if client.Reason(err) != gamesv1.ErrorReason_ERROR_REASON_ILLEGAL_MOVE {
			return nil, g.recoverFrom(ctx, "No se pudo hacer la jugada", err)
		}
		g.reject("%s", illegalMoveLine(g.shown.GetDiamantes(), row, column))
	}
}

func (g *game) pick(ctx context.Context, row, column int32) error {
	move := &gamesv1.Move{Typed: &gamesv1.Move_Diamantes{Diamantes: &gamesv1.DiamantesMove{Row: row, Column: column}}}
	// Act returns the match after the machine's reply, so the board before it is fetched first.
	after, err := applyMoves(ctx, g.client, diamantesGame, g.shown.GetNotation(), move)
	if err != nil {
		return err
	}
	if err := g.act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: move}}); err != nil {
		return err
	}
	g.printLine("%s", moveLine(g.match, after.GetLastMove()))
	g.shown = after.GetPosition()
	return nil
}

func (g *game) resign(ctx context.Context, seat int32) (screen, error) {
	if err := g.act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}); err != nil {
		return nil, g.recoverFrom(ctx, "No se pudo abandonar la partida", err)
	}
	g.printLine("Se rinde %s.\n%s", seatName(g.match, seat), resultLine(g.match))
	return g.mainMenu, nil
}

func (g *game) save(ctx context.Context) (screen, error) {
	saved, err := g.client.Matches.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: g.match.GetId()})
	switch {
	case err != nil:
		return nil, g.recoverFrom(ctx, "No se pudo guardar la partida", err)
	case g.options.StoreDir == "":
		g.printLine("Partida guardada en el archivo tablero.dat del servidor.")
	default:
		g.printLine("Partida guardada en %s", wording.Sanitize(filepath.Join(g.options.StoreDir, filepath.FromSlash(saved.GetPath()))))
	}
	return g.mainMenu, nil
}

func (g *game) act(ctx context.Context, action *gamesv1.Action) error {
	action.ExpectedSequence = g.match.GetSequence()
	response, err := g.client.Matches.Act(ctx, &gamesv1.ActRequest{MatchId: g.match.GetId(), Action: action, WaitForTurn: action.GetMove() != nil})
	if err == nil {
		g.match = response.GetMatch()
	}
	return err
}

func (g *game) refresh(ctx context.Context) error {
	response, err := g.client.Matches.GetMatch(ctx, &gamesv1.GetMatchRequest{MatchId: g.match.GetId(), WaitForTurn: true})
	if err == nil {
		g.match = response.GetMatch()
	}
	return err
}

// recoverFrom reports a failed action, unless err is nil, and reloads a match
// that has changed meanwhile, as it does when another program plays in it.
func (g *game) recoverFrom(ctx context.Context, what string, err error) error {
	if err == nil {
		return nil
	}
	if err := g.reportFailure(what, err); err != nil {
		return err
	}
	if isStale(err) && g.refresh(ctx) == nil {
		g.shown = g.match.GetPosition()
	}
	return nil
}
