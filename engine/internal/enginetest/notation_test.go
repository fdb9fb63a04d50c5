package enginetest_test

import (
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

// typedForms returns what people might type or paste for a position or a move.
func typedForms(text string) (forms []string) {
	for _, form := range asciiForms(text) {
		forms = append(forms, form, strings.Map(fullWidth, form),
			strings.NewReplacer("-", "–", " ", "\u00a0").Replace(form),
			strings.NewReplacer("-", "ー", ",", "、", "[", "【", "]", "】", " ", "\u202f").Replace(form),
			"\ufeff"+strings.Join(strings.Split(form, ""), "\u200b")+"\u200e")
	}
	return forms
}

func fullWidth(r rune) rune {
	switch {
	case r == ' ':
		return '\u3000'
	case r > ' ' && r <= '~':
		return r - 'a' + 'ａ'
	}
	return r
}

func asciiForms(text string) []string {
	forms := []string{strings.ToUpper(text), " \t" + text + " \r\n", strings.NewReplacer(",", ", ", ":", " : ", "/", " / ").Replace(text)}
	if board, rest, _ := strings.Cut(text, ":"); strings.Contains(board, "/") {
		lists := "[[" + strings.ReplaceAll(board, "/", "],[") + "]]:" + rest
		return append(forms, lists, strings.ReplaceAll(lists, ",", ", "), strings.NewReplacer("[", "[\n  ", "]", "\n]").Replace(lists))
	}
	if at := strings.IndexAny(text, ",-"); at >= 0 {
		first, second := text[:at], text[at+1:]
		for _, between := range []string{" ", "\t", "  ", ",", ", ", ";", "-", " - "} {
			forms = append(forms, first+between+second, "("+first+between+second+")", "["+first+between+second+"]")
		}
	}
	return forms
}

func TestTypedFormsMeanTheSame(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		lines := randomGame(t, game, nil, 1)
		for _, line := range []engine.Line{lines[0], lines[len(lines)/2], lines[len(lines)-1]} {
			p := line.Position()
			for _, form := range typedForms(p.String()) {
				if got := parse(t, game, form); got.String() != p.String() {
					t.Errorf("%q reads as %v, want %v", form, got, p)
				}
			}
			for _, move := range p.Moves() {
				for _, form := range typedForms(move.String()) {
					if got, err := p.ParseMove(form); got != move {
						t.Errorf("%q reads as %v, %v, want %v", form, got, err, move)
					}
				}
			}
		}
	})
}

func TestEveryDashIsOne(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		p := deal(t, game, nil, seeded(1)).Position()
		move := p.Moves()[0]
		for _, dash := range "‐‑‒–—―−﹘﹣－⸺" {
			form := strings.NewReplacer("-", string(dash), ",", string(dash)).Replace(move.String())
			if got, err := p.ParseMove(form); got != move {
				t.Errorf("%+q reads as %v, %v, want %v", form, got, err, move)
			}
		}
	})
}

func TestOneMarkAfterAMoveIsIgnored(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		p := deal(t, game, nil, seeded(1)).Position()
		move := p.Moves()[0]
		text := move.String()
		for _, mark := range []string{"?", "??", "!", "!!", "!?", "?!", "？？", "！", "⁇", "⁉\ufe0f"} {
			for _, form := range []string{text + mark, text + " " + mark + " "} {
				if got, err := p.ParseMove(form); got != move {
					t.Errorf("%q reads as %v, %v, want %v", form, got, err, move)
				}
			}
			for _, form := range []string{mark, mark + text, text[:1] + mark + text[1:], text + mark + "1", text + "??" + mark, text + "? " + mark, text + "00" + mark} {
				_, err := p.ParseMove(form)
				checkRefusal(t, err, engine.ErrIllegalMove)
			}
			_, err := game.Parse(p.String() + mark)
			checkRefusal(t, err, engine.ErrInvalidPosition)
		}
	})
}

func TestARefusalShowsALookalike(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		const cyrillicO = "\u043e"
		p := deal(t, game, nil, seeded(1)).Position()
		_, badMove := p.ParseMove(cyrillicO + p.Moves()[0].String()[1:])
		_, badPosition := game.Parse(cyrillicO + p.String()[1:])
		for _, err := range []error{badMove, badPosition} {
			if err == nil || !strings.Contains(strings.ToLower(err.Error()), "043e") {
				t.Errorf("got %v, want an error with the letter's code", err)
			}
		}
	})
}

func TestAStartNeedsOnlyItsBoard(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		full := deal(t, game, nil, seeded(1)).Position().String()
		board, _, _ := strings.Cut(full, ":")
		if got := parse(t, game, board); got.String() != full {
			t.Errorf("%s reads as %v, want %s", board, got, full)
		}
	})
}

// malformedTexts returns texts that are neither a position nor a move of any game.
func malformedTexts(length int) []string {
	texts := []string{"", " ", "\xff\xfe", "\x1b[2J", "a\nb", "[[", "[]", "(,)", "1,2,3", "1.5,2", "١,٢", "??", "1,2?!?", "1²", "\u200b", "99999999999999999999,1"}
	for _, unit := range []string{"9", "x", "1,", "1/", ":", "[", "é"} {
		texts = append(texts, strings.Repeat(unit, length))
	}
	return texts
}

func TestMalformedTextGetsAShortClearRefusal(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		p := deal(t, game, nil, seeded(1)).Position()
		for _, text := range malformedTexts(20_000) {
			_, err := game.Parse(text)
			checkRefusal(t, err, engine.ErrInvalidPosition)
			_, err = p.ParseMove(text)
			checkRefusal(t, err, engine.ErrIllegalMove)
		}
	})
}
