package profile

import (
	"fmt"
	"testing"
)

func TestOnlyTheLatestLocationsAreKept(t *testing.T) {
	p := In(t.TempDir())
	for i := range maxLocations + 1 {
		if err := p.SaveLocation(Location{MatchID: fmt.Sprint("m", i), Server: "den:2048"}); err != nil {
			t.Fatal(err)
		}
	}
	if _, found := p.Location("m0"); found {
		t.Error("the oldest location is still kept")
	}
	if l, _ := p.Location("M1"); l.Server != "den:2048" {
		t.Errorf("the second oldest is %+v", l)
	}
}
