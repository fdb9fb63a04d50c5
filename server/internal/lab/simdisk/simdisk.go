// Package simdisk is a file system in memory that fails at a chosen step, for tests. It
// promises no more than disk.FS does: when the power goes, whatever was not
// synced is kept, dropped, torn or reordered, as a seed decides.
package simdisk

import (
	"errors"
	"math/rand/v2"
	"sync"
	"syscall"
)

// A Fault is one way to fail.
type Fault int

// The faults. All but FailedSync last until Restart.
const (
	PowerLoss  Fault = iota + 1 // every call fails, and unsynced changes are at risk
	Kill                        // every call fails; unsynced changes stay, still unsynced
	Full                        // nothing can be created or grow
	FailedSync                  // the next sync fails, and no later one makes up for it
)

// Faults lists them all.
var Faults = []Fault{PowerLoss, Kill, Full, FailedSync}

func (f Fault) String() string {
	return [...]string{"no fault", "power loss", "kill", "full disk", "failed sync"}[f]
}

var errDown = errors.New("the simulated machine is down")

// A Disk is a disk.FS, safe for concurrent use.
type Disk struct {
	mu        sync.Mutex
	rng       *rand.Rand
	root      *node
	scheduled Fault
	countdown int
	active    Fault
	triggered bool
	omit      func(path string) bool
}

// New returns an empty disk.
func New(seed uint64) *Disk {
	return &Disk{rng: rand.New(rand.NewPCG(seed, 0)), root: newDir()}
}

// Schedule lets n more calls that change something pass, and triggers the fault
// in the middle of the next.
func (d *Disk) Schedule(fault Fault, n int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.scheduled, d.countdown, d.triggered = fault, n, false
}

// Triggered reports whether the fault last scheduled has happened.
func (d *Disk) Triggered() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.triggered
}

// OmitSyncs makes syncs of the matching files and directories do nothing, as if
// the program had left them out.
func (d *Disk) OmitSyncs(match func(path string) bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.omit = match
}

// Restart ends the fault, or cancels it. The caller has first stopped all
// that used the disk.
func (d *Disk) Restart() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.active == PowerLoss {
		d.root.losePower(d.rng)
	}
	d.scheduled, d.active = 0, 0
}

// Reboot is a loss of power between calls, and a Restart.
func (d *Disk) Reboot() {
	d.mu.Lock()
	d.active = PowerLoss
	d.mu.Unlock()
	d.Restart()
}

func (d *Disk) down() bool { return d.active == PowerLoss || d.active == Kill }

// step counts a call that changes something. It fails if the machine was down
// before; if it goes down now, the call may still take effect.
func (d *Disk) step() error {
	if d.down() {
		return errDown
	}
	if d.countdown--; d.scheduled != 0 && d.countdown < 0 {
		d.active, d.scheduled, d.triggered = d.scheduled, 0, true
	}
	return nil
}

// change makes a change that is atomic.
func (d *Disk) change(takesSpace bool, do func()) error {
	if err := d.step(); err != nil {
		return err
	}
	switch {
	case d.active == Full && takesSpace:
		return syscall.ENOSPC
	case !d.down():
		do()
		return nil
	case d.rng.IntN(2) == 0:
		do()
	}
	return errDown
}

func (d *Disk) sync(n *node, path string) error {
	if d.omit != nil && d.omit(path) {
		return d.change(false, func() {})
	}
	if err := d.step(); err != nil {
		return err
	}
	switch {
	case d.down():
		return errDown
	case d.active == FailedSync:
		d.active = 0
		if !n.isDir() {
			n.flushSome(d.rng)
		}
		return syscall.EIO
	}
	n.flush()
	return nil
}
