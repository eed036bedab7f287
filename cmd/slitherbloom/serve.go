//go:build !js

package main

import (
	"cmp"
	"context"
	"flag"
	"io"
	"log/slog"
	"net"
	"os"

	"slitherbloom"
	"slitherbloom/internal/board"
	"slitherbloom/internal/room/door"
	"slitherbloom/internal/server"
	"slitherbloom/internal/server/sqlite"
)

const defaultAddr = "127.0.0.1:8080"

func databaseFlag(flags *flag.FlagSet) *string {
	return flags.String("db", cmp.Or(os.Getenv("SLITHERBLOOM_DB"), "slitherbloom.db"), "the leaderboard's SQLite `file`")
}

func serveCommand(flags *flag.FlagSet) action {
	addr := flags.String("addr", defaultAddr, "listen on this `address`; :8080 lets other machines in")
	var proxies server.Proxies
	flags.Var(&proxies, "trusted-proxies", "believe X-Forwarded-For from these `addresses` or ranges, separated by commas")
	settings := board.DefaultSettings()
	settings.DefineFlags(flags)
	roomSettings := door.DefaultSettings(true)
	roomSettings.DefineFlags(flags)
	badEnvironment := settings.ReadEnvironment(flags, os.Getenv)
	file := databaseFlag(flags)

	return func(ctx context.Context, _ string, out io.Writer) error {
		if badEnvironment != nil {
			return badEnvironment
		}
		listener, err := net.Listen("tcp", cmp.Or(*addr, defaultAddr)) // to Listen, no address means every address
		if err != nil {
			return err
		}
		defer listener.Close()
		db, err := sqlite.Open(ctx, *file)
		if err != nil {
			return err
		}
		defer db.Close()
		host := server.BoardHost(db, slog.Default())
		host.Rooms = roomSettings.On
		leaderboard, err := board.New(host, settings)
		if err != nil {
			return err
		}
		rooms, err := door.New(roomSettings, leaderboard, slog.Default())
		if err != nil {
			return err
		}
		defer rooms.Hall.Close()
		page, err := slitherbloom.Site(ctx)
		if err != nil {
			return err
		}
		handler := server.Handler(leaderboard, rooms, page, proxies)

		slog.Info("serving", "db", *file, "verify", settings.Verify, "rooms", roomSettings.On, "moderation", settings.AdminToken != "")
		own, _ := net.InterfaceAddrs() // without them there is only no QR code
		server.Announce(out, listener.Addr().(*net.TCPAddr).AddrPort(), own)
		return server.Serve(ctx, listener, handler, slog.Default())
	}
}

func backupCommand(flags *flag.FlagSet) action {
	file := databaseFlag(flags)
	return func(ctx context.Context, to string, _ io.Writer) error { return sqlite.Backup(ctx, *file, to) }
}

func siteCommand(flags *flag.FlagSet) action {
	brotli := flags.Bool("brotli", false, "add game.wasm.br, which takes half a minute")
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
