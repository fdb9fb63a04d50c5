package alak

import (
	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/internal/search"
)

func (game) Machine(engine.Level) engine.Machine { return search.Random }

func (game) Analyze(line engine.Line, _ engine.Pulse) []engine.Evaluation {
	var evaluations []engine.Evaluation
	for _, move := range line.Position().Moves() {
		evaluations = append(evaluations, engine.Evaluation{Move: move, Summary: "about even"})
	}
	return evaluations
}
