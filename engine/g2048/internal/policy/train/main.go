// Train writes the weights of package policy to standard output. Its seeds are fixed, so it
// always writes the same bytes.
package main

import (
	"encoding/binary"
	"fmt"
	"os"

	"github.com/gamesd/gamesd/engine/g2048/internal/bitboard"
	"github.com/gamesd/gamesd/engine/g2048/internal/policy"
)

const evaluationGames = 10_000

var schedule = map[bitboard.Rank]struct {
	positions  int
	fullRegret float32
}{
	7: {80_000_000, 0.0005},
	8: {200_000_000, 0.002},
	9: {450_000_000, 0.01},
}

func main() {
	for goal := policy.MinGoal; goal <= policy.MaxGoal; goal++ {
		t := newTrainer(goal, schedule[goal].fullRegret)
		t.train(schedule[goal].positions)
		risk, regret := t.evaluate(evaluationGames)
		fmt.Fprintf(os.Stderr, "building %d: the solver's risk is %.2f%%, and the network adds %.2f%%\n", goal.Tile(), 100*risk, 100*regret)
		if err := binary.Write(os.Stdout, binary.LittleEndian, t.weights); err != nil {
			fmt.Fprintln(os.Stderr, "train:", err)
			os.Exit(1)
		}
	}
}
