package rpc

import (
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// newHealth returns a health service for the server and each service that it has so
// far. It says SERVING while the log is writable, until the server begins to stop.
func newHealth(b *Backend, s *grpc.Server) *health.Server {
	h := health.NewServer()
	for service := range s.GetServiceInfo() {
		h.SetServingStatus(service, healthpb.HealthCheckResponse_SERVING)
	}
	go func() {
		defer h.Shutdown()
		for {
			writable, changed := b.Log.Writable()
			if writable {
				h.Resume()
			} else {
				h.Shutdown()
			}
			select {
			case <-changed:
			case <-b.Serving.Done():
				return
			}
		}
	}()
	return h
}
