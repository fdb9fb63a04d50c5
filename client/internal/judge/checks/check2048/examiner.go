package check2048

import (
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/wording"
)

const (
	// maxShrinks bounds the batches that are spent on making one failure smaller.
	maxShrinks = 16
	// repeatedPushes is how many are asked twice.
	repeatedPushes = 64
)

// An examiner judges one program's answers, rule by rule. A wrong answer counts against a rule
// only if the program keeps the other rules that the push involves.
type examiner struct {
	*program
	tests  []test // smallest first
	report *checks.Report
}

// examine judges the rules after [checks.Runs].
func (e *examiner) examine(ctx context.Context) error {
	if err := e.runBatch(ctx, e.tests); err != nil {
		return err
	}
	var hidden []*checks.Rule
	for _, rule := range pushRules {
		tests := slices.DeleteFunc(e.testsOf(rule), e.needsUnprovedRule)
		if len(tests) == 0 {
			hidden = append(hidden, rule)
		} else if err := e.judge(ctx, rule, tests); errors.Is(err, errNoRunsLeft) {
			e.report.Skip(rule, tooCostly)
		} else if err != nil {
			return err
		}
	}
	if err := e.noteOpenPoint(ctx); err != nil && !errors.Is(err, errNoRunsLeft) {
		return err
	}
	// A failed rule may still be kept on most boards, so the hidden rules are tried too, until one more hang.
	e.hangsLeft = min(e.hangsLeft, 1)
	for _, rule := range hidden {
		if err := e.judge(ctx, rule, e.testsOf(rule)); err != nil && !errors.Is(err, errNoRunsLeft) {
			return err
		}
	}
	e.hangsLeft = 1
	if err := e.judgeRepeatable(ctx); !errors.Is(err, errNoRunsLeft) {
		return err
	}
	return nil
}

// judgeRepeatable asks a new process for some of the boards that the program has given, in another order.
func (e *examiner) judgeRepeatable(ctx context.Context) error {
	var pushes []push
	for _, t := range slices.Backward(e.tests) {
		if a, ok := e.known[t.push]; ok && a.isBoard() && len(pushes) < repeatedPushes {
			pushes = append(pushes, t.push)
		}
	}
	if len(pushes) < 2 || e.failed(repeatable) {
		return nil
	}
	answers, err := e.run(ctx, pushes...)
	for i, a := range answers {
		first := e.known[pushes[i]]
		switch {
		case a.text() == first.text():
			continue
		case !e.failed(newTile): // a tile in a random cell is one mistake
			e.report.Fail(repeatable, checks.Failure{Input: e.line(pushes[i]), Expected: sameAnswer.Then(first.text()), Got: a.text()})
		}
		return nil
	}
	if len(answers) > 1 {
		e.report.Pass(repeatable)
	}
	return err
}

var sameAnswer = wording.Text{En: "The same answer as in another run:\n", Es: "La misma respuesta que en otra ejecución:\n"}

var tooCostly = wording.Text{
	En: "The program is too slow, or hangs or stops too often, for this rule to be checked.",
	Es: "El programa es demasiado lento, o se cuelga o se detiene demasiadas veces, para comprobar esta regla.",
}

func (e *examiner) testsOf(rule *checks.Rule) []test {
	if rule == newTile { // it is plainest where nothing merges
		rule = slide
	}
	return slices.DeleteFunc(slices.Clone(e.tests), func(t test) bool { return t.rule() != rule })
}

func (e *examiner) failed(rule *checks.Rule) bool {
	return e.report.Finding(rule).Verdict == checks.Failed
}

// needsUnprovedRule tells whether a test leans on a rule that the program has not been seen to keep.
func (e *examiner) needsUnprovedRule(t test) bool {
	return slices.ContainsFunc(t.rules[:len(t.rules)-1], func(rule *checks.Rule) bool {
		return e.report.Finding(rule).Verdict != checks.Passed
	})
}

func (e *examiner) blame(t test, a answer) *checks.Rule { return t.blame(a, e.failed(newTile)) }

