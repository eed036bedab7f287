//go:build !js

package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"slitherbloom/internal/board"
)

// Proxies are the networks whose X-Forwarded-For header is believed. It is a flag.Value.
type Proxies []netip.Prefix

// Set takes addresses and CIDR ranges, separated by commas or spaces.
func (p *Proxies) Set(list string) error {
	for text := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		network, err := netip.ParsePrefix(text)
		if ip := board.ParseAddress(text); ip.IsValid() {
			network, err = ip.Prefix(ip.BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is neither an IP address nor a range such as 10.0.0.0/8", text)
		}
		*p = append(*p, network)
	}
	return nil
}

func (p *Proxies) String() string { return strings.Trim(fmt.Sprint(*p), "[]") }

func (p *Proxies) trust(ip netip.Addr) bool {
	return slices.ContainsFunc(*p, func(network netip.Prefix) bool { return network.Contains(ip) })
}

// resolve sets RemoteAddr to the nearest hop that is not a trusted proxy. What lies left of it is the client's own word.
func (p *Proxies) resolve(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if client := board.ParseAddress(r.RemoteAddr); p.trust(client) {
			for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
				hop := board.ParseAddress(text)
				if !hop.IsValid() || !p.trust(client) {
					break
				}
				client = hop
			}
			r = r.WithContext(r.Context())
			r.RemoteAddr = client.String()
		}
		next.ServeHTTP(w, r)
	})
}
