package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/gamesd/gamesd/client/web"
	"github.com/gamesd/gamesd/server"
	"github.com/gamesd/gamesd/server/internal/store/certs"
)

const defaultPort = "2048"

// serve runs the server until ctx ends. Opening the store may create or upgrade it, so what can
// fail without the store comes first.
func serve(ctx context.Context, o serveOptions) error {
	paceGC()
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	listener, err := listen("--listen", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	var admin net.Listener
	if o.adminListen != "" {
		if admin, err = listen("--admin-listen", o.adminListen); err != nil {
			return err
		}
		defer admin.Close()
	}
	var certificate certificateSource
	names := o.tlsNames
	if o.tlsCert != "" {
		reloader, err := certs.NewReloader(o.tlsCert, o.tlsKey, log)
		if err != nil {
			return err
		}
		certificate, names = sourceOf(reloader.Certificate), reloader.Certificate().Leaf.DNSNames
	}
	if o.wantsTLS(listener.Addr()) {
		// A certificate that is kept in the store comes later. Nothing asks for it before Serve.
		o.config.TLS = &tls.Config{GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) { return certificate.get(hello) }}
	}

	o.config.DataDir, o.config.Store, o.config.Logger, o.config.Version = o.location.dir, o.location.url, log, buildVersion()
	o.config.AllowedHosts = append(o.config.AllowedHosts, o.listen, o.adminListen)
	if o.acmeDomain != "" {
		o.config.TLS.NextProtos = []string{certs.ChallengeProtocol}
	}
	page := o.pageAddress(listener.Addr().(*net.TCPAddr), names)
	if !o.noWeb {
		o.config.Page = web.Handler()
		if len(o.config.TrustedProxies) == 0 { // players know only the proxy's address
			o.config.PageURL = page
		}
	}
	s, err := server.New(o.config)
	if err != nil {
		return err
	}
	defer s.Close()

	ready := []any{"addr", listener.Addr().String(), "tls", o.config.TLS != nil, "invite", o.config.InviteOnly || o.config.InviteCode != ""}
	ready = append(append(ready, o.location.logAttributes()...), "version", buildVersion())
	if o.config.TLS != nil && o.tlsCert == "" {
		if certificate, err = o.storedCertificate(ctx, log); err != nil {
			return err
		}
	}
	if certificate.fingerprint != "" {
		ready = append(ready, "fingerprint", certificate.fingerprint)
	}
	if admin != nil {
		defer serveAdmin(admin, s, o.config.AllowedHosts, log).Close()
		ready = append(ready, "admin", admin.Addr().String())
	}
	if !o.noWeb {
		ready = append(ready, "page", page)
	}

	log.Info("listening", ready...)
	if err := s.Serve(ctx, listener); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

// pageAddress returns the address by which others most likely reach the page, given the names
// that the operator chose for the certificate.
func (o serveOptions) pageAddress(addr *net.TCPAddr, names []string) string {
	if o.acmeDomain != "" {
		return "https://" + o.acmeDomain + "/"
	}
	host, _, _ := net.SplitHostPort(o.listen)
	if i := slices.IndexFunc(names, func(name string) bool { return !strings.HasPrefix(name, "*") }); i >= 0 {
		host = names[i]
	} else if addr.IP.IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "localhost")
	}
	page := url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(addr.Port)), Path: "/"}
	if o.wantsTLS(addr) {
		page.Scheme = "https"
	}
	return page.String()
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with %s", address, opErr.Err, flag)
	}
	return listener, err
}
