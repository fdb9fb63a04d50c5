package client

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// connectTimeout bounds opening a connection, and then the HTTP/2 handshake.
const connectTimeout = 5 * time.Second

// closeTimeout bounds the wait for a server to close its end of a connection.
const closeTimeout = time.Second

// connectionLimitAdvice follows the advice for a connection that was closed during
// a handshake. gamesd closes one that is past its limits, and cannot say why.
const connectionLimitAdvice = ". If that is right, the server may have too many connections, in all or from your address: close another client, or try again later"

// A connector makes the connections that gRPC runs on. It does the TLS handshake
// itself, since on loopback only trying tells whether the server uses TLS.
type connector struct {
	address   string
	host      string
	loopback  bool
	plaintext bool
	dial      func(context.Context) (net.Conn, error)

	firstConn   chan net.Conn // holds connectFirst's connection until gRPC takes it
	pin         atomic.Pointer[string]
	latestConn  atomic.Pointer[net.Conn]
	certificate atomic.Pointer[Certificate]
	failure     atomic.Pointer[connectionError] // of the latest attempt
}

// newConnectors returns a connector for each address in a list.
func newConnectors(list string, config settings) (connectors []*connector, err error) {
	if config.dial != nil {
		return []*connector{{address: list, dial: config.dial, firstConn: make(chan net.Conn, 1)}}, nil
	}
	addresses, err := ParseAddresses(list)
	if err != nil {
		return nil, err
	}
	var pin string
	if config.fingerprint != "" {
		if config.plaintext {
			return nil, errors.New("a fingerprint needs TLS, which plaintext turns off: give one or the other")
		}
		if pin, err = ParseFingerprint(config.fingerprint); err != nil {
			return nil, err
		}
	}
	for _, address := range addresses {
		host, _, _ := net.SplitHostPort(address)
		c := &connector{address: address, host: host, loopback: isLoopback(host), plaintext: config.plaintext, firstConn: make(chan net.Conn, 1)}
		c.pin.Store(&pin)
		connectors = append(connectors, c)
	}
	return connectors, nil
}

// pinned returns the only fingerprint to accept, or "".
func (c *connector) pinned() string {
	if pin := c.pin.Load(); pin != nil {
		return *pin
	}
	return ""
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
		return externalTLS{insecure.NewCredentials()}
	}
	return insecure.NewCredentials()
}

// externalTLS is the credentials of a connection that is already encrypted. They
// add no handshake, but make gRPC send the scheme https, which proxies check.
type externalTLS struct {
	credentials.TransportCredentials
}

func (externalTLS) Info() credentials.ProtocolInfo {
	return credentials.ProtocolInfo{SecurityProtocol: "tls"}
}

// connectFirst makes the first connection outside gRPC, so that its errors are
// returned unchanged and trust runs with no deadline. It returns once the
// channel is ready.
func (c *connector) connectFirst(ctx context.Context, channel *grpc.ClientConn, trust func(*Certificate) error) error {
	conn, failure := c.open(ctx)
	if failure != nil && c.pinned() == "" && trust != nil {
		if refused, ok := errors.AsType[*CertificateError](failure); ok {
			if err := trust(refused.Certificate); err != nil {
				return err
			}
			c.pin.Store(&refused.Certificate.Fingerprint)
			conn, failure = c.open(ctx)
		}
	}
	if failure != nil {
		return failure
	}
	c.firstConn <- conn
	return c.waitForHandshake(ctx, channel)
}

