//go:build js

// Command worker is the leaderboard and the rooms on Cloudflare. Each Durable Object keeps one instance of it running.
package main

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"syscall/js"
	"time"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"
	_ "github.com/syumai/workers/cloudflare/d1"

	"slitherbloom/internal/board"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/match"
	"slitherbloom/internal/room/door"
)

func main() {
	log := slog.New(slog.NewTextHandler(os.Stdout, nil))
	binding := js.Global().Get("context").Get("binding") // now, before another instance starts and replaces it
	leaderboard, rooms, err := open(log)
	if err != nil {
		log.Error("cannot start", "error", err)
		return // index.js answers 503, and tries again with the next request
	}
	offerRooms(binding, rooms)
	mux := http.NewServeMux()
	mux.Handle("/", leaderboard)
	mux.HandleFunc(door.InvitationPattern, rooms.Invitation)
	workers.ServeNonBlock(buffered(mux))
	workers.Ready()
	select {}
}

func open(log *slog.Logger) (*board.Board, *door.Door, error) {
	settings, flags := board.DefaultSettings(), flag.NewFlagSet("", flag.ContinueOnError)
	settings.DefineFlags(flags)
	roomSettings := door.DefaultSettings(false) // they would draw on the same free quota as the leaderboard
	roomSettings.DefineFlags(flags)
	if err := settings.ReadEnvironment(flags, variable); err != nil {
		return nil, nil, err
	}
	db, err := sql.Open("d1", "DB")
	if err != nil {
		return nil, nil, err
	}
	if pending, err := store.Pending(context.Background(), db); err != nil {
		return nil, nil, err
	} else if len(pending) > 0 {
		return nil, nil, fmt.Errorf("the database lacks %v; run scripts/deploy.sh", pending)
	}
	leaderboard, err := board.New(board.Host{
		DB: db, Log: log, Now: time.Now, Rooms: roomSettings.On,
		Replays:   1,
		Backlog:   match.MaxRankedTicks * 4 / 3, // replays share the 30 s of processor time that follow the newest request
		Yield:     yield,
		BodyBytes: 8 << 20, // a Worker has 128 MB, and a body is copied several times
	}, settings)
	if err != nil {
		return nil, nil, err
	}
	rooms, err := door.New(roomSettings, leaderboard, log)
	return leaderboard, rooms, err
}

// yield gives the event loop a turn. So would time.Sleep, but its shortest pause lasts about as long as a slice of replay.
func yield() {
	woken := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(woken)
		return nil
	})
	defer wake.Release()
	js.Global().Call("setTimeout", wake, 0)
	<-woken
}

// variable also reads the booleans, numbers and lists that "vars" may hold, which cloudflare.Getenv only describes.
func variable(name string) string {
	value := cloudflare.GetBinding(name)
	if value.IsUndefined() || value.IsNull() {
		return ""
	}
	return js.Global().Call("String", value).String()
}
