package client

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// answerTime is how long a server may take to accept a connection, and to greet.
const answerTime = 5 * time.Second

// A connector makes the connections that gRPC runs on. It does TLS itself, since
// on loopback only the attempt tells whether the server speaks it.
type connector struct {
	address   string
	host      string
	loopback  bool
	plaintext bool
	pin       string // fixed before gRPC first connects
	dial      func(context.Context) (net.Conn, error)

	spare       chan net.Conn // the first connection, until gRPC takes it
	certificate atomic.Pointer[Certificate]
	failure     atomic.Pointer[connectionError] // of the latest attempt
}

func newConnector(address string, chosen settings) (*connector, error) {
	c := &connector{address: address, plaintext: chosen.plaintext, dial: chosen.dial, spare: make(chan net.Conn, 1)}
	if c.dial != nil {
		return c, nil
	}
	var err error
	if c.address, err = ParseAddress(address); err != nil {
		return nil, err
	}
	c.host, _, _ = net.SplitHostPort(c.address)
	c.loopback = isLoopback(c.host)
	if chosen.fingerprint == "" {
		return c, nil
	}
	if c.plaintext {
		return nil, errors.New("a fingerprint needs TLS, which plaintext turns off: give one or the other")
	}
	c.pin, err = ParseFingerprint(chosen.fingerprint)
	return c, err
}

func (c *connector) authority() string {
	if c.dial != nil {
		return "localhost"
	}
	return c.address
}

func (c *connector) needsTLS() bool {
	return c.dial == nil && !c.plaintext && !c.loopback
}

func (c *connector) credentials() credentials.TransportCredentials {
	if c.needsTLS() {
		return secured{insecure.NewCredentials()}
	}
	return insecure.NewCredentials()
}

// secured adds no handshake, but has gRPC send the scheme https, which proxies check.
type secured struct {
	credentials.TransportCredentials
}

func (secured) Info() credentials.ProtocolInfo {
	return credentials.ProtocolInfo{SecurityProtocol: "tls"}
}

// first makes the first connection, outside gRPC, so that its errors come back
// as they are and trust has no deadline. It returns once the server has greeted.
func (c *connector) first(ctx context.Context, channel *grpc.ClientConn, trust func(*Certificate) error) error {
	conn, failure := c.open(ctx)
	if failure != nil && c.pin == "" && trust != nil {
		if refused, ok := errors.AsType[*CertificateError](failure); ok {
			if err := trust(refused.Certificate); err != nil {
				return err
			}
			c.pin = refused.Certificate.Fingerprint
			conn, failure = c.open(ctx)
		}
	}
	if failure != nil {
		return failure
	}
	c.spare <- conn
	return c.awaitGreeting(ctx, channel)
}

func (c *connector) awaitGreeting(ctx context.Context, channel *grpc.ClientConn) error {
	limited, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	for state := channel.GetState(); state != connectivity.Ready; state = channel.GetState() {
		channel.Connect()
		if state != connectivity.TransientFailure && channel.WaitForStateChange(limited, state) {
			continue
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if c.plaintext {
			return unreachable("%s does not answer as gamesd does in plaintext: check the port, and whether it serves TLS", c.address)
		}
		return unreachable("%s does not answer as gamesd does: check the address and the port", c.address)
	}
	return nil
}

// next is gRPC's dialer.
func (c *connector) next(ctx context.Context, _ string) (net.Conn, error) {
	select {
	case conn := <-c.spare:
		return conn, nil
	default:
	}
	conn, failure := c.open(ctx)
	c.failure.Store(failure)
	if failure != nil {
		return nil, failure
	}
	return conn, nil
}

func (c *connector) discardSpare() {
	select {
	case conn := <-c.spare:
		conn.Close()
	default:
	}
}

func (c *connector) open(ctx context.Context) (net.Conn, *connectionError) {
	if c.dial != nil {
		conn, err := c.dial(ctx)
		if err != nil {
			return nil, &connectionError{err: err, final: true}
		}
		return conn, nil
	}
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	conn, failure := c.openTCP(ctx)
	if failure != nil || c.plaintext {
		return conn, failure
	}
	return c.secure(ctx, conn)
}

func (c *connector) openTCP(ctx context.Context) (net.Conn, *connectionError) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", c.address)
	if err != nil {
		return nil, unreachable("no server answers at %s (%w): check the address, and that gamesd is running there", c.address, rootCause(err))
	}
	return conn, nil
}

// secure runs TLS on conn. Where plaintext will do and the server speaks no TLS,
// it returns a fresh plain connection.
func (c *connector) secure(ctx context.Context, conn net.Conn) (net.Conn, *connectionError) {
	host, _, _ := strings.Cut(c.host, "%")
	secure := tls.Client(conn, &tls.Config{
		ServerName:         host,
		NextProtos:         []string{"h2"},
		InsecureSkipVerify: true, // verify takes its place
		VerifyConnection:   c.verify,
	})
	err := secure.HandshakeContext(ctx)
	if err == nil {
		return secure, nil
	}
	conn.Close()
	if _, refused := errors.AsType[*CertificateError](err); refused {
		return nil, &connectionError{err: err, final: true}
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, &connectionError{err: ctx.Err()}
	}
	if ctx.Err() != nil {
		return nil, unreachable("%s takes the connection but does not answer: check the address and the port, and that gamesd is not suspended", c.address)
	}
	if c.needsTLS() {
		return nil, unreachable("%s does not answer in TLS (%w): check the port, and whether it serves plaintext", c.address, rootCause(err))
	}
	c.certificate.Store(nil)
	return c.openTCP(ctx)
}

func (c *connector) verify(state tls.ConnectionState) error {
	host := c.host
	if c.loopback {
		host = ""
	}
	certificate, distrust := examine(state.PeerCertificates, host)
	if c.pin == certificate.Fingerprint || c.pin == "" && certificate.Trusted {
		c.certificate.Store(certificate)
		return nil
	}
	return &CertificateError{Address: c.address, Certificate: certificate, Want: c.pin, distrust: distrust}
}

// rootCause drops the layers of a network error that repeat the address.
func rootCause(err error) error {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New(lookup.Err)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func unreachable(format string, args ...any) *connectionError {
	return &connectionError{err: fmt.Errorf(format, args...)}
}
