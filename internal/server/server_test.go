//go:build !js

package server_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"slitherbloom/internal/server"
)

func TestOnlyATrustedProxyCanNameTheClient(t *testing.T) {
	var proxies server.Proxies
	if err := proxies.Set("192.0.2.1, 198.51.100.0/24 ::1"); err != nil {
		t.Fatal(err)
	}
	var seen string
	handler := server.Handler(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { seen = r.RemoteAddr }), nil, nil, proxies)
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.9:5", "203.0.113.1", "203.0.113.9:5"},
		{"192.0.2.1:5", "203.0.113.1", "203.0.113.1"},
		{"192.0.2.1:5", "203.0.113.66, 203.0.113.1, 198.51.100.7", "203.0.113.1"},
		{"192.0.2.1:5", "203.0.113.66\n203.0.113.1:4711", "203.0.113.1"},
		{"[::1]:5", "2001:db8::1", "2001:db8::1"},
		{"[::ffff:192.0.2.1]:5", "203.0.113.66, unknown", "192.0.2.1"},
		{"192.0.2.1:5", "", "192.0.2.1"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/api/health", nil)
		r.RemoteAddr = c.peer
		r.Header = http.Header{"X-Forwarded-For": strings.Split(c.forwarded, "\n"), "Cf-Connecting-Ip": {"203.0.113.66"}}
		if handler.ServeHTTP(httptest.NewRecorder(), r); seen != c.want {
			t.Errorf("from %s for %q, the client is %s, want %s", c.peer, c.forwarded, seen, c.want)
		}
	}
}

func TestLongAnswersAreCompressed(t *testing.T) {
	handler := server.Handler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(make([]byte, 5000))
	}), nil, nil, nil)
	r, w := httptest.NewRequest(http.MethodGet, "/api/scores", nil), httptest.NewRecorder()
	r.Header.Set("Accept-Encoding", "gzip")
	if handler.ServeHTTP(w, r); w.Header().Get("Content-Encoding") != "gzip" || w.Body.Len() > 500 {
		t.Errorf("sent %d bytes with %v", w.Body.Len(), w.Header())
	}
}

func TestANetworkURLAndQRCodeArePrintedOnlyBeyondLoopback(t *testing.T) {
	var own []net.Addr
	for _, ip := range []string{"127.0.0.1", "fe80::1", "172.17.0.1", "192.168.1.20"} {
		own = append(own, &net.IPNet{IP: net.ParseIP(ip), Mask: net.CIDRMask(120, 128)})
	}
	for listening, want := range map[string]string{
		"127.0.0.1:8080": "Slither Bloom is at http://127.0.0.1:8080/\n",
		"[::1]:8080":     "Slither Bloom is at http://[::1]:8080/\n",
		"[::]:8080":      "Slither Bloom is at http://127.0.0.1:8080/\nOn the same network, open http://192.168.1.20:8080/ or scan this:\n",
		"172.17.0.1:80":  "Slither Bloom is at http://172.17.0.1:80/\nOn the same network, open http://172.17.0.1:80/ or scan this:\n",
	} {
		var out strings.Builder
		server.Announce(&out, netip.MustParseAddrPort(listening), own)
		code, ok := strings.CutPrefix(out.String(), want)
		if !ok || strings.Contains(code, "▀") != strings.Contains(want, "scan") {
			t.Errorf("listening on %s printed:\n%s", listening, &out)
		}
	}
}
