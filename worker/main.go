//go:build js

// Command worker is the leaderboard on Cloudflare. index.js keeps one instance of it running.
package main

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"
	_ "github.com/syumai/workers/cloudflare/d1"

	"slitherbloom/internal/board"
	"slitherbloom/internal/board/store"
)

func main() {
	log := slog.New(slog.NewTextHandler(os.Stdout, nil))
	leaderboard, err := open(log)
	if err != nil {
		log.Error("cannot start", "error", err)
		return // index.js answers 503, and tries again with the next request
	}
	workers.ServeNonBlock(buffered(leaderboard))
	workers.Ready()
	select {}
}

func open(log *slog.Logger) (*board.Board, error) {
	settings, flags := board.DefaultSettings(), flag.NewFlagSet("", flag.ContinueOnError)
	settings.DefineFlags(flags)
	if err := settings.ReadEnvironment(flags, cloudflare.Getenv); err != nil {
		return nil, err
	}
	db, err := sql.Open("d1", "DB")
	if err != nil {
		return nil, err
	}
	if pending, err := store.Pending(context.Background(), db); err != nil {
		return nil, err
	} else if len(pending) > 0 {
		return nil, fmt.Errorf("the database lacks %v; run scripts/deploy.sh", pending)
	}
	return board.New(board.Host{
		DB: db, Log: log, Now: time.Now,
		Replays:     1,
		Yield:       func() { time.Sleep(time.Millisecond) }, // only a timer gives the event loop a turn
		UploadBytes: 12 << 20,                                // a Worker has 128 MB, and a body is copied several times
	}, settings)
}
