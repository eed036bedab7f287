package site

import (
	"fmt"
	"strings"
)

// headers lists what every host sends with every file.
func (f Files) headers() [][2]string {
	images, connect := "img-src 'self' data:", "connect-src 'self'"
	if found := leaderboardTag.FindSubmatch(f[indexName]); found != nil && found[2] != nil {
		origin := string(found[2]) // its rooms take a WebSocket, and draw their invitations' QR codes
		images += " " + origin
		connect += " " + origin + " ws" + strings.TrimPrefix(origin, "http")
	}
	// There is no frame-ancestors, because game portals show the page in a frame.
	policy := []string{
		"default-src 'none'",
		"script-src 'self' 'wasm-unsafe-eval' blob:", // ebiten/audio loads its AudioWorklet from a blob
		"style-src 'self'",
		images,
		"manifest-src 'self'",
		connect,
		"base-uri 'none'",
		"form-action 'none'",
	}
	return [][2]string{
		{"Content-Security-Policy", strings.Join(policy, "; ")},
		{"X-Content-Type-Options", "nosniff"},
		{"Referrer-Policy", "no-referrer"},
		{"Cache-Control", "no-cache"}, // every file is revalidated, so a page never mixes two releases
	}
}

// headersFile says the same in the format of Cloudflare's _headers.
func (f Files) headersFile() []byte {
	file := []byte("/*\n")
	for _, header := range f.headers() {
		file = fmt.Appendf(file, "  %s: %s\n", header[0], header[1])
	}
	return file
}
