package board

import (
	"net/http"

	"slitherbloom/internal/api"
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
	name, err := b.names.Check(asked.Nickname)
	if err != nil {
		return nil, err
	}
	history, err := b.store.History(r.Context(), player.String(), "")
	if err != nil {
		return nil, err
	}
	if history.Banned {
		return nil, errBanned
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
