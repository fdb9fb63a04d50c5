package match

// A Permission is something that a player may ask of a match.
type Permission int

// The permissions, in the order of the API's. The first five have the numbers of their [ActionKind].
const (
	MayMove Permission = iota
	MayResign
	MayUndo
	MayOfferDraw
	MayAbandon
	MayJoin
	MaySave
	MayHint
	MayReview
	MayRetry
	MayRematch
	MayContinue
	MayDeclineDraw

	// PermissionCount is how many there are.
	PermissionCount
)

// Allows reports whether the match, as it stands, lets the player do something. It makes
// the checks of the call that does it, without the cost of wording a refusal.
func (m *Match) Allows(player string, p Permission) bool {
	switch p {
	case MayJoin:
		return m.SeatOf(player) == 0 && m.checkJoin(player) == allowed
	case MaySave:
		return m.checkSave(player) == allowed
	case MayHint:
		return m.checkAnalysis() == allowed && !m.Line.Status().Over()
	case MayReview:
		return m.checkAnalysis() == allowed
	case MayRetry:
		return m.checkAnalysis() == allowed && m.checkRetry() == allowed
	case MayRematch:
		return m.checkRematch(player) == allowed
	case MayContinue:
		if !m.Line.Status().Over() {
			return false
		}
		_, err := m.continuation(player)
		return err == nil
	case MayDeclineDraw:
		return m.checkAction(player, DeclineDraw) == allowed
	}
	return m.checkAction(player, ActionKind(p)) == allowed
}

func (m *Match) checkAction(player string, kind ActionKind) denial {
	seat := m.actingSeat(player, kind)
	switch {
	case seat == 0:
		return notSeated
	case m.Over():
		return matchOver
	case kind == Resign:
		return allowed
	case kind == Abandon && m.Competitive():
		return competitiveAbandon
	case kind == Abandon && !m.Alone(player):
		return sharedAbandon
	case kind == Abandon:
		return allowed
	case kind == Undo && m.Competitive():
		return competitiveUndo
	case m.Waiting():
		return notBegun
	case kind == Undo && !m.Alone(player):
		return sharedUndo
	case kind == Undo && !m.hasMoveOf(player):
		return nothingToUndo
	case kind == Undo:
		return allowed
	case seat != m.SeatToMove:
		return notYourTurn
	case kind == OfferDraw && len(m.Setup.GetSeats()) == 1:
		return soloDraw
	case kind == OfferDraw && int(m.DrawOffer) == seat:
		return drawOfferedAlready
	case kind == DeclineDraw && (m.DrawOffer == 0 || int(m.DrawOffer) == seat):
		return noDrawOffer
	}
	return allowed
}

// hasMoveOf reports whether a move of one of the player's seats stands.
func (m *Match) hasMoveOf(player string) bool {
	for i, number := range m.firstMoves {
		if number != 0 && m.Holds(player, i+1) {
			return true
		}
	}
	return false
}

func (s Summary) checkJoin(player string) denial {
	switch {
	case s.Over():
		return matchOver
	case !s.Waiting():
		return seatsTaken
	case s.seatToJoin(player) == 0:
		return seatReserved
	}
	return allowed
}

func (s Summary) checkSave(player string) denial {
	switch {
	case s.SeatOf(player) == 0:
		return notSeated
	case s.Over():
		return matchOver
	case s.Competitive():
		return competitiveSave
	case s.IsPuzzle():
		return puzzleSave
	case !s.Alone(player):
		return sharedSave
	}
	return allowed
}

func (s Summary) checkAnalysis() denial {
	if s.Competitive() && !s.Over() {
		return competitiveAnalysis
	}
	return allowed
}

func (m *Match) checkRetry() denial {
	if m.Line.Len() == 0 {
		return nothingToRetry
	}
	return allowed
}

func (s Summary) checkRematch(player string) denial {
	switch {
	case s.SeatOf(player) == 0:
		return notSeated
	case s.Waiting():
		return rematchNotBegun
	}
	return allowed
}

// RequireSavable fails unless the player may save the match.
func (s Summary) RequireSavable(player string) error { return s.explain(s.checkSave(player), player) }

// RequireAnalysable fails while the server's advice could decide a competitive match.
func (s Summary) RequireAnalysable() error { return s.explain(s.checkAnalysis(), "") }
