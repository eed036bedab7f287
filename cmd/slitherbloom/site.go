//go:build !js

package main

import (
	"context"
	"flag"
	"io"

	"slitherbloom"
)

func siteCommand(flags *flag.FlagSet) action {
	brotli := flags.Bool("brotli", false, "add game.wasm.br, which takes up to a minute")
	leaderboard := flags.String("leaderboard", "", "the `URL` of a leaderboard on another origin, for the page to use")
	return func(ctx context.Context, folder string, _ io.Writer) error {
		page, err := slitherbloom.Site(ctx)
		if err == nil && *leaderboard != "" {
			err = page.UseLeaderboard(*leaderboard)
		}
		if err == nil && *brotli {
			err = page.AddBrotli()
		}
		if err != nil {
			return err
		}
		return page.Write(folder)
	}
}
