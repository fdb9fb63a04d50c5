// Package runner lets programs in any language play. A program is started for each
// match; on each turn it reads one line and writes one, its move.
//
// Programs are expected to be faulty, not hostile. Whatever one does by mistake costs
// it that match and is explained in a [Fault], but it has all the user's rights.
package runner

import "fmt"

// A Runner starts programs, and sees that none of their processes outlives it. It is
// safe for concurrent use.
//
// On Linux it adopts the orphans among this process's descendants, and kills those
// in a session that it does not know.
type Runner struct {
	supervisor *supervisor
	cpus       *cpuPool // nil if programs may use every CPU
}

// New returns a Runner, which the caller must close. If at most parallel matches
// are under way at once and there are that many CPUs, each match keeps to one of its
// own, where the system allows it. With 0, programs may use every CPU.
func New(parallel int) (*Runner, error) {
	s, err := newSupervisor()
	if err != nil {
		return nil, fmt.Errorf("cannot run programs: %w", err)
	}
	r := &Runner{supervisor: s}
	if cpus := allowedCPUs(); 0 < parallel && parallel <= len(cpus) {
		r.cpus = newCPUPool(cpus)
	}
	return r, nil
}

// Close frees the Runner, once its other methods have returned.
func (r *Runner) Close() { r.supervisor.close() }
