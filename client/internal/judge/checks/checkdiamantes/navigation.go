package checkdiamantes

import (
	"slices"
	"strings"
)

// maxFooter is how many lines may follow a menu, such as a prompt and the author's name.
const maxFooter = 8

// menuShown returns the menu that ends the screen, if any.
func (d *dialog) menuShown() *menu {
	all := lines(d.screen)
	all = all[max(0, len(all)-maxFooter):]
	switch main, play := d.main.end(all), d.play.end(all); {
	case lastRows(strings.Join(all[max(main, play)+1:], "\n")) != nil: // a game has begun since
	case main > play:
		return &d.main
	case play > main:
		return &d.play
	}
	return nil
}

// atMenuOrEnded tells whether the program shows a menu, or has ended.
func (d *dialog) atMenuOrEnded() bool { return d.terminal == nil || d.menuShown() != nil }

// withoutMenus returns the screen up to the menu that ends it.
func (d *dialog) withoutMenus() string {
	all := lines(d.screen)
	if m := d.menuShown(); m != nil {
		all = all[:m.end(all)]
		all = slices.DeleteFunc(all, func(line string) bool { return slices.ContainsFunc(*m, func(o option) bool { return o.line == line }) })
	}
	return strings.Join(all, "\n")
}

// returnToMenu goes on to a menu from a screen that only informs.
func (d *dialog) returnToMenu() {
	answers := []string{"", "0", "1"}
	if keys := anyKey().FindAllStringSubmatch(simplify(lastLines(d.screen, 1)), -1); len(keys) == 1 && backWords().MatchString(simplify(d.prompt())) {
		answers[0] = keys[0][1] + keys[0][2]
	}
	if !d.until(d.atMenuOrEnded, answers...) {
		d.stopUnjudged(notUnderstood)
	}
}

// choose picks an option of either menu, from either menu or a new run.
func (d *dialog) choose(m *menu, option int) {
	if d.err != nil {
		return
	}
	if d.terminal == nil {
		d.start()
		d.returnToMenu()
	}
	d.from, d.typed = nil, nil
	switch shown := d.menuShown(); {
	case shown == &d.play && m == &d.main:
		d.say(d.play[mainMenu].key)
		d.returnToMenu()
	case shown == &d.main && m == &d.play:
		d.say(d.main[playMenu].key)
		d.returnToMenu()
	}
	if d.menuShown() != m {
		d.stopUnjudged(notUnderstood)
	}
	d.say((*m)[option].key)
}

// quit leaves the program by its menu, which is when some write their files.
func (d *dialog) quit() {
	d.leaving = true
	defer func() { d.leaving = false }()
	for _, yes := range []string{"y", "s", "1"} {
		if d.choose(&d.main, quit); d.err != nil || d.menuShown() != nil {
			break
		}
		if d.until(d.atMenuOrEnded, yes, ""); d.terminal == nil {
			return
		}
	}
	if d.terminal != nil {
		d.stopFailed(theEnd, d.quote())
	}
}
