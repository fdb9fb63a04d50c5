package boards

import (
	"github.com/gamesd/gamesd/engine"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Options converts a game's options. Each goes in one place only, so that a caller may
// change it there and send the message back.
func Options(options engine.Options) *gamesv1.GameOptions {
	out := &gamesv1.GameOptions{}
	for name, value := range options {
		switch value := int32(value); name {
		case "size":
			out.Size = &value
		case "target":
			out.Target = &value
		case "komi":
			out.Komi = &value
		default:
			if out.Named == nil {
				out.Named = map[string]int32{}
			}
			out.Named[name] = value
		}
	}
	return out
}

// ReadOptions converts a caller's options, which may be nil.
func ReadOptions(given *gamesv1.GameOptions) engine.Options {
	options := engine.Options{}
	if given == nil {
		return options
	}
	for name, value := range given.GetNamed() {
		options[name] = int(value)
	}
	for name, field := range map[string]*int32{"size": given.Size, "target": given.Target, "komi": given.Komi} {
		if field != nil {
			options[name] = int(*field)
		}
	}
	return options
}
