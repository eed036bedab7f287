//go:build !release

// Package slitherbloom puts the page inside the server, so that a server always serves the client of its own source.
package slitherbloom

import (
	"context"
	"embed"
	"log/slog"

	"slitherbloom/internal/server/site"
)

// Patterns cannot exclude a file, so web/*[^m] stands for all of web/ but a stale game.wasm.
//
//go:embed LICENSE source.go go.mod go.sum cmd internal web/*[^m]
var source embed.FS

// Site compiles the embedded source of the client, and returns it with the rest of the page.
func Site(ctx context.Context) (site.Files, error) {
	slog.Info("compiling game.wasm, which takes a while the first time")
	return site.Compile(ctx, source)
}

// Licences returns the licences of the modules that the source links, from Go's own copies of them.
func Licences(ctx context.Context) ([]byte, error) {
	return site.Licences(ctx, source)
}
