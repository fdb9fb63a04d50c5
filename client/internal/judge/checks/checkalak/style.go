package checkalak

import (
	"slices"
	"strings"
)

// A style is what a program has chosen, where the assignment leaves a choice.
type style struct {
	*reader
	firstSlot   int
	banner      int // the length of a summary that comes before the first answer
	wordsOnQuit int // how many fixed words it prints on quit
	// showsBoardLate says that its output does not end with the current board, as when it shows that
	// only once it has read the next move. Each game then gets one more move, which is not judged.
	showsBoardLate bool
}

const quit = "quit\n"

// afterWin follows quit after a win, for a program that asks whether to play again.
const afterWin = "n\nno\nN\n" + quit

func (s *style) lines(g game) string {
	var b strings.Builder
	for _, step := range g {
		b.WriteString(step.line(s.firstSlot) + "\n")
	}
	return b.String()
}

// input returns the lines that play a game and leave.
func (s *style) input(g game) string {
	switch {
	case g.won() && s.wordsOnQuit > 0:
		// If it misses the win, an INVALID then comes before any winner that it names on quit.
		return s.lines(g) + "no\n" + quit
	case !g.won() && s.showsBoardLate:
		g = g.then(simplestStep(g.position(), 0))
	}
	return s.lines(g) + quit
}

// answers returns the summary of an output, from the answer to the first line on.
func (s *style) answers(output string) string {
	summary, _ := s.read(output)
	return summary[min(s.banner, len(summary)):]
}

// An attempt is a run of a game, compared with what the engine says.
type attempt struct {
	game game
	result
	ok    bool
	right int    // how many steps seem to have been answered rightly
	rest  string // the summary after those answers
}

// compare looks for each step's answer in turn. More boards may come between them, but no more
// words, except that a line may be refused more than once.
func (s *style) compare(g game, r result) attempt {
	a := attempt{game: g, result: r, rest: s.answers(r.output)}
	if !g.won() && !r.killed() {
		for range s.wordsOnQuit {
			if i := strings.LastIndexAny(a.rest, allMarks); i >= 0 {
				a.rest = a.rest[:i] + a.rest[i+1:]
			}
		}
	}
	for a.right < len(g) {
		refused := slices.IndexFunc(g[a.right:], func(s step) bool { return s.refusal == nil })
		if refused < 0 {
			invalids := strings.Count(a.rest, markInvalid)
			a.ok = invalids >= len(g)-a.right && !strings.ContainsAny(a.rest, winMarks) && !r.killed()
			a.right = min(a.right+invalids, len(g))
			return a
		}
		move := g[a.right+refused]
		answer := boardOf(move.after)
		if winner := move.winner(); winner != 0 {
			answer = winMarks[winner-1 : winner]
		}
		before, after, found := strings.Cut(a.rest, answer)
		invalids := strings.Count(before, markInvalid)
		if !found || strings.ContainsAny(before, winMarks) || invalids < refused || refused == 0 && invalids > 0 {
			a.right += min(invalids, refused)
			return a
		}
		if a.right+refused == len(g)-1 && !g.won() && (r.killed() || !s.showsBoardLate && !endsWith(a.rest[len(before):], answer)) {
			a.right += refused
			return a
		}
		a.right, a.rest = a.right+refused+1, after
	}
	a.ok = true
	return a
}

// endsWith tells whether a summary has no word, and a board is the last in it.
func endsWith(summary, board string) bool {
	last := strings.LastIndex(summary, board)
	return last >= 0 && !strings.ContainsAny(summary, allMarks) && !hasBoard(summary[last+len(board):])
}

// hasBoard tells whether a summary has a row that could be a board, and is not just a ruled line.
func hasBoard(summary string) bool {
	rows := strings.FieldsFunc(summary, func(r rune) bool { return !strings.ContainsRune(slotLetters, r) })
	return slices.ContainsFunc(rows, func(row string) bool {
		return len(row) >= slotCount && strings.Count(row, "x")+strings.Count(row, "o") >= 3
	})
}
