package account

import (
	"context"
	"crypto/x509"
	"net"
	"net/netip"
	"strings"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// GuestAccess is how an invited player connects to the account's server.
type GuestAccess struct {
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
	Page *Page
}

// GuestAccess returns how a guest connects. The account must be signed in.
func (a *Account) GuestAccess(ctx context.Context) GuestAccess {
	if a.address == "" {
		return GuestAccess{Flags: []string{"--data", a.settings.DataDir}, Local: true}
	}
	certificate := a.client.Certificate()
	access := guestAccess(a.address, certificate)
	// No code is stored, so in a later run only the server knows what kind it was.
	// Registering again with the player's own token changes nothing, and tells.
	registered, err := a.client.Players.Register(ctx, &gamesv1.RegisterRequest{Name: a.player.GetName(), Token: a.token})
	access.NeedsOwnCode = registered.GetSingleUseInvite()
	sharesCode := err == nil && !access.NeedsOwnCode && a.settings.InviteCode != ""
	if sharesCode {
		access.Flags = append(access.Flags, "--invite-code", a.settings.InviteCode)
	}
	// After an error, the command alone will do.
	if server, _ := a.client.Server.GetServer(ctx, &gamesv1.GetServerRequest{}); server.GetServesPage() {
		access.Page = NewPage(guestAddress(a.client.Address(), certificate), certificate)
		if sharesCode && server.GetInviteRequired() {
			access.Page.inviteCode = a.settings.InviteCode
		}
	}
	return access
}

// guestAddress returns the HOST:PORT by which others know the server that is dialled at address.
func guestAddress(address string, certificate *client.Certificate) string {
	host, port, _ := net.SplitHostPort(address)
	if certificate != nil && isLocal(host) {
		host = publicName(certificate.X509, host)
	}
	return net.JoinHostPort(host, port)
}

// guestAccess takes one address or several. The first decides how a guest is told to connect.
func guestAccess(list string, certificate *client.Certificate) GuestAccess {
	addresses := strings.Split(list, ",")
	var public []string
	for _, address := range addresses {
		public = append(public, guestAddress(address, certificate))
	}
	host, _, _ := net.SplitHostPort(public[0])
	access := GuestAccess{Flags: []string{"--server", strings.Join(public, ",")}, Local: isLocal(host), TLS: certificate != nil}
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
	if isLocal(certificate.Subject.CommonName) {
		return certificate.Subject.CommonName
	}
	names := append([]string{certificate.Subject.CommonName}, certificate.DNSNames...)
	for _, ip := range certificate.IPAddresses {
		names = append(names, ip.String())
	}
	for _, name := range names {
		_, err := client.ParseAddress(net.JoinHostPort(name, "1"))
		if name != "" && err == nil && !isLocal(name) && certificate.VerifyHostname(name) == nil {
			return name
		}
	}
	return fallback
}

func isLocal(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}