func (c *connector) waitForHandshake(ctx context.Context, channel *grpc.ClientConn) error {
	timeoutCtx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	for state := channel.GetState(); state != connectivity.Ready; state = channel.GetState() {
		channel.Connect()
		if state != connectivity.TransientFailure && channel.WaitForStateChange(timeoutCtx, state) {
			continue
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		advice := ""
		if state == connectivity.TransientFailure && c.dial == nil {
			advice = connectionLimitAdvice
		}
		if c.plaintext {
			return unavailablef("%s does not answer as gamesd does in plaintext: check the port, and whether it serves TLS%s", c.address, advice)
		}
		return unavailablef("%s does not answer as gamesd does: check the address and the port%s", c.address, advice)
	}
	return nil
}

// dialForGRPC hands gRPC the first connection, and after that opens new ones.
func (c *connector) dialForGRPC(ctx context.Context, _ string) (net.Conn, error) {
	select {
	case conn := <-c.firstConn:
		return conn, nil
	default:
	}
	conn, failure := c.open(ctx)
	c.failure.Store(failure)
	if failure != nil {
		return nil, dialError{failure.GRPCStatus()}
	}
	c.latestConn.Store(&conn)
	return conn, nil
}

// hangUp breaks the connection that dialForGRPC opened last, so that its calls end with UNAVAILABLE.
func (c *connector) hangUp() {
	if conn := c.latestConn.Load(); conn != nil {
		go (*conn).Close() // closing TLS writes, which a silent server can hold up
	}
}

func (c *connector) closeFirstConn() {
	select {
	case conn := <-c.firstConn:
		conn.Close()
	default:
	}
}

func (c *connector) open(ctx context.Context) (net.Conn, *connectionError) {
	if c.dial != nil {
		conn, err := c.dial(ctx)
		if err != nil {
			return nil, &connectionError{err: err, permanent: true}
		}
		return conn, nil
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	conn, failure := c.openTCP(ctx)
	if failure != nil || c.plaintext {
		return conn, failure
	}
	return c.handshakeTLS(ctx, conn)
}

func (c *connector) openTCP(ctx context.Context) (net.Conn, *connectionError) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", c.address)
	if err != nil {
		return nil, unavailablef("no server answers at %s (%w): check the address, and that gamesd is running there", c.address, rootCause(err))
	}
	return conn, nil
}

// handshakeTLS runs TLS on conn. If plaintext is acceptable and the server does
// not use TLS, it returns a new plaintext connection.
func (c *connector) handshakeTLS(ctx context.Context, conn net.Conn) (net.Conn, *connectionError) {
	host, _, _ := strings.Cut(c.host, "%")
	tlsConn := tls.Client(conn, &tls.Config{
		ServerName:         host,
		NextProtos:         []string{"h2"},
		InsecureSkipVerify: true, // c.verify checks the certificate instead
		VerifyConnection:   c.verify,
	})
	err := tlsConn.HandshakeContext(ctx)
	if err == nil {
		return tlsConn, nil
	}
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	if notTLS {
		waitForPeerClose(conn)
	}
	conn.Close()
	if _, refused := errors.AsType[*CertificateError](err); refused {
		return nil, &connectionError{err: err, permanent: true}
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, &connectionError{err: ctx.Err()}
	}
	if ctx.Err() != nil {
		return nil, unavailablef("%s takes the connection but does not answer: check the address and the port, and that gamesd is not suspended", c.address)
	}
	if c.needsTLS() {
		advice := connectionLimitAdvice
		if notTLS { // the server has answered, so it took the connection
			advice = ""
		}
		return nil, unavailablef("%s does not answer in TLS (%w): check the port, and whether it serves plaintext%s", c.address, rootCause(err), advice)
	}
	c.certificate.Store(nil)
	return c.openTCP(ctx)
}

// waitForPeerClose returns once the server has closed conn, which then no longer
// counts against the server's limits when the next connection is made.
func waitForPeerClose(conn net.Conn) {
	_ = conn.SetDeadline(time.Now().Add(closeTimeout))
	_ = conn.(*net.TCPConn).CloseWrite()
	_, _ = io.Copy(io.Discard, conn) // any error means closed, or waited long enough
}

func (c *connector) verify(state tls.ConnectionState) error {
	host := c.host
	if c.loopback {
		host = ""
	}
	certificate, verifyErr := verifyChain(state.PeerCertificates, host)
	pin := c.pinned()
	if pin == certificate.Fingerprint || pin == "" && certificate.Trusted {
		c.certificate.Store(certificate)
		return nil
	}
	return &CertificateError{Address: c.address, Certificate: certificate, Want: pin, verifyErr: verifyErr}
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

func unavailablef(format string, args ...any) *connectionError {
	return &connectionError{err: fmt.Errorf(format, args...)}
}
