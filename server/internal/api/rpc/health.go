package rpc

import (
	"cmp"
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// Healthy reports whether the log is writable and the server has not begun to stop.
func (b *Backend) Healthy() bool {
	writable, _ := b.Log.Writable()
	return writable && b.Serving.Err() == nil
}

type healthService struct{ *health.Server }

// Watch ends as any other stream does, where gRPC's own would always say CANCELLED.
func (h healthService) Watch(req *healthpb.HealthCheckRequest, stream healthpb.Health_WatchServer) error {
	err := h.Server.Watch(req, stream)
	return cmp.Or(context.Cause(stream.Context()), err)
}

// newHealth returns a health service for the server and each service that it has so
// far. It says SERVING while the backend is healthy.
func newHealth(b *Backend, s *grpc.Server) healthService {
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
	return healthService{h}
}
