package convert

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
	"github.com/gamesd/gamesd/server/internal/state/scores"
)

// Player converts a player.
func Player(p *players.Player) *gamesv1.Player {
	return &gamesv1.Player{Name: p.Name, RegisterTime: timestamp(p.RegisterTime)}
}

// Players converts a list of players.
func Players(list []*players.Player) []*gamesv1.Player { return mapSlice(list, Player) }

var deviceKinds = [...]gamesv1.DeviceKind{
	players.Main:      gamesv1.DeviceKind_DEVICE_KIND_MAIN,
	players.Ordinary:  gamesv1.DeviceKind_DEVICE_KIND_ORDINARY,
	players.Link:      gamesv1.DeviceKind_DEVICE_KIND_LINK,
	players.ShortLink: gamesv1.DeviceKind_DEVICE_KIND_SHORT_LINK,
}

// Device converts a device, as the caller sees it.
func Device(d, caller *players.Device) *gamesv1.Device {
	out := &gamesv1.Device{Id: d.ID(), Kind: deviceKinds[d.Kind], Label: d.Label, Current: d.Hash == caller.Hash}
	if d.Kind != players.Main {
		out.AddTime = timestamp(d.AddTime)
	}
	if d.Kind == players.Ordinary {
		out.UseTime = timestamp(d.UseTime)
	}
	return out
}

// NewDeviceKind converts the kind of a device that is to be added.
func NewDeviceKind(kind gamesv1.DeviceKind) (players.DeviceKind, error) {
	switch kind {
	case gamesv1.DeviceKind_DEVICE_KIND_UNSPECIFIED, gamesv1.DeviceKind_DEVICE_KIND_ORDINARY:
		return players.Ordinary, nil
	case gamesv1.DeviceKind_DEVICE_KIND_LINK:
		return players.Link, nil
	case gamesv1.DeviceKind_DEVICE_KIND_SHORT_LINK:
		return players.ShortLink, nil
	default:
		return 0, refusal.InvalidRequest.Because("a new device is ordinary, a link or a short link: RotateToken makes a main token")
	}
}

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
