package match

import "github.com/gamesd/gamesd/server/internal/model/stored"

// UnknownTime is the time of a turn in a record that does not state it.
const UnknownTime = -1

// A Turn is what a judge saw of one move, or of a program's failure to make one.
type Turn struct {
	Microseconds int64 // or UnknownTime
	Log          string
}

// TurnOf returns the turn of the move with this number, from 1, if anything is known of it.
// A turn in which a program failed to move has the number after the last move's.
func TurnOf(turns *stored.Turns, number int) (t Turn, known bool) {
	times, logs := turns.GetMicroseconds(), turns.GetLogs()
	if number < 1 || number > len(times) {
		return Turn{}, false
	}
	t.Microseconds = times[number-1]
	if number <= len(logs) {
		t.Log = logs[number-1]
	}
	return t, t != Turn{Microseconds: UnknownTime}
}

// WithoutLogs returns only the times of turns, which may be nil.
func WithoutLogs(turns *stored.Turns) *stored.Turns {
	return &stored.Turns{Microseconds: turns.GetMicroseconds()}
}

// Turns returns what a judge saw of the match, with logs that not everyone may read. It is
// nil for any other match.
func (m *Match) Turns() *stored.Turns { return m.creation.turns }

// ImportedBy reports whether the player made the match, already over, from a game record.
func (s Summary) ImportedBy(player string) bool {
	return s.Ended.GetImported() && player != "" && (s.Ended.GetImporter() == player || s.SeatOf(player) != 0)
}
