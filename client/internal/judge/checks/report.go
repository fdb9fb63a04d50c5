package checks

import (
	"slices"

	"github.com/gamesd/gamesd/client/internal/wording"
)

// A Verdict is what a check found of a rule, or of all of them.
type Verdict int

// The verdicts. A rule is Unjudged until the program has been seen to keep it or to break it.
const (
	Unjudged Verdict = iota
	Passed
	Failed
)

// A Failure is the smallest case that was found to break a rule. Its texts may have several
// lines, are short enough to read, and are safe to write to a terminal.
type Failure struct {
	Input         string // as it was sent or typed
	Expected, Got wording.Text
}

// A Finding is the verdict on one rule.
type Finding struct {
	*Rule
	Verdict Verdict
	Failure              // if it Failed
	Why     wording.Text // whole sentences, if it is Unjudged
}

// A Report is what a check found in one program.
type Report struct {
	Findings []Finding
	// Notes say how the program was understood, where the assignment leaves a choice.
	Notes []wording.Text
}

var notReached = wording.Text{
	En: "An earlier failure hides this rule.",
	Es: "Un fallo anterior impide comprobar esta regla.",
}

// NewReport returns a report in which no rule has been judged.
func NewReport(rules []*Rule) *Report {
	r := &Report{}
	for _, rule := range rules {
		r.Findings = append(r.Findings, Finding{Rule: rule, Why: notReached})
	}
	return r
}

// Finding returns the finding on one of the report's rules.
func (r *Report) Finding(rule *Rule) *Finding {
	return &r.Findings[slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Rule == rule })]
}

// Pass notes that the program kept a rule. A failure outweighs that.
func (r *Report) Pass(rule *Rule) {
	if f := r.Finding(rule); f.Verdict != Failed {
		*f = Finding{Rule: rule, Verdict: Passed}
	}
}

// Fail notes that the program broke a rule. Of several failures it keeps the one with the shortest input.
func (r *Report) Fail(rule *Rule, failure Failure) {
	if f := r.Finding(rule); f.Verdict != Failed || len(failure.Input) < len(f.Input) {
		*f = Finding{Rule: rule, Verdict: Failed, Failure: failure}
	}
}

// Skip notes why a rule could not be judged. A failure outweighs that, and a pass does not.
func (r *Report) Skip(rule *Rule, why wording.Text) {
	if f := r.Finding(rule); f.Verdict != Failed {
		*f = Finding{Rule: rule, Why: why}
	}
}

// SkipRest gives a reason for each rule that has neither a verdict nor a reason of its own.
func (r *Report) SkipRest(why wording.Text) {
	for i, f := range r.Findings {
		if f.Why == notReached {
			r.Findings[i].Why = why
		}
	}
}

// Count returns how many rules have a verdict.
func (r *Report) Count(verdict Verdict) (count int) {
	for _, f := range r.Findings {
		if f.Verdict == verdict {
			count++
		}
	}
	return count
}

// Verdict is Failed if any rule failed, and Passed only if all passed.
func (r *Report) Verdict() Verdict {
	switch {
	case r.Count(Failed) > 0:
		return Failed
	case r.Count(Unjudged) > 0:
		return Unjudged
	}
	return Passed
}

// A Gap is some rules that could not be judged, for one reason.
type Gap struct {
	Rules []string // their IDs
	Why   wording.Text
}

// Unjudged returns the rules that could not be judged, by reason.
func (r *Report) Unjudged() (gaps []Gap) {
	for _, f := range r.Findings {
		if f.Verdict != Unjudged {
			continue
		}
		i := slices.IndexFunc(gaps, func(g Gap) bool { return g.Why == f.Why })
		if i < 0 {
			i, gaps = len(gaps), append(gaps, Gap{Why: f.Why})
		}
		gaps[i].Rules = append(gaps[i].Rules, f.ID)
	}
	return gaps
}
