package convert

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/model/games"
)

// Games describes a list of games.
func Games(list games.List) []*gamesv1.Game {
	return mapSlice(list, func(game engine.Game) *gamesv1.Game {
		info := game.Info()
		option := func(o engine.Option) *gamesv1.OptionInfo {
			return &gamesv1.OptionInfo{
				Name: o.Name, Description: o.Description,
				DefaultValue: int32(o.Default), MinValue: int32(o.Min), MaxValue: int32(o.Max), StandardValue: int32(info.Standard[o.Name]),
			}
		}
		return &gamesv1.Game{
			Id: info.ID, Summary: info.Summary, Rules: info.Rules, SeatCount: int32(info.Seats),
			Options: mapSlice(info.Options, option), Levels: games.LevelNames(), UsesChance: info.Chance, ValueUnit: info.ValueUnit,
			Example: example(game), PuzzleLevels: games.PuzzleLevels(game),
		}
	})
}
