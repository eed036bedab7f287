//go:build !js

package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"

	"slitherbloom"
	"slitherbloom/internal/board"
	"slitherbloom/internal/nickname"
	"slitherbloom/internal/room/door"
	"slitherbloom/internal/server"
	"slitherbloom/internal/server/sqlite"
)

const defaultAddr = "127.0.0.1:8080"

func serveCommand(flags *flag.FlagSet) action {
	addr := flags.String("addr", defaultAddr, "listen on this `address`; :8080 lets other machines in")
	var proxies server.Proxies
	flags.Var(&proxies, "trusted-proxies", "believe X-Forwarded-For from these `addresses` or ranges, separated by commas")
	settings := board.DefaultSettings()
	settings.DefineFlags(flags)
	roomSettings := door.DefaultSettings(true)
	roomSettings.DefineFlags(flags)
	wordsFile := flags.String("blocked-words-file", "", "a `file` of more words to refuse in nicknames, in UTF-8 or UTF-16")
	file := databaseFlag(flags)

	return func(ctx context.Context, _ string, out io.Writer) error {
		if err := settings.ReadEnvironment(flags, os.Getenv); err != nil {
			return err
		}
		words, err := readWords(*wordsFile)
		if err != nil {
			return fmt.Errorf("blocked-words-file: %w", err)
		}
		settings.BlockedWords += "\n" + words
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

func readWords(file string) (string, error) {
	if file == "" {
		return "", nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	return nickname.DecodeList(data)
}
