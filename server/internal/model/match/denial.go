package match

import (
	"slices"

	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/model/stored"
)

// A denial is why a match does not allow something. Unlike an error, it costs nothing to make.
type denial int

const (
	allowed denial = iota
	notSeated
	matchOver
	notBegun
	notYourTurn
	competitiveUndo
	sharedUndo
	nothingToUndo
	soloDraw
	drawOfferedAlready
	noDrawOffer
	competitiveAbandon
	sharedAbandon
	seatsTaken
	seatReserved
	competitiveSave
	puzzleSave
	sharedSave
	competitiveAnalysis
	nothingToRetry
	rematchNotBegun
)

// explain returns the refusal that tells the player of a denial, or nil if there is none.
func (s Summary) explain(d denial, player string) error {
	switch d {
	case notSeated:
		return s.RequireSeat(player)
	case matchOver:
		return s.errOver()
	case notBegun:
		return refusal.MatchWaiting.Because("match %s has not begun: wait for the other player to join", s.ID)
	case notYourTurn:
		return refusal.NotYourTurn.Because("it is not your turn: wait for %s to move", describe(s.Seat(s.SeatToMove)))
	case competitiveUndo:
		return s.errCompetitive("has no undo")
	case sharedUndo:
		return refusal.NotAllowed.Because("a move against another player cannot be undone")
	case nothingToUndo:
		return refusal.NotAllowed.Because("there is nothing to undo: you have not moved yet")
	case soloDraw:
		return refusal.NotAllowed.Because("%s is a game for one, and has no draws: resign to end it", s.Setup.GetGame())
	case drawOfferedAlready:
		return refusal.NotAllowed.Because("you have offered a draw on this turn already: make your move")
	case noDrawOffer:
		return refusal.NotAllowed.Because("there is no draw to decline: the other seat has not offered one")
	case competitiveAbandon:
		return s.errCompetitive("cannot be abandoned: resign it")
	case sharedAbandon:
		return refusal.NotAllowed.Because("a match with another player cannot be abandoned: resign it")
	case seatsTaken:
		return refusal.NoOpenSeat.Because("every seat of match %s is taken: you may watch", s.ID)
	case seatReserved:
		return refusal.NoOpenSeat.Because("the free seat of match %s is reserved for %s: you may watch", s.ID, refusal.Player(s.Seat(s.findSeat(Vacant)).GetPlayer()))
	case competitiveSave:
		return s.errCompetitive("cannot be saved: the server keeps it as it stands")
	case puzzleSave:
		return refusal.NotAllowed.Because("a puzzle cannot be saved: the server keeps it as it stands")
	case sharedSave:
		return refusal.NotAllowed.Because("a match against another player cannot be saved: the server keeps it as it stands")
	case competitiveAnalysis:
		return s.errCompetitive("has no hints, review or retry until it is over")
	case nothingToRetry:
		return refusal.InvalidRequest.Because("no move has been made in match %s, so there is none to retry", s.ID)
	case rematchNotBegun:
		return refusal.MatchWaiting.Because("match %s has not begun, so it has no rematch: wait for the other player to join", s.ID)
	}
	return nil
}

// RequireSeat fails unless the player sits in the match.
func (s Summary) RequireSeat(player string) error {
	switch {
	case s.SeatOf(player) != 0:
		return nil
	case s.Waiting() && s.ReservedFor(player) != 0:
		return refusal.NotSeated.Because("you are invited to match %s: join it first", s.ID)
	}
	return refusal.NotSeated.Because("you have no seat in match %s: you may only watch it", s.ID)
}

func (s Summary) errOver() error {
	if s.IsPuzzle() {
		return refusal.MatchOver.Because("this attempt at the puzzle is over: play it again, or start another")
	}
	if s.Ended.GetReason() == stored.Reason_REASON_TIMED_OUT {
		loser := s.Seat(slices.Index(s.Ended.GetResults(), stored.Result_RESULT_LOSS) + 1)
		return refusal.MatchOver.Because("match %s is over, since %s lost on time: start a new one", s.ID, describe(loser))
	}
	return refusal.MatchOver.Because("match %s is over: start a new one", s.ID)
}

// describe says who is in a seat, for a sentence.
func describe(seat *stored.Seat) any {
	if seat.GetLevel() != "" {
		return "the machine"
	}
	if seat.GetProgram() != "" {
		return seat.GetProgram()
	}
	return refusal.Player(seat.GetPlayer())
}

func (s Summary) errCompetitive(consequence string) error {
	return refusal.NotAllowed.Because("match %s %s, so it %s", s.ID, s.competitiveKind(), consequence)
}

func (s Summary) competitiveKind() string {
	if s.Setup.GetRated() {
		return "is rated"
	}
	return "belongs to a contest"
}
