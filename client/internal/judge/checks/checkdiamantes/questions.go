package checkdiamantes

import "fmt"

// maxQuestions is how many in a row are answered on the way to a menu or a board.
const maxQuestions = 8

// dismiss answers what the assignment does not speak of: pauses, confirmations and names.
func (d *dialog) dismiss() {
	silences := 0
	for range maxQuestions {
		if d.err != nil || d.terminal == nil || d.menuShown() != nil {
			return
		}
		before := len(d.screen)
		switch prompt := simplify(lastLines(d.screen, 1)); {
		case yesOrNo().MatchString(prompt):
			answers := yesOrNo().FindStringSubmatch(prompt)
			if againWords().MatchString(prompt) {
				answers[1] = answers[3]
			}
			d.send(answers[1])
		case askingWords().MatchString(prompt):
			return
		case nameWords().MatchString(prompt):
			d.send(d.nextName(named(prompt)))
		case pauseWords().MatchString(prompt) && silences < 2:
			d.send("")
		case pauseWords().MatchString(prompt): // scanf waits for more than a line end
			d.send("c")
		default:
			return
		}
		if len(d.screen) == before+1 {
			silences++
		}
	}
}

// nextName gives each player the name that it would have had, so that screens read the same with names as without.
func (d *dialog) nextName(asked player) (name string) {
	if len(d.names) == 0 {
		d.anonymous = true
		return "Ana"
	}
	if name, d.names = d.names[0], d.names[1:]; asked != unknown {
		return fmt.Sprint("Jugador", asked)
	}
	return name
}

// prompt returns the question on the screen, without the numbers in it.
func (d *dialog) prompt() string { return digits().ReplaceAllString(lastLines(d.screen, 1), "") }

// until answers questions that were not understood until done, and tries the next answer when one comes again.
func (d *dialog) until(done func() bool, answers ...string) bool {
	tries := map[string]int{}
	for range maxQuestions {
		prompt := d.prompt()
		if d.err != nil || done() || tries[prompt] == len(answers) {
			break
		}
		if answer := answers[tries[prompt]]; tries[prompt] == 0 && answer != "" && asksSize().MatchString(simplify(prompt)) {
			d.send(answer)
			d.dismiss()
		} else {
			d.guess(answer)
		}
		tries[prompt]++
	}
	return d.err == nil && done()
}
