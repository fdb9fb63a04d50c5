package commands

import (
	"context"
	"slices"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var moveCommand = command{
	usage:    "move MOVE",
	summary:  "make a move; the move alone does too",
	details:  "In 2048 a move is a direction. In Diamantes it is a row and a column. In Alak it is the slot of a piece and the slot that it goes to.",
	examples: []string{"left", "4 2", "move 4,2", "move 0-4"},
	least:    1, most: many,
	complete: first(completeMoves),
	run:      (*app).move,
}

func (a *app) move(ctx context.Context, c call) error {
	t, err := a.current(ctx, c.text("match"))
	if err != nil {
		return err
	}
	notation := strings.Join(c.args, " ")
	if a.console.Interactive() && !a.out.json {
		warning, err := a.warning(ctx, t.Match(), notation)
		if err != nil {
			return err
		}
		if warning != "" {
			if answer, err := a.console.Ask(ctx, warning); err != nil || !session.Yes(answer) {
				a.out.print("Not played.\n")
				return nil
			}
		}
	}
	return a.act(ctx, t, moveAction(notation))
}

func moveAction(notation string) *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Move{Move: &gamesv1.Move{Notation: notation}}}
}

func undoAction() *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_Undo{Undo: &gamesv1.Undo{}}}
}

func drawAction() *gamesv1.Action {
	return &gamesv1.Action{Kind: &gamesv1.Action_OfferDraw{OfferDraw: &gamesv1.OfferDraw{}}}
}

// act does an action, waits for any machine's reply, and shows both.
func (a *app) act(ctx context.Context, t *session.Table, action *gamesv1.Action) error {
	err := t.Act(ctx, action)
	// A person must see the news before moving. A script has no eyes, and a
	// resignation stands whatever has happened.
	if session.Reason(err) == staleSequence && (!a.console.Interactive() || action.GetResign() != nil) {
		if _, err = a.catchUp(ctx, t); err == nil {
			err = t.Act(ctx, action)
		}
	}
	if err != nil {
		return err
	}
	if err := a.awaitMachine(ctx, t); err != nil {
		return err
	}
	return a.answerNews(t)
}

// acting runs a command that is one action.
func acting(action func() *gamesv1.Action) func(*app, context.Context, call) error {
	return func(a *app, ctx context.Context, c call) error {
		t, err := a.current(ctx, c.named())
		if err != nil {
			return err
		}
		return a.act(ctx, t, action())
	}
}

// warning returns the question to put before a move in a puzzle, if it would lose
// while another would not. A call that is refused means no warning: the move itself
// will then meet the same trouble, and report it. Only a server that is away is an
// error, so that the person waits for it once.
func (a *app) warning(ctx context.Context, m *gamesv1.Match, notation string) (string, error) {
	game, err := a.session.Game(ctx, m.GetGame())
	if err != nil || game.GetSeatCount() > 1 || game.GetUsesChance() || !m.GetYourTurn() {
		return "", nil
	}
	c, err := a.session.Client(ctx)
	if err != nil {
		return "", err
	}
	position := m.GetPosition().GetNotation()
	var away error
	loses := func(move *gamesv1.Move) bool {
		after, err := c.Rules.ApplyMoves(ctx, &gamesv1.ApplyMovesRequest{Game: game.GetId(), Position: position, Moves: []*gamesv1.Move{move}})
		if status.Code(err) == codes.Unavailable {
			away = err
		}
		return slices.Contains(after.GetPosition().GetOutcome().GetResults(), gamesv1.Result_RESULT_LOSS)
	}
	if !loses(&gamesv1.Move{Notation: notation}) {
		return "", away
	}
	legal, _ := c.Rules.ListMoves(ctx, &gamesv1.ListMovesRequest{Game: game.GetId(), Position: position})
	var safe []string
	for _, move := range slices.DeleteFunc(legal.GetMoves(), loses) {
		safe = append(safe, render.Plain(move.GetNotation()))
	}
	if len(safe) == 0 {
		return "", away
	}
	return "That loses the game, and " + strings.Join(safe, " or ") + " would not. Play it anyway? [y/N] ", away
}

var boardCommand = command{
	usage:   "board",
	summary: "show the match again",
	run: func(a *app, ctx context.Context, c call) error {
		t, err := a.currentOrLast(ctx, c.named())
		if err != nil {
			return err
		}
		m, err := a.catchUp(ctx, t)
		if err != nil {
			return err
		}
		t.TakeEvents()
		return a.answerMatch(m, func(s render.Screen) string { return s.Moved(m, m.GetLastMove()) + s.Match(m) + a.invitation(m) })
	},
}

var undoCommand = command{
	usage:   "undo",
	summary: "take back your last move, and the machine's reply",
	details: "It is for an unfinished match with no other person in it. The same move again brings the same new tile.",
	run:     acting(undoAction),
}

var drawCommand = command{
	usage:   "draw",
	summary: "offer a draw, or accept one",
	details: "Offer on your turn, and then move as usual. The other player accepts by typing draw on their turn. Machines play on.",
	run: func(a *app, ctx context.Context, c call) error {
		err := acting(drawAction)(a, ctx, c)
		if session.Reason(err) == notYourTurn {
			return session.Errorf(notYourTurn, "a draw is offered or accepted on your own turn: type draw when it comes")
		}
		return err
	},
}

var resignCommand = command{
	usage:    "resign [ID]",
	summary:  "give up; or cancel or decline a match that has not begun",
	most:     1,
	complete: first(completeLiveMatches),
	run: acting(func() *gamesv1.Action {
		return &gamesv1.Action{Kind: &gamesv1.Action_Resign{Resign: &gamesv1.Resign{}}}
	}),
}

var abandonCommand = command{
	usage:    "abandon [ID]",
	summary:  "drop a match of your own, with no score",
	details:  "It is for an unfinished match with no other person in it. A save of it still loads.",
	most:     1,
	complete: first(completeLiveMatches),
	run: acting(func() *gamesv1.Action {
		return &gamesv1.Action{Kind: &gamesv1.Action_Abandon{Abandon: &gamesv1.Abandon{}}}
	}),
}

var waitCommand = command{
	usage:   "wait",
	summary: "wait until it is your turn, or the match is over",
	details: "It is for scripts: the prompt shows the other player's moves as they come. With no match in progress, it shows how the last one ended.",
	run: func(a *app, ctx context.Context, c call) error {
		t, err := a.currentOrLast(ctx, c.named())
		if err != nil {
			return err
		}
		if m := t.Match(); len(m.GetYourSeats()) == 0 && !over(m) {
			return session.Errorf(gamesv1.ErrorReason_ERROR_REASON_NOT_SEATED, "you have no seat in match %s, so no turn will come: join it, or watch it", m.GetId())
		}
		if err := a.await(ctx, t, 0, (*gamesv1.Match).GetYourTurn); err != nil {
			return err
		}
		return a.answerNews(t)
	},
}
