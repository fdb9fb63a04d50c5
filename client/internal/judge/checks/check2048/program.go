package check2048

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/process"
)

// What one check may spend on a program. One that is right takes a handful of runs.
const (
	maxRuns  = 300
	maxHangs = 8
)

// A run has firstLimit until the program has been seen to end. Then it has leastLimit, and
// so many times as long as that took, which allows for a slow language and a busy computer.
var firstLimit = 5 * time.Second

const (
	leastLimit  = 1500 * time.Millisecond
	limitFactor = 10
)

var errNoRunsLeft = errors.New("the program has had all its runs")

// A program answers pushes in as few runs as it can, and remembers its answers.
type program struct {
	form
	sandboxed           *sandbox.Program
	limit               time.Duration // 0 until it is known
	runsLeft, hangsLeft int
	known               map[push]answer
	batchSize           int
}

// run sends pushes to a new process, and returns the answers to the first of them. One push alone
// always has an answer, if only that the program crashed.
func (p *program) run(ctx context.Context, pushes ...push) ([]answer, error) {
	if p.runsLeft <= 0 || p.hangsLeft <= 0 {
		return nil, errNoRunsLeft
	}
	p.runsLeft--
	o, err := checks.Run(ctx, p.sandboxed, p.input(pushes), cmp.Or(p.limit, firstLimit))
	if err != nil {
		return nil, err
	}
	answers := p.answers(pushes, o.Output, o.Err)
	if len(pushes) == 1 && answers == nil {
		answers = []answer{noAnswer(o)}
	}
	if errors.Is(o.Err, process.ErrTimeout) || len(answers) > 0 && answers[len(answers)-1].hung {
		p.hangsLeft--
	} else if p.limit == 0 {
		p.limit = leastLimit + limitFactor*o.Took
	}
	for i := range answers {
		answers[i].after = pushes[:i]
	}
	return answers, nil
}

// alone returns the answer of a process that is asked nothing else.
func (p *program) alone(ctx context.Context, one push) (answer, error) {
	answers, err := p.run(ctx, one)
	if err != nil {
		return answer{}, err
	}
	return answers[0], nil
}

// answer returns the answer to the first of tests. If that takes a run, it asks for later ones too.
func (p *program) answer(ctx context.Context, tests []test) (answer, error) {
	for {
		if a, ok := p.known[tests[0].push]; ok {
			return a, nil
		}
		if err := p.runBatch(ctx, tests); err != nil {
			return answer{}, err
		}
	}
}

// runBatch asks for some of the answers that are not known. A crash loses what a program had not
// flushed, so batches then start again from one push, and grow until the culprit is alone.
func (p *program) runBatch(ctx context.Context, tests []test) error {
	var batch []push
	for _, t := range tests {
		if _, ok := p.known[t.push]; !ok && len(batch) < p.batchSize {
			batch = append(batch, t.push)
		}
	}
	answers, err := p.run(ctx, batch...)
	for i, a := range answers {
		p.known[batch[i]] = a
	}
	if len(answers) == 0 || len(answers) < len(batch) || answers[len(answers)-1].hung {
		p.batchSize = 1
	} else {
		p.batchSize = max(p.batchSize, 4*len(batch))
	}
	return err
}
