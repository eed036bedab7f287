// Package slitherbloom stands in for the root package while the API suite builds its server.
package slitherbloom

import (
	"context"

	"slitherbloom/internal/server/site"
)

// Site returns a page with no game.
func Site(context.Context) (site.Files, error) {
	return site.Files{"index.html": []byte("<title>Slither Bloom</title>")}, nil
}

// Licences returns none.
func Licences(context.Context) ([]byte, error) { return nil, nil }
