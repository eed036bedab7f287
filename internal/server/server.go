//go:build !js

// Package server is the native host: the page, the leaderboard and the rooms behind one HTTP server.
package server

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"slitherbloom/internal/board"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room/door"
	"slitherbloom/internal/server/site"
)

// BoardHost describes this machine to the leaderboard.
func BoardHost(db *sql.DB, log *slog.Logger) board.Host {
	return board.Host{
		DB: db, Log: log, Now: time.Now,
		Replays:   max(1, runtime.GOMAXPROCS(0)-1), // one core is left for reads
		Yield:     runtime.Gosched,
		BodyBytes: 128 << 20,
	}
}

// Handler serves the leaderboard and the rooms under /api/, and the page at every other path.
func Handler(leaderboard http.Handler, rooms *door.Door, page site.Files, proxies Proxies) http.Handler {
	// The fastest level, and only JSON: recordings are compressed already. These options are valid, so there is no error.
	compress, _ := gzhttp.NewWrapper(gzhttp.CompressionLevel(1), gzhttp.EnableZstd(false), gzhttp.ContentTypes([]string{"application/json"}))
	mux := http.NewServeMux()
	mux.Handle("/api/", proxies.resolve(compress(leaderboard)))
	mux.Handle("/"+proto.PathRooms, proxies.resolve(roomsHandler(rooms)))
	mux.Handle("/", page.Handler())
	return mux
}

// shutdownGrace lets the longest replay finish. A client that is cut off sends its score again.
const shutdownGrace = 25 * time.Second

// Serve answers requests until ctx ends, and then finishes those under way.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute, // the largest submission at 160 kbit/s
		WriteTimeout:      5 * time.Minute, // the game at the same speed, or a turn in a full queue
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	log.Info("stopping")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	log.Warn("cutting off the requests still under way")
	return server.Close()
}
