package crashtest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
)

var seeds = flag.Uint64("seeds", 1, "how many seeds the simulation runs")

const requestsPerRun = 16

// A simulation is one run of clients against a store, through faults.
type simulation struct {
	clients
	disk *simdisk.Disk
}

// runProcess starts the store and sends it requests. It hides errors that the scheduled
// fault explains.
func (sim *simulation) runProcess(ctx context.Context, requests int) error {
	defer sim.disk.Restart()
	s, err := openStore(ctx, sim.disk)
	if err == nil {
		for ; requests > 0 && err == nil; requests-- {
			synctest.Wait()
			err = sim.send(ctx, s)
		}
		synctest.Wait()
		err = errors.Join(err, s.close())
	}
	if sim.disk.Triggered() {
		return nil
	}
	return err
}

// recover starts the store on a disk that works, and verifies it.
func (sim *simulation) recover(ctx context.Context) error {
	s, err := openStore(ctx, sim.disk)
	if err != nil {
		return err
	}
	if err = sim.verifySaves(ctx, s); err == nil && sim.unanswered != nil {
		err = sim.send(ctx, s)
	}
	if err == nil {
		err = sim.verify(ctx, s)
	}
	if err = errors.Join(err, s.close()); err != nil {
		return err
	}
	return sim.verifyFiles(ctx, sim.disk)
}

// run has a fault strike at the given step, another soon after the restart, and
// then cuts the power.
func (sim *simulation) run(ctx context.Context, fault simdisk.Fault, step int) (triggered bool, err error) {
	sim.disk.Schedule(fault, step)
	if err := sim.runProcess(ctx, requestsPerRun); err != nil {
		return false, err
	}
	triggered = sim.disk.Triggered()
	sim.disk.Schedule(simdisk.Faults[sim.rng.IntN(len(simdisk.Faults))], sim.rng.IntN(40))
	if err := sim.runProcess(ctx, sim.rng.IntN(3)); err != nil {
		return false, err
	}
	sim.disk.Reboot()
	return triggered, sim.recover(ctx)
}

// simulate has the fault strike at every step in turn, and returns the first loss.
func simulate(t *testing.T, seed uint64, fault simdisk.Fault, omit func(path string) bool) (err error) {
	synctest.Test(t, func(t *testing.T) {
		step := 0
		for triggered := true; triggered; step++ {
			sim := &simulation{
				clients: clients{rng: rand.New(rand.NewPCG(seed, uint64(fault))), saves: map[string][]string{}},
				disk:    simdisk.New(seed<<16 | uint64(step)),
			}
			sim.disk.OmitSyncs(omit)
			if triggered, err = sim.run(t.Context(), fault, step); err != nil {
				err = fmt.Errorf("seed %d, %v at step %d: %w", seed, fault, step, err)
				return
			}
		}
		t.Logf("seed %d: %v at each of %d steps", seed, fault, step)
	})
	return err
}

func TestStoreKeepsWhatItAcknowledged(t *testing.T) {
	for seed := range *seeds {
		for _, fault := range simdisk.Faults {
			if err := simulate(t, seed, fault, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestSimulationNoticesAMissingSync(t *testing.T) {
	for what, omit := range map[string]func(path string) bool{
		"frames":              func(p string) bool { return strings.HasSuffix(p, ".log") },
		"the journal's names": func(p string) bool { return strings.HasSuffix(p, "journal") },
		"saves":               func(p string) bool { return strings.Contains(p, "tablero") && strings.HasSuffix(p, disk.TempSuffix) },
		"the saves' names":    func(p string) bool { return strings.Contains(p, "ana") && !strings.HasSuffix(p, disk.TempSuffix) },
	} {
		if simulate(t, 0, simdisk.PowerLoss, omit) == nil {
			t.Errorf("nothing was lost without the syncs of %s", what)
		}
	}
}
