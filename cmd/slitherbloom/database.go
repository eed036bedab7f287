//go:build !js

package main

import (
	"cmp"
	"context"
	"flag"
	"io"
	"os"

	"slitherbloom/internal/server/sqlite"
)

func databaseFlag(flags *flag.FlagSet) *string {
	return flags.String("db", cmp.Or(os.Getenv("SLITHERBLOOM_DB"), "slitherbloom.db"), "the leaderboard's SQLite `file`")
}

func backupCommand(flags *flag.FlagSet) action {
	file := databaseFlag(flags)
	return func(ctx context.Context, to string, _ io.Writer) error { return sqlite.Backup(ctx, *file, to) }
}
