package output

import "github.com/gamesd/gamesd/client/internal/render"

// Screen describes standard output at its current size.
func (p *Printer) Screen() render.Screen {
	display := p.console.Display()
	s := render.Screen{
		Colors: display.Colors, ASCII: display.ASCII, BasicFont: display.BasicFont,
		Width: p.console.Width(),
	}
	if !p.bareCommands {
		s.Program = p.commandLine
	}
	return s
}
