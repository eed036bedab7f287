package board

import (
	"net/netip"
	"strings"
)

// ParseAddress reads an IP address with or without a port. The result is not valid if text is neither.
func ParseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	ip, _ := netip.ParseAddr(text)
	return ip.Unmap()
}

// Network returns what counts as one client: an IPv4 address, or a whole IPv6 /64, since that is what one home is
// given. Whatever is unreadable shares the zero address.
func Network(remoteAddr string) netip.Addr {
	ip := ParseAddress(remoteAddr)
	if network, err := ip.Prefix(64); err == nil {
		return network.Addr()
	}
	return ip
}
