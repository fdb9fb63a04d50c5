package client

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const defaultPort = "2048"

var hostName = regexp.MustCompile(`^[a-z0-9_][a-z0-9_.-]*$`)

// ParseAddress returns a server's address as HOST:PORT, in one spelling, fit to
// keep tokens and fingerprints under. No port means 2048, and no host localhost.
func ParseAddress(address string) (string, error) {
	text := strings.TrimSpace(address)
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), defaultPort
	}
	if ip, err := netip.ParseAddr(host); err == nil && (ip.Zone() == "" || hostName.MatchString(strings.ToLower(ip.Zone()))) {
		host = ip.String()
	} else if host = strings.ToLower(cmp.Or(host, "localhost")); !hostName.MatchString(host) || strings.Contains(text, "/") {
		return "", fmt.Errorf("%q is not a server's address: give HOST or HOST:PORT, such as localhost:2048", address)
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return "", fmt.Errorf("%q is not a server's address: its port must be from 1 to 65535", address)
	}
	return net.JoinHostPort(host, strconv.FormatUint(number, 10)), nil
}

// ParseAddresses is [ParseAddress] for one address, or for several with commas between them.
func ParseAddresses(list string) (addresses []string, err error) {
	for text := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(text) == "" && text != list {
			return nil, fmt.Errorf("%q has an empty address: put one comma between two servers, such as a:2048,b:2048", list)
		}
		address, err := ParseAddress(text)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(addresses, address) {
			addresses = append(addresses, address)
		}
	}
	return addresses, nil
}

// IsLoopback tells whether a host is this machine, where [Dial] needs no TLS. It does no DNS
// lookup, so that a resolver cannot turn TLS off.
func IsLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}
