// Package door is the way into the rooms, on either host: who may connect, to which room, and under what name.
package door

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
)

// ErrOrigin answers a page that may not use the rooms. It gets no WebSocket, and so no refusal over one.
var ErrOrigin = &api.Error{Code: api.NotYours, Message: "pages on that origin may not use this server's rooms; see the room-origins setting"}

// Door joins the lobby, which chooses rooms, to the hall, which runs them.
type Door struct {
	Lobby    *Lobby
	Hall     *room.Hall
	settings Settings
	board    Leaderboard
}

// Leaderboard is the part of a board.Board that rooms use.
type Leaderboard interface {
	RoomName(ctx context.Context, player match.PlayerID, typed string) (string, error)
	RecordOnline(ctx context.Context, player match.PlayerID, nickname string, score int) error
	ChargeHeavyRead(r *http.Request) error
}

// New returns a door with no room open, or says what is wrong with its settings.
func New(settings Settings, leaderboard Leaderboard, log *slog.Logger) (*Door, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	return &Door{newLobby(settings), room.NewHall(registry{leaderboard, log}, settings.Seats, log), settings, leaderboard}, nil
}

// Welcomes reports whether a request to host may connect. Only browsers send an origin, and only they need the check.
func (d *Door) Welcomes(origin, host string) bool {
	return origin == "" || d.settings.Origins.allow(origin, host)
}

// Admit finds the room that a request asks for, or says why not.
func (d *Door) Admit(target *url.URL, remoteAddr string, now time.Time) (Pass, api.Code) {
	if !d.settings.On {
		return Pass{}, api.RoomsOff
	}
	var code proto.Code
	var plan proto.Plan
	switch path := strings.TrimPrefix(target.Path, "/"); path {
	case proto.PathPublic:
	case proto.PathNew:
		bots, badBots := strconv.Atoi(target.Query().Get("bots"))
		difficulty, badDifficulty := strconv.ParseUint(target.Query().Get("difficulty"), 10, 8)
		if plan = (proto.Plan{Private: true, Bots: bots, Difficulty: botai.Difficulty(difficulty)}); badBots != nil || badDifficulty != nil || !plan.Valid() {
			return Pass{}, api.BadRequest
		}
	default:
		var ok bool
		if code, ok = proto.ParseCode(strings.TrimPrefix(path, proto.PathRooms)); !ok {
			return Pass{}, api.NoSuchRoom
		}
	}
	return d.Lobby.admit(board.Network(remoteAddr), code, plan, now)
}
