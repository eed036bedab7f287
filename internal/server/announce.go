//go:build !js

package server

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"
)

// Announce prints where to play. A server that other machines can reach also gets its network URL and a QR code.
// own holds this machine's addresses, as from net.InterfaceAddrs.
func Announce(w io.Writer, listening netip.AddrPort, own []net.Addr) {
	urlOf := func(ip netip.Addr) string { return fmt.Sprintf("http://%s/", netip.AddrPortFrom(ip, listening.Port())) }
	local, network := listening.Addr().Unmap(), listening.Addr().Unmap()
	if local.IsUnspecified() {
		local, network = netip.AddrFrom4([4]byte{127, 0, 0, 1}), likeliestForAPhone(own)
	}
	fmt.Fprintln(w, "Slither Bloom is at", urlOf(local))
	if !network.IsGlobalUnicast() {
		return
	}
	fmt.Fprintln(w, "On the same network, open", urlOf(network), "or scan this:")
	if code, err := qrcode.New(urlOf(network), qrcode.Low); err == nil {
		const whiteOnBlack, reset = "\x1b[97;40m", "\x1b[0m" // on a light terminal the code would come out in negative
		for line := range strings.Lines(code.ToSmallString(false)) {
			fmt.Fprintln(w, whiteOnBlack+strings.TrimSuffix(line, "\n")+reset)
		}
	}
}

// likeliestForAPhone prefers the ranges of home and office networks to those of containers and tunnels.
func likeliestForAPhone(own []net.Addr) netip.Addr {
	var ips []netip.Addr
	for _, addr := range own {
		if network, err := netip.ParsePrefix(addr.String()); err == nil && network.Addr().IsGlobalUnicast() {
			ips = append(ips, network.Addr())
		}
	}
	for _, likely := range []string{"192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0", "::/0"} {
		if i := slices.IndexFunc(ips, netip.MustParsePrefix(likely).Contains); i >= 0 {
			return ips[i]
		}
	}
	return netip.Addr{}
}
