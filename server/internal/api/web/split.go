package web

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"slices"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// The names of HTTP's versions in a TLS handshake.
const (
	http1 = "http/1.1"
	http2 = "h2"
)

// Credentials returns the transport security for the gRPC server whose port s shares. It leaves
// that server the connections of gRPC clients, and gives s the others.
func (s *Server) Credentials() credentials.TransportCredentials {
	if s.config.TLS == nil {
		return &splitter{insecure.NewCredentials(), s, nil}
	}
	return &splitter{credentials.NewTLS(s.config.TLS), s, recordingOffers(s.config.TLS)}
}

// A splitter tells the two kinds of client apart. In plaintext, gRPC begins with HTTP/2's preface.
// Under TLS it offers only HTTP/2, where browsers and curl offer HTTP/1.1 too. A gRPC client that
// offers both is still served, since the API speaks gRPC as well.
type splitter struct {
	credentials.TransportCredentials
	web *Server
	tls *tls.Config
}

// ServerHandshake does not return until a connection that is not gRPC's has been closed: gRPC
// then clears the connection's deadlines, which would undo those of net/http.
func (s *splitter) ServerHandshake(socket net.Conn) (net.Conn, credentials.AuthInfo, error) {
	first, conn, err := peek(socket)
	switch {
	case err != nil:
		return nil, nil, err
	case isHTTP1(first):
	case s.tls == nil:
		return s.TransportCredentials.ServerHandshake(conn)
	default:
		secured, offered := tls.Server(conn, s.tls), new([]string)
		if err := secured.HandshakeContext(context.WithValue(context.Background(), offerKey{}, offered)); err != nil {
			return nil, nil, err
		}
		switch state := secured.ConnectionState(); {
		case state.NegotiatedProtocol == http2 && !slices.Contains(*offered, http1):
			return secured, credentials.TLSInfo{State: state, CommonAuthInfo: credentials.CommonAuthInfo{SecurityLevel: credentials.PrivacyAndIntegrity}}, nil
		case !slices.Contains([]string{http2, http1, ""}, state.NegotiatedProtocol):
			return nil, nil, fmt.Errorf("%s ends with its handshake", state.NegotiatedProtocol) // as ACME's challenge does
		}
		conn = secured
	}
	s.web.serveConn(conn, socket)
	return nil, nil, credentials.ErrConnDispatched
}

// isHTTP1 reports whether a connection begins with a method, other than the PRI of HTTP/2's preface.
func isHTTP1(first firstBytes) bool {
	return 'A' <= first[0] && first[0] <= 'Z' && first != firstBytes{'P', 'R'}
}

// offerKey is for a *[]string in a handshake's context, which gets the protocols that the client offers.
type offerKey struct{}

// recordingOffers returns a copy of config that speaks both versions of HTTP, and fills in offerKey.
func recordingOffers(config *tls.Config) *tls.Config {
	recording := withHTTP(config)
	recording.GetConfigForClient = func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
		*hello.Context().Value(offerKey{}).(*[]string) = hello.SupportedProtos
		if config.GetConfigForClient == nil {
			return nil, nil
		}
		chosen, err := config.GetConfigForClient(hello)
		if chosen == nil {
			return nil, err
		}
		return withHTTP(chosen), err
	}
	return recording
}

func withHTTP(config *tls.Config) *tls.Config {
	config = config.Clone()
	config.NextProtos = append([]string{http2, http1}, config.NextProtos...)
	return config
}
