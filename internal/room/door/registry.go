package door

import (
	"context"
	"errors"
	"log/slog"
	"strings"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
)

// registry puts the leaderboard's rules for names, and its online board, behind the rooms.
type registry struct {
	board Leaderboard
	log   *slog.Logger
}

func (r registry) Admit(ctx context.Context, hello proto.Hello) (room.Guest, error) {
	guest := room.Guest{Hello: hello}
	guest.Player, _ = board.PlayerOf(hello.Secret) // without a good secret one may play, but not for the board
	guest.Secret, guest.Nickname = "", ""
	if strings.TrimSpace(hello.Nickname) == "" {
		return guest, nil
	}
	name, err := r.board.RoomName(ctx, guest.Player, hello.Nickname)
	if _, refused := errors.AsType[*api.Error](err); err != nil && !refused {
		r.log.Error("a nickname could not be checked, so its owner plays without it", "error", err)
		return guest, nil
	}
	guest.Nickname = name
	return guest, err
}

func (r registry) Record(ctx context.Context, s room.Score) error {
	err := r.board.RecordOnline(ctx, s.Player, s.Nickname, s.Points)
	if _, banned := errors.AsType[*api.Error](err); banned {
		return nil
	}
	return err
}
