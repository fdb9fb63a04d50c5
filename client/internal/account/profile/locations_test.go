package profile

import (
	"fmt"
	"testing"
)

func TestOnlyTheLatestLocationsAreKept(t *testing.T) {
	p := In(t.TempDir())
	save := func(i int) {
		if err := p.SaveLocation(Location{MatchID: fmt.Sprint("m", i), Server: "den:2048"}); err != nil {
			t.Fatal(err)
		}
	}
	for i := range maxLocations {
		save(i)
	}
	save(0)
	save(maxLocations)
	if _, found := p.Location("m1"); found {
		t.Error("the oldest location is still kept")
	}
	if l, _ := p.Location("M0"); l.Server != "den:2048" {
		t.Errorf("the one that was saved again is %+v", l)
	}
}
