// Package guest works out how someone whom the user invites reaches the same server.
package guest

import (
	"context"
	"crypto/x509"
	"net"
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// Access is how an invited player connects to the account's server.
type Access struct {
	// Flags are the flags that the guest's gamecli needs.
	Flags []string
	// Local tells that the flags work only on this machine.
	Local bool
	// TLS tells that the server has a certificate, from which the host is taken.
	TLS bool
	// UnverifiedHost is the host in Flags if it came from a self-signed
	// certificate, and so may not resolve for the guest.
	UnverifiedHost string
	// NeedsOwnCode tells that the user's invite code was good for one player, so a
	// guest who has not registered needs another.
	NeedsOwnCode bool
	// Page is the server's page at the address in Flags, or nil if it serves none.
	Page *connection.Page
}

// AccessFor returns how a guest of a connects. The account must be signed in.
func AccessFor(ctx context.Context, a *account.Account) Access {
	c, settings := a.Server().Dialled(), a.Settings()
	if settings.Server == "" {
		return Access{Flags: []string{"--data", settings.DataDir}, Local: true}
	}
	certificate := c.Certificate()
	access := accessAt(a.Server().Addresses(), certificate)
	// No code is stored, so in a later run only the server knows what kind it was.
	// Registering again with the player's own token changes nothing, and tells.
	registered, err := c.Players.Register(ctx, &gamesv1.RegisterRequest{Name: a.Player().GetName(), Token: a.Token()})
	access.NeedsOwnCode = registered.GetSingleUseInvite()
	sharesCode := err == nil && !access.NeedsOwnCode && settings.InviteCode != ""
	if sharesCode {
		access.Flags = append(access.Flags, "--invite-code", settings.InviteCode)
	}
	// After an error, the command alone will do.
	if server, _ := c.Server.GetServer(ctx, &gamesv1.GetServerRequest{}); server.GetServesPage() {
		access.Page = connection.NewPage(publicAddress(c.Address(), certificate), certificate)
		if sharesCode && server.GetInviteRequired() {
			access.Page.InviteCode = settings.InviteCode
		}
	}
	return access
}

// publicAddress returns the HOST:PORT by which others know the server that is dialled at address.
func publicAddress(address string, certificate *client.Certificate) string {
	host, port, _ := net.SplitHostPort(address)
	if certificate != nil && client.IsLoopback(host) {
		host = publicName(certificate.X509, host)
	}
	return net.JoinHostPort(host, port)
}

// accessAt takes one address or several. The first decides how a guest is told to connect.
func accessAt(addresses []string, certificate *client.Certificate) Access {
	var public []string
	for _, address := range addresses {
		public = append(public, publicAddress(address, certificate))
	}
	host, _, _ := net.SplitHostPort(public[0])
	access := Access{Flags: []string{"--server", strings.Join(public, ",")}, Local: client.IsLoopback(host), TLS: certificate != nil}
	switch {
	case certificate == nil && !access.Local:
		access.Flags = append(access.Flags, "--plaintext")
	case certificate != nil && !certificate.Trusted:
		access.Flags = append(access.Flags, "--fingerprint", certificate.Fingerprint)
		if public[0] != addresses[0] && !access.Local {
			access.UnverifiedHost = host
		}
	}
	return access
}

// publicName returns the host name to give a guest: the certificate's common
// name, even a local one. If that cannot be dialled, it is the certificate's
// first name that is not local, or else the fallback.
func publicName(certificate *x509.Certificate, fallback string) string {
	if client.IsLoopback(certificate.Subject.CommonName) {
		return certificate.Subject.CommonName
	}
	names := append([]string{certificate.Subject.CommonName}, certificate.DNSNames...)
	for _, ip := range certificate.IPAddresses {
		names = append(names, ip.String())
	}
	for _, name := range names {
		_, err := client.ParseAddress(net.JoinHostPort(name, "1"))
		if name != "" && err == nil && !client.IsLoopback(name) && certificate.VerifyHostname(name) == nil {
			return name
		}
	}
	return fallback
}
