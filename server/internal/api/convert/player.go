package convert

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/scores"
)

// Player converts a player.
func Player(p *players.Player) *gamesv1.Player {
	return &gamesv1.Player{Name: p.Name, RegisterTime: timestamp(p.RegisterTime)}
}

// Players converts a list of players.
func Players(list []*players.Player) []*gamesv1.Player { return mapSlice(list, Player) }

var roles = [...]gamesv1.Role{
	scores.Solo:   gamesv1.Role_ROLE_SOLO,
	scores.First:  gamesv1.Role_ROLE_FIRST,
	scores.Second: gamesv1.Role_ROLE_SECOND,
}

// Scores converts a player's scores in a game, leaving out the roles that its game lacks.
func Scores(game engine.Info, byRole scores.ByRole) []*gamesv1.Score {
	var out []*gamesv1.Score
	for role, s := range byRole {
		if game.Seats > 1 || scores.Role(role) == scores.Solo {
			out = append(out, &gamesv1.Score{Game: game.ID, Role: roles[role], Wins: s.Wins, Losses: s.Losses, Draws: s.Draws, BestPoints: s.BestPoints})
		}
	}
	return out
}
