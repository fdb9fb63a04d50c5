package render

import gamesv1 "github.com/gamesd/gamesd/gen/games/v1"

// ChosenStart warns that the creator of m chose its position or its seed. It
// returns "" if they chose neither. The text is not wrapped.
func ChosenStart(m *gamesv1.Match) string {
	const position = "This match starts from a position that its creator chose, which may favour either side."
	switch {
	case m.GetChosenPosition() && m.GetChosenSeed():
		return position + " They also chose the seed, and so may know what chance will do."
	case m.GetChosenPosition():
		return position
	case m.GetChosenSeed():
		return "This match starts from a seed that its creator chose, so they may know the deal and what chance will do."
	}
	return ""
}

// Start shows the position from which a waiting match will be played, and who
// moves first in it.
func (s Screen) Start(m *gamesv1.Match) string {
	first := seatName(m, m.GetPosition().GetSeatToMove())
	return s.Board(m.GetGame(), m.GetPosition(), nil) + s.points(m) + s.Paragraph(first+" moves first.")
}

// chosenStartLabel is ChosenStart in a few words, to follow a state in a list.
func chosenStartLabel(m *gamesv1.Match) string {
	switch {
	case m.GetChosenPosition() && m.GetChosenSeed():
		return ", from a chosen position and seed"
	case m.GetChosenPosition():
		return ", from a chosen position"
	case m.GetChosenSeed():
		return ", from a chosen seed"
	}
	return ""
}