// judge goes through a rule's tests until one breaks it, or shows that it is hidden. On the way,
// an answer may break another rule, as a win that nobody made does.
func (e *examiner) judge(ctx context.Context, rule *checks.Rule, tests []test) error {
	kept := false
	for len(tests) > 0 && !e.failed(rule) {
		t := tests[0]
		a, err := e.answer(ctx, tests)
		if err != nil {
			return err
		}
		broken := e.blame(t, a)
		switch {
		case broken == nil:
		case e.needsUnprovedRule(t) && broken == t.rule(), rule == newTile && broken == slide:
			return nil
		case !e.failed(broken) && !e.needsUnprovedRule(t):
			if confirmed, err := e.fail(ctx, t, a); !confirmed || err != nil {
				return err
			}
			continue // what was reported may not be all that is wrong with this answer
		}
		kept, tests = kept || broken == nil || broken == newTile, tests[1:]
	}
	if kept {
		e.report.Pass(rule)
	}
	return nil
}

// fail shrinks a test with a wrong answer, and fails the rule that the result breaks. If the test
// has another answer when it is asked alone, the mistake is not confirmed, and repeatable fails.
func (e *examiner) fail(ctx context.Context, t test, a answer) (confirmed bool, err error) {
	if len(a.after) > 0 && !a.hung {
		again, err := e.alone(ctx, t.push)
		if err != nil {
			return false, err
		}
		if e.blame(t, again) != e.blame(t, a) {
			return false, e.failRepeatable(ctx, t.push, again, a)
		}
		a = again
	}
	for shrinks, shrunk := 0, true; shrunk && shrinks < maxShrinks && !a.hung; shrinks++ {
		t, a, shrunk, err = e.shrink(ctx, t, a)
	}
	e.report.Fail(e.blame(t, a), checks.Failure{Input: e.line(t.push), Expected: wording.Verbatim(t.want.String()), Got: a.text()})
	return true, err
}

// shrink returns the smallest simplification of t that shows a mistake not yet reported, or else t.
func (e *examiner) shrink(ctx context.Context, t test, a answer) (_ test, _ answer, shrunk bool, _ error) {
	tests := slices.DeleteFunc(t.smaller(), func(smaller test) bool { return e.needsUnprovedRule(smaller) || e.failed(smaller.rule()) })
	for i, smaller := range tests {
		got, err := e.answer(ctx, tests[i:])
		if err != nil {
			return t, a, false, err
		}
		if broken := e.blame(smaller, got); broken != nil && !e.failed(broken) {
			return smaller, got, true, nil
		}
	}
	return t, a, false, nil
}

// failRepeatable reports a push that had two answers, with the one earlier push that makes the
// difference, if one is enough.
func (e *examiner) failRepeatable(ctx context.Context, p push, alone, later answer) (err error) {
	if e.failed(repeatable) {
		return nil
	}
	differs := func(before ...push) bool {
		answers, failure := e.run(ctx, append(slices.Clip(before), p)...)
		if err = errors.Join(err, failure); len(answers) <= len(before) || answers[len(before)].text() == alone.text() {
			return false
		}
		later = answers[len(before)]
		return true
	}
	history := later.after
	culprit := history[sort.Search(len(history)-1, func(i int) bool { return differs(history[:i+1]...) })]
	input := e.line(culprit) + "\n" + e.line(p)
	if !differs(culprit) {
		input = "# ...\n" + input
	}
	e.report.Fail(repeatable, checks.Failure{
		Input:    input,
		Expected: wording.Text{En: "For the last line, what it answers when that comes alone:\n", Es: "Para la última línea, lo que responde cuando llega sola:\n"}.Then(alone.text()),
		Got:      later.text(),
	})
	return err
}

// noteOpenPoint says what the program does where the assignment leaves it a choice.
func (e *examiner) noteOpenPoint(ctx context.Context) error {
	if e.failed(slide) {
		return nil
	}
	t := newTest(push{board{0: 2, 1: 4}, "left"})
	a, err := e.alone(ctx, t.push)
	if err != nil {
		return err
	}
	choice := wording.Text{En: "gives neither that board nor one with a new tile.", Es: "no da ni el mismo tablero ni uno con una ficha nueva."}
	if a.isBoard() && a.board == t.board {
		choice = wording.Text{En: "leaves the board as it is.", Es: "deja el tablero como está."}
	} else if a.isBoard() && t.scattersTiles(a.board) {
		choice = wording.Text{En: "adds a new tile.", Es: "añade una ficha nueva."}
	}
	e.report.Notes = append(e.report.Notes, wording.Text{
		En: "The assignment leaves open a push that moves nothing while a cell is empty. This program ",
		Es: "El enunciado deja abierto el movimiento que no mueve nada cuando quedan casillas vacías. Este programa ",
	}.Then(choice))
	return nil
}
