package rpc

import (
	"maps"
	"testing"

	"github.com/gamesd/gamesd/server/disk"
	"github.com/gamesd/gamesd/server/internal/lab/fixture"
)

func TestEveryRPCHasACost(t *testing.T) {
	_, log := fixture.OpenState(t, disk.OS)
	server := NewPrivateServer(&Backend{Log: log, Serving: t.Context()})
	defer server.Stop()
	unused := maps.Clone(costs)
	for service, info := range server.GetServiceInfo() {
		for _, method := range info.Methods {
			name := "/" + service + "/" + method.Name
			delete(unused, name)
			if cost, ok := costs[name]; !ok {
				t.Errorf("%s has no row in costs", name)
			} else if (cost == streams) != method.IsServerStream {
				t.Errorf("%s must have the cost streams if its replies are a stream, and only then", name)
			}
		}
	}
	for name := range unused {
		t.Errorf("%s has a row in costs, but is not served", name)
	}
}
