package client

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"time"
)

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
	pin       string // the only fingerprint to accept, or ""
	dial      func(context.Context) (net.Conn, error)

	certificate atomic.Pointer[Certificate]
	failure     atomic.Pointer[connectionError] // of the latest attempt
}

// newConnectors returns a connector for each address in a list.
func newConnectors(list string, config settings) (connectors []*connector, err error) {
	if config.dial != nil {
		return []*connector{{address: list, dial: config.dial}}, nil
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
		connectors = append(connectors, &connector{address: address, host: host, loopback: config.isLoopback(host), plaintext: config.plaintext, pin: pin})
	}
	return connectors, nil
}

func (c *connector) timeout() time.Duration {
	if c.dial != nil {
		return dialerTimeout
	}
	return connectTimeout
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

// handshakeError describes a connection that opened, and on which gRPC's handshake failed.
func (c *connector) handshakeError(timedOut bool) *connectionError {
	advice := connectionLimitAdvice
	if timedOut || c.dial != nil {
		advice = ""
	}
	if c.plaintext {
		return unavailablef("%s does not answer as gamesd does in plaintext: check the port, and whether it serves TLS%s", c.address, advice)
	}
	return unavailablef("%s does not answer as gamesd does: check the address and the port%s", c.address, advice)
}

func (c *connector) open(ctx context.Context) (net.Conn, *connectionError) {
	if c.dial != nil {
		conn, err := c.dial(ctx)
		if err != nil {
			return nil, &connectionError{err: err, permanent: true}
		}
		return conn, nil
	}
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
	if c.pin == certificate.Fingerprint || c.pin == "" && certificate.Trusted {
		c.certificate.Store(certificate)
		return nil
	}
	return &CertificateError{Address: c.address, Certificate: certificate, Want: c.pin, verifyErr: verifyErr}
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
