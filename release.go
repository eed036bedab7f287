//go:build release

// Package slitherbloom puts the page inside the server, so that a server always serves the client of its own source.
package slitherbloom

import (
	"context"
	"embed"

	"slitherbloom/internal/server/site"
)

//go:embed dist/site dist/licences.txt
var built embed.FS

// Site returns the page as scripts/build.sh built it.
func Site(context.Context) (site.Files, error) {
	return site.Load(built, "dist/site")
}

// Licences returns the licences that scripts/build.sh collected for this platform.
func Licences(context.Context) ([]byte, error) {
	return built.ReadFile("dist/licences.txt")
}
