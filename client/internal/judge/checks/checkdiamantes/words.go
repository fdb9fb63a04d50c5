package checkdiamantes

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
)

// A player is 1 or 2, as the program numbers them, or one of these.
type player int

const (
	unknown player = 0
	nobody  player = 3 // who wins a draw
)

func (p player) other() player { return 3 - p }

// These read Spanish and English, in text that has been through [simplify].
var (
	firstName   = checks.Pattern(`\b((jugador|player|jug\.?) ?[#_]?(1|uno|one)|[jp]1|primer jugador|first player)\b`)
	secondName  = checks.Pattern(`\b((jugador|player|jug\.?) ?[#_]?(2|dos|two)|[jp]2|segundo jugador|second player)\b`)
	machineName = checks.Pattern(`\b(m[a?]quina|machine|comput\w+|ordenador|cpu|pc|ia|ai|bot)\b`)
	soloName    = checks.Pattern(`\b(jugador|player|usuario|humano?)\b`)

	variable = checks.Pattern(`s\b|[^\pL①②ⓜⓢ]`)

	turnWords = checks.Pattern(`turn|toca|juega|mueve|to move|to play|` + rowWords)
	winsAfter = checks.Pattern(`\b(?:gana|gan[o?]|ganado|ganador|winner|victoria)(?:[ :!=>-]+(?:es|fue|ha|sido|el|la|del?|para|partida|juego|is|the))*[ :!=>-]+([①②ⓜⓢ])`)
	// What follows the verb tells a win from "wins 3 points" and from a table of scores.
	winsBefore = checks.Pattern(`([①②ⓜⓢ])(?:, eres)?(?: +(?:ha|has|es|eres|el|la|is|the))* +(?:(?:gana|gano|ganado|ganadora?|vence|wins|won|winner|beats|defeats)\b|gan\?)([ :=]*\d+(?: ?(?:a|to|-) ?\d)?)?`)
	youWin     = checks.Pattern(`(?m)(?:^|[^o] )\W*(?:ganaste|has ganado|you (?:win|won))\b([ :=]*\d+)?`)
	youLose    = checks.Pattern(`\b(perdiste|has perdido|you (lose|lost))\b`)
	drawWords  = checks.Pattern(`\b(?:tablas|empate|draw|tie)\b([ :=]*\d+(?: ?(?:a|to|-) ?\d)?)?`)
	loneNumber = checks.Pattern(`^[ :=]*\d+$`)

	pauseWords  = checks.Pattern(`\b(press|hit|puls|presion|oprim|apriet).*\b(enter|intro|return|tecla|key)\b|\b(enter|intro|return|tecla)\W* (to|para) |(to|para) continu|[\[(<](enter|intro)[\])>]`)
	askingWords = checks.Pattern(rowWords + `|\bcol|opci|option|choice|\b(and|then|y|luego) (press|hit|puls|presion|oprim)|` + sizeWords)
	yesOrNo     = checks.Pattern(`\b(s|si|y|yes) ?(/|o|or) ?(n|no)\b`)
	againWords  = checks.Pattern(`otra|again|another|nuev|revancha|volver a jugar|instruc|reglas|rules`)
	backWords   = checks.Pattern(`regres|volver|back|return|menu|continu|salir`)
	nameWords   = checks.Pattern(`\b(nombre|name|llamas?|apodo|nick\w*)\b`)
	asksRow     = checks.Pattern(rowWords)
	asksColumn  = checks.Pattern(`\bcol(umna?)?\b`)
	asksSize    = checks.Pattern(sizeWords)
)

const (
	rowWords  = `\b(fila|row|renglon)\b`
	sizeWords = `tama|size|dimensi`
)

var withoutAccents = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u")

// simplify returns text in lower case without accents, and with one sign for each name of a
// player: ① and ②, ⓜ for the machine, and ⓢ for one who has no number.
func simplify(text string) string {
	text = withoutAccents.Replace(strings.ToLower(text))
	text = secondName().ReplaceAllString(firstName().ReplaceAllString(text, "①"), "②")
	return soloName().ReplaceAllString(machineName().ReplaceAllString(text, "ⓜ"), "ⓢ")
}

// withoutNumbers returns a line without what changes as its numbers do.
func withoutNumbers(line string) string { return variable().ReplaceAllString(simplify(line), "") }

// named returns the one numbered player that a simplified line names.
func named(line string) player {
	switch first, second := strings.Contains(line, "①"), strings.Contains(line, "②"); {
	case first == second:
		return unknown
	case first:
		return 1
	}
	return 2
}

// agreed returns the player that all claims name.
func agreed(claims []player) player {
	if claims = slices.Compact(claims); len(claims) == 1 {
		return claims[0]
	}
	return unknown
}

// readTurn returns whose turn a screen says it is.
func readTurn(screen string) player {
	for _, line := range slices.Backward(lines(screen)) {
		if line = simplify(line); named(line) != unknown && turnWords().MatchString(line) {
			return named(line)
		}
	}
	return unknown
}

// readWinner returns who a screen says has won. Against the machine, human is the other player.
func readWinner(screen string, human player) player {
	screen = simplify(screen)
	signs := map[string]player{"①": 1, "②": 2}
	var claims []player
	if human != unknown {
		signs["ⓢ"], signs["ⓜ"] = human, human.other()
		if m := youWin().FindStringSubmatch(screen); m != nil && m[1] == "" {
			claims = append(claims, human)
		}
		if youLose().MatchString(screen) {
			claims = append(claims, human.other())
		}
	}
	for _, m := range slices.Concat(winsAfter().FindAllStringSubmatch(screen, -1), winsBefore().FindAllStringSubmatch(screen, -1)) {
		if len(m) == 2 || !loneNumber().MatchString(m[2]) {
			claims = append(claims, signs[m[1]])
		}
	}
	if m := drawWords().FindStringSubmatch(screen); claims == nil && m != nil && !loneNumber().MatchString(m[1]) {
		return nobody
	}
	return agreed(claims)
}
