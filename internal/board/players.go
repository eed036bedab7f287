package board

import (
	"context"
	"net/http"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
)

var errBanned = reason(api.Banned, "this player is banned from the leaderboard")

func (b *Board) rename(r *http.Request) (any, error) {
	player, err := sender(r)
	if err != nil {
		return nil, err
	}
	var asked api.Player
	if err := decode(r, maxPlayerBody, &asked); err != nil {
		return nil, err
	}
	name, err := b.allowedName(r.Context(), player, asked.Nickname)
	if err != nil {
		return nil, err
	}
	return api.Player{Nickname: name}, b.store.Rename(r.Context(), player.String(), name)
}

func (b *Board) leave(r *http.Request) (any, error) {
	player, err := sender(r)
	if err != nil {
		return nil, err
	}
	return nil, b.store.Remove(r.Context(), player.String())
}

// allowedName returns the normal form of a name, if the name and the player are both welcome.
func (b *Board) allowedName(ctx context.Context, player match.PlayerID, typed string) (string, error) {
	name, err := b.names.Check(typed)
	if err != nil {
		return "", err
	}
	history, err := b.store.History(ctx, player.String(), "")
	if err != nil {
		return "", err
	}
	if history.Banned {
		return "", errBanned
	}
	return name, nil
}
