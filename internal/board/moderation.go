package board

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"net/http"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
)

const exportLimit = 1000

var errWrongToken = reason(api.Unauthorized, "the admin token is wrong")

// moderating wraps an endpoint that needs the admin token.
func (b *Board) moderating(e endpoint) endpoint {
	want := sha256.Sum256([]byte(b.settings.AdminToken)) // hashes are compared, so that the time taken tells nothing
	return func(r *http.Request) (any, error) {
		if b.settings.AdminToken == "" {
			return nil, reason(api.NotFound, "moderation is off until "+TokenVariable+" is set on the server")
		}
		if got := sha256.Sum256([]byte(bearer(r))); subtle.ConstantTimeCompare(got[:], want[:]) == 1 {
			return e(r)
		}
		if err := b.spend(r, changes, 1); err != nil {
			return nil, err
		}
		b.logRefusal(r, errWrongToken)
		return nil, errWrongToken
	}
}

func (b *Board) list(r *http.Request) (any, error) {
	now := b.host.Now()
	q, err := parseQuery(r.URL.Query(), store.DayOf(now))
	if err != nil {
		return nil, err
	}
	return b.page(r.Context(), q, now)
}

func (b *Board) export(r *http.Request) (any, error) {
	return b.store.Export(r.Context(), r.URL.Query().Get("after"), exportLimit)
}

func (b *Board) bans(r *http.Request) (any, error) { return b.store.Bans(r.Context()) }

func (b *Board) ban(r *http.Request) (any, error) { return nil, b.actOnPlayer(r, b.store.Ban) }

func (b *Board) unban(r *http.Request) (any, error) { return nil, b.actOnPlayer(r, b.store.Unban) }

func (b *Board) remove(r *http.Request) (any, error) {
	if !r.URL.Query().Has("board") {
		return nil, b.actOnPlayer(r, b.store.Remove)
	}
	board, err := parseBoard(word(r.URL.Query(), "board"))
	if err != nil {
		return nil, err
	}
	return nil, b.actOnPlayer(r, func(ctx context.Context, player string) error { return b.store.RemoveFrom(ctx, player, board) })
}

// actOnPlayer refuses an unknown id, so that a slip in typing is not taken for success.
func (b *Board) actOnPlayer(r *http.Request, act func(ctx context.Context, player string) error) error {
	player, ok := hexID(r.PathValue("player"))
	if !ok {
		return errNoPlayerID
	}
	known, err := b.store.Knows(r.Context(), player)
	if err != nil {
		return err
	}
	if !known {
		return reason(api.NotFound, "there is no player with that id")
	}
	if err := act(r.Context(), player); err != nil {
		return err
	}
	b.host.Log.Info("moderated", "route", r.Pattern, "player", player)
	return nil
}
