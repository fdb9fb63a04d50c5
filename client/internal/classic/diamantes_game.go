package classic

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The rows that are commands.
const (
	resignRow = 0
	saveRow   = -1
)

// leaveTime is how long tidying up may hold back the next menu, or the exit.
const leaveTime = 2 * time.Second

// A game is one match being played on the screen.
type game struct {
	*diamantes
	match *gamesv1.Match
	// shown is the position on the screen. It is a move behind the match while
	// the screen has yet to tell of the machine's reply.
	shown *gamesv1.Position
}

// play runs a match from start, or from where it stands if start is nil, and
// returns the menu that follows its ending. Only a match that the program
// created is ended on leaving.
func (d *diamantes) play(ctx context.Context, match *gamesv1.Match, start *gamesv1.Position, created bool) (next screen, err error) {
	g := &game{diamantes: d, match: match, shown: cmp.Or(start, match.GetPosition())}
	if created {
		defer g.leave(ctx)
	}
	d.say("Escribe %d como fila para rendirte, o %d para guardar y volver al menú.", resignRow, saveRow)
	for next == nil && err == nil {
		d.say("\n%s\n%s", drawDiamantes(g.shown.GetDiamantes()), pointsLine(g.match, g.shown))
		switch seat := g.shown.GetSeatToMove(); {
		case seat != 0 && isMachine(g.match, seat) && g.mayHaveMoved():
			next, err = g.machineTurn(ctx)
		case g.over():
			d.say("%s", resultLine(g.match))
			next = d.playMenu
		default:
			next, err = g.playerTurn(ctx, seat)
		}
	}
	return next, err
}

// leave ends an unfinished match unscored, or each game saved or left would
// count against the server's limit on live matches. A save of it still loads.
func (g *game) leave(ctx context.Context) {
	if g.over() {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTime)
	defer cancel()
	// If this fails, the match stays live, which harms nothing.
	_ = g.act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Abandon{Abandon: &gamesv1.Abandon{}}})
}

func (g *game) over() bool { return g.match.GetState() == gamesv1.MatchState_MATCH_STATE_OVER }

func (g *game) mayHaveMoved() bool {
	return !g.over() || g.match.GetPosition().GetNotation() != g.shown.GetNotation()
}

func (g *game) machineTurn(ctx context.Context) (screen, error) {
	g.say("Turno de %s.", machineName)
	if !g.match.GetYourTurn() && !g.over() {
		if err := g.refresh(ctx); err != nil {
			return g.playMenu, g.excuse("No se pudo seguir con la partida", err)
		}
	}
	if moved := g.match.GetLastMove(); moved != nil {
		g.say("%s", moveLine(g.match, moved))
	}
	g.shown = g.match.GetPosition()
	return nil, nil
}

// playerTurn asks until the player has moved, resigned or saved.
func (g *game) playerTurn(ctx context.Context, seat int32) (screen, error) {
	for {
		g.say("Turno de %s.", seatName(g.match, seat))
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
			return nil, g.mend(ctx, "No se pudo hacer la jugada", err)
		}
		g.refuse("%s", refusalLine(g.shown.GetDiamantes(), row, column))
	}
}

func (g *game) pick(ctx context.Context, row, column int32) error {
	move := &gamesv1.Move{Typed: &gamesv1.Move_Diamantes{Diamantes: &gamesv1.DiamantesMove{Row: row, Column: column}}}
	// The match will answer with the machine's reply made, and the screen needs the board between.
	after, err := apply(ctx, g.client, diamantesGame, g.shown.GetNotation(), move)
	if err != nil {
		return err
	}
	if err := g.act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: move}}); err != nil {
		return err
	}
	g.say("%s", moveLine(g.match, after.GetLastMove()))
	g.shown = after.GetPosition()
	return nil
}

func (g *game) resign(ctx context.Context, seat int32) (screen, error) {
	if err := g.act(ctx, &gamesv1.Action{Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}); err != nil {
		return nil, g.mend(ctx, "No se pudo abandonar la partida", err)
	}
	g.say("Se rinde %s.\n%s", seatName(g.match, seat), resultLine(g.match))
	return g.mainMenu, nil
}

func (g *game) save(ctx context.Context) (screen, error) {
	saved, err := g.client.Matches.SaveMatch(ctx, &gamesv1.SaveMatchRequest{MatchId: g.match.GetId()})
	switch {
	case err != nil:
		return nil, g.mend(ctx, "No se pudo guardar la partida", err)
	case g.setup.StoreDir == "":
		g.say("Partida guardada en el archivo tablero.dat del servidor.")
	default:
		g.say("Partida guardada en %s", render.Plain(filepath.Join(g.setup.StoreDir, filepath.FromSlash(saved.GetPath()))))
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

// mend explains a failed action, if err is one, and catches up with a match
// that has moved on, as it does when another program plays in it.
func (g *game) mend(ctx context.Context, what string, err error) error {
	if err == nil {
		return nil
	}
	if err := g.excuse(what, err); err != nil {
		return err
	}
	if movedOn(err) && g.refresh(ctx) == nil {
		g.shown = g.match.GetPosition()
	}
	return nil
}
