package gamerecord

import (
	"time"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// clockLines returns a line such as "clock 30s", or two such as "clock 5m+3s" and "left 4m10s 5m".
// It returns "" without a clock.
func (r Record) clockLines() (text string) {
	if r.Clock != (match.Clock{}) {
		text = "clock " + r.Clock.String() + "\n"
	}
	if r.BankLeft != nil {
		text += "left"
		for _, left := range r.BankLeft {
			text += " " + match.FormatDuration(time.Duration(left)*time.Millisecond)
		}
		text += "\n"
	}
	return text
}

func (p *parser) clock() (err error) {
	if !p.takeIf("clock") {
		return nil
	}
	text := p.take()
	request, ok := match.ParseClock(text)
	if !ok {
		return p.unexpected(text, "a clock such as 30s or 5m+3s")
	}
	if p.Clock, err = request.Or(match.Clock{}); err != nil {
		return p.errorf("%v", err)
	}
	if p.Clock.Bank == 0 || !p.takeIf("left") {
		return nil
	}
	for range p.Seats {
		text := p.take()
		left, ok := match.ParseDuration(text)
		if !ok || left < 0 || left > match.IdleLimit {
			return p.unexpected(text, "a seat's time of up to 30 days, such as 4m10s,")
		}
		p.BankLeft = append(p.BankLeft, left.Milliseconds())
	}
	return nil
}
