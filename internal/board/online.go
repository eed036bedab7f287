package board

import (
	"context"
	"errors"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/match"
)

// RoomName returns the name under which a player may appear in a room, which is empty if they are banned.
// A name that is refused gives an *api.Error.
func (b *Board) RoomName(ctx context.Context, player match.PlayerID, typed string) (string, error) {
	name, err := b.allowedName(ctx, player, typed)
	if errors.Is(err, errBanned) {
		return "", nil
	}
	return name, err
}

// RecordOnline stores a score that a room made itself, and so needs no proof. The nickname is from RoomName.
func (b *Board) RecordOnline(ctx context.Context, player match.PlayerID, nickname string, score int) error {
	now := b.arrival()
	return b.keep(ctx, &store.Score{
		Player: player.String(), Nickname: nickname, Board: api.Online, Day: store.DayOf(now), Points: score, Verified: true, Arrived: now,
	})
}
