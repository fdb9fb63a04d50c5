// Package catalog lists the games. A new game is registered here.
package catalog

import (
	"slices"

	"github.com/gamesd/gamesd/engine"
	"github.com/gamesd/gamesd/engine/alak"
	"github.com/gamesd/gamesd/engine/diamantes"
	"github.com/gamesd/gamesd/engine/g2048"
)

var games = []engine.Game{g2048.Puzzle(), g2048.Classic(), diamantes.Game(), alak.Game()}

// Games returns every game, in the order in which to list them.
func Games() []engine.Game { return slices.Clone(games) }
