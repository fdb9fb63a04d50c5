package rpc

import (
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// newHealth returns a health service that says SERVING, of the server and of each
// service that it has so far, until a write fails or the server begins to stop.
func newHealth(b *Backend, s *grpc.Server) *health.Server {
	h := health.NewServer()
	for service := range s.GetServiceInfo() {
		h.SetServingStatus(service, healthpb.HealthCheckResponse_SERVING)
	}
	go func() {
		select {
		case <-b.Ledger.Journal.Failed():
		case <-b.Serving.Done():
		}
		h.Shutdown()
	}()
	return h
}
