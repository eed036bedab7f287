package board

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
)

// query is an api.Query that has been checked, with its defaults filled in.
type query struct {
	key    store.Key
	after  store.Place
	limit  int
	player string
}

var errNoPlayerID = reason(api.BadRequest, "a player id is 32 hexadecimal digits")

func parseQuery(values url.Values, today store.Day) (q query, err error) {
	if q.key, err = parseKey(values, today); err != nil {
		return q, err
	}
	q.after, q.limit = store.Top, api.DefaultLimit
	var ok bool
	if text := word(values, "after"); text != "" {
		if q.after, ok = store.ParsePlace(text); !ok {
			return q, reason(api.BadRequest, `after must be the "next" of an earlier page`)
		}
	}
	if text := word(values, "limit"); text != "" {
		if q.limit, err = strconv.Atoi(text); err != nil || q.limit < 1 || q.limit > api.MaxLimit {
			return q, reason(api.BadRequest, fmt.Sprintf("limit must be from 1 to %d", api.MaxLimit))
		}
	}
	if text := word(values, "player"); text != "" {
		if q.player, ok = hexID(text); !ok {
			return q, errNoPlayerID
		}
	}
	return q, nil
}

func parseKey(values url.Values, day store.Day) (store.Key, error) {
	board, err := parseBoard(cmp.Or(word(values, "board"), string(api.Normal)))
	if err != nil {
		return "", err
	}
	period := api.AllTime
	if text := word(values, "day"); text != "" {
		date, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return "", reason(api.BadRequest, "day must be a date, as YYYY-MM-DD")
		}
		day, period = store.DayOf(date), api.Today
	}
	period = cmp.Or(api.Period(word(values, "period")), period)
	if !slices.Contains([]api.Period{api.Today, api.Week, api.AllTime}, period) {
		return "", reason(api.BadRequest, "period must be today, week or all")
	}
	if board == api.Daily {
		period = api.Today
	}
	return store.KeyOf(board, period, day), nil
}

func parseBoard(text string) (api.Board, error) {
	if board := api.Board(text); slices.Contains([]api.Board{api.Easy, api.Normal, api.Hard, api.Daily, api.Online}, board) {
		return board, nil
	}
	return "", reason(api.BadRequest, "board must be easy, normal, hard, daily or online")
}

func word(values url.Values, name string) string {
	return strings.ToLower(strings.TrimSpace(values.Get(name)))
}
