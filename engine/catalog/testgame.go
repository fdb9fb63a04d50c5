//go:build testgame

package catalog

import "github.com/gamesd/gamesd/engine/internal/nim"

func init() { games = append(games, nim.Game()) }
