package diamantes

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/engine"
)

const example = "0,0,2,2/4,3,1,2/4,4,4,4/1,4,2,3"

func TestRemovedCellsAreWhereTheyStood(t *testing.T) {
	p := parse(t, example)
	_, effect, err := p.Apply(Cell{3, 2}, engine.Chance{})
	var want []engine.Cell
	for _, index := range []int{4, 8, 9, 10, 13} {
		want = append(want, engine.Cell{Index: index, Value: 4})
	}
	if err != nil || !slices.Equal(effect.Removed, want) {
		t.Errorf("removed %v, %v; want %v", effect.Removed, err, want)
	}
	if p.Size() != 4 || p.At(1, 1) != 0 || p.At(2, 3) != 1 || p.At(3, 2) != 4 {
		t.Errorf("Size and At misread %v", p)
	}
}

func TestDealIsUniform(t *testing.T) {
	p, err := Game().New(engine.Options{"size": 99}, seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	for number := range rune(100) {
		count := strings.Count(p.(Position).cells, string(number))
		if number == 0 && count != 0 || number > 0 && (count < 59 || count > 139) {
			t.Errorf("%d is dealt %d times", number, count)
		}
	}
}

func TestTheKomiIsInSeat2sPointsAndDecidesTheResult(t *testing.T) {
	p, err := Game().New(engine.Options{"size": 4, "komi": 3}, seeded(1))
	if err != nil || !strings.HasSuffix(p.String(), ":1:0:3") {
		t.Fatalf("dealt %v, %v", p, err)
	}
	for ; !p.Status().Over(); p, _, _ = p.Apply(p.Moves()[0], engine.Chance{}) {
		if komi := parse(t, p.String()).Status().Komi; komi != 3 {
			t.Fatalf("%v has a komi of %d", p, komi)
		}
	}
	const lastCell = "0,0,0,0/0,0,0,0/0,0,0,0/1,0,0,0:1:8:"
	for points, want := range map[string]engine.Result{"7": engine.Win, "9": engine.Draw, "10": engine.Loss} {
		if e := Game().Analyze(lineAt(parse(t, lastCell+points)), neverStop)[0]; e.Verdict != want {
			t.Errorf("with %s points for seat 2, the last pick is worth %+v", points, e)
		}
	}
}

func TestRefusedPositions(t *testing.T) {
	for _, c := range []struct{ text, cause string }{
		{example + ":1:3:0", "together they can have 2,"},
		{example + ":1:2:100", "a komi of up to 99"},
		{example + ":1:9223372036854775807:1", "more points than cells"},
		{example + ":1:-1:0", `seat 1 cannot have "-1" points`},
		{example + ":1:2", "the points of seat 2 are missing"},
		{example + ":x", `"x" is not a seat`},
		{example + ":1:0:0:0", "too many parts"},
		{"1,1,1,1/1,1,1/1,1,1,1/1,1,1,1", "row 2 has length 3"},
		{"1,1,1,1/1,1,-1,1/1,1,1,1/1,1,1,1", "cell 2,3 holds -1"},
		{"1,1,1,1/1,1,1,1/1,1,1,1/1,0,1,1", "cell 3,2 floats"},
	} {
		_, err := Game().Parse(c.text)
		if !errors.Is(err, engine.ErrInvalidPosition) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want a refusal with %q", c.text, err, c.cause)
		}
	}
}

func TestRefusedMoves(t *testing.T) {
	for _, c := range []struct {
		move          engine.Move
		chance, cause string
	}{
		{Cell{5, 1}, "", "row 5 is off the board: rows are 1 to 4"},
		{Cell{1, 0}, "", "column 0 is off the board: columns are 1 to 4"},
		{Cell{1, 2}, "", "cell 1,2 is empty"},
		{Cell{4, 4}, "2@3", "chance has no say"},
		{nil, "", "not a move of Diamantes"},
	} {
		_, _, err := parse(t, example).Apply(c.move, engine.Chance{Record: c.chance})
		if !errors.Is(err, engine.ErrIllegalMove) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%v: got %v, want a refusal with %q", c.move, err, c.cause)
		}
	}
}
