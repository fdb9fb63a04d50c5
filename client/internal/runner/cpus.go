package runner

import (
	"context"
	"sync"
)

// anyCPU stands for no choice of CPU.
const anyCPU = -1

// A cpuPool gives each match a CPU of its own, so that a program's threads cannot
// slow another match. The seats of a match share it, since they take turns.
type cpuPool struct {
	free chan int

	mu     sync.Mutex
	leases map[string]*cpuLease // by match
}

type cpuLease struct {
	holders int
	granted chan struct{} // closed once cpu is set
	cpu     int
}

func newCPUPool(cpus []int) *cpuPool {
	p := &cpuPool{free: make(chan int, len(cpus)), leases: map[string]*cpuLease{}}
	for _, cpu := range cpus {
		p.free <- cpu
	}
	return p
}

// acquire returns the match's CPU, which is held until ctx ends. It waits for one,
// because a match may be heard of a moment before the end of the one that it follows.
// The result is anyCPU if ctx ends first, or p is nil.
func (p *cpuPool) acquire(ctx context.Context, matchID string) int {
	if p == nil {
		return anyCPU
	}
	p.mu.Lock()
	lease, shared := p.leases[matchID]
	if !shared {
		lease = &cpuLease{granted: make(chan struct{}), cpu: anyCPU}
		p.leases[matchID] = lease
	}
	lease.holders++
	p.mu.Unlock()

	if !shared {
		select {
		case lease.cpu = <-p.free:
		case <-ctx.Done():
		}
		close(lease.granted)
	}
	<-lease.granted
	context.AfterFunc(ctx, func() { p.release(matchID) })
	return lease.cpu
}

func (p *cpuPool) release(matchID string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	lease := p.leases[matchID]
	if lease.holders--; lease.holders > 0 {
		return
	}
	delete(p.leases, matchID)
	if lease.cpu != anyCPU {
		p.free <- lease.cpu
	}
}
