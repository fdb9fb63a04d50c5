package disk_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/simdisk"
)

const simPath = "/data/players/ana/file"

// replaceThroughFaults has every fault strike at every step of two Replaces,
// and returns the first broken promise.
func replaceThroughFaults(omit func(string) bool) error {
	for seed := range uint64(20) {
		for _, fault := range simdisk.Faults {
			for step, triggered := 0, true; triggered; step++ {
				d := simdisk.New(seed<<16 | uint64(step))
				d.OmitSyncs(omit)
				d.Schedule(fault, step)
				if err := replaceAndRecover(d, seed%2 == 0); err != nil {
					return fmt.Errorf("seed %d, %v at step %d: %w", seed, fault, step, err)
				}
				triggered = d.Triggered()
			}
		}
	}
	return nil
}

func replaceAndRecover(d *simdisk.Disk, retry bool) error {
	allowed := map[string]bool{"": true}
	replace := func(text string) {
		if disk.Replace(d, simPath, []byte(text)) == nil {
			clear(allowed)
		}
		allowed[text] = true
	}
	replace(strings.Repeat("first ", 20))
	replace(strings.Repeat("second ", 10))
	if retry {
		d.Restart()
		replace("third")
		if names, _ := d.List(filepath.Dir(simPath)); len(names) != 1 {
			return fmt.Errorf("the directory holds %q", names)
		}
	}
	d.Reboot()
	if got, err := disk.ReadFile(d, simPath, 1000); !allowed[string(got)] || err == nil && len(got) == 0 {
		return fmt.Errorf("the file holds %q (%w)", got, err)
	}
	return nil
}

func TestReplaceSurvivesEveryFault(t *testing.T) {
	if err := replaceThroughFaults(nil); err != nil {
		t.Error(err)
	}
}

func TestReplaceNeedsEverySync(t *testing.T) {
	for _, suffix := range []string{disk.TempSuffix, "ana", "players", "data"} {
		if replaceThroughFaults(func(path string) bool { return strings.HasSuffix(path, suffix) }) == nil {
			t.Errorf("nothing was lost without the sync of *%s", suffix)
		}
	}
}
