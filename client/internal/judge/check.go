package judge

import (
	"context"
	"fmt"
	"sync"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/wording"
	"github.com/gamesd/gamesd/engine"
)

var aProgramThatRuns = wording.Text{En: "A program that runs.", Es: "Un programa que se ejecute."}

// Check tests each entrant against an assignment, all with the same random cases, and returns
// their reports in order. Calls of progress do not overlap.
func (r *Run) Check(ctx context.Context, assignment checks.Assignment, seed int64, parallel int, progress func(done int)) ([]*checks.Report, error) {
	reports := make([]*checks.Report, len(r.Entrants))
	var mu sync.Mutex
	done := 0
	return reports, sandbox.Each(ctx, parallel, len(reports), func(ctx context.Context, i int) error {
		e, report := &r.Entrants[i], checks.NewReport(assignment.Rules)
		subject := checks.Subject{Sandbox: r.sandbox, Command: e.Command, Limits: r.Limits, Language: e.Language, Python: e.Python, Scratch: r.folder.scratch()}
		subject.Command.SkipSleeps = true
		if !e.CanPlay() {
			report.Fail(checks.Runs, checks.Failure{Expected: aProgramThatRuns, Got: e.Problem})
		} else if err := assignment.Check(ctx, subject, engine.SeedOf(seed).Deal(), report); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return hostError(fmt.Errorf("%s: %w", e.Player, err))
		}
		mu.Lock()
		defer mu.Unlock()
		reports[i], done = report, done+1
		progress(done)
		return nil
	})
}
