package store

import (
	"encoding/json"
	"strings"
	"time"

	"slitherbloom/internal/api"
)

// Day counts days since 1970, each beginning at midnight UTC.
type Day int64

const secondsPerDay = 24 * 60 * 60

// DayOf returns the day that t falls in.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

func (d Day) monday() Day { return d - Day(d.Start().Weekday()+6)%7 }

// Key names one board in one period.
type Key string

// KeyOf names the board for the period that has day in it.
func KeyOf(board api.Board, period api.Period, day Day) Key {
	first := ""
	switch period {
	case api.Today:
		first = day.String()
	case api.Week:
		first = day.monday().String()
	}
	return Key(string(board) + "/" + string(period) + "/" + first)
}

// KeysOf names the boards that a run of the given day counts for, that day's own first.
func KeysOf(board api.Board, day Day) []Key {
	if board == api.Daily {
		return []Key{KeyOf(board, api.Today, day)}
	}
	return []Key{KeyOf(board, api.Today, day), KeyOf(board, api.Week, day), KeyOf(board, api.AllTime, day)}
}

// Parts returns the key's board, its period, and the period's first day, which is empty for all time.
func (k Key) Parts() (api.Board, api.Period, string) {
	board, rest, _ := strings.Cut(string(k), "/")
	period, first, _ := strings.Cut(rest, "/")
	return api.Board(board), api.Period(period), first
}

// asJSON passes any number of keys as one parameter, for json_each.
func asJSON(keys []Key) string {
	list, _ := json.Marshal(keys) // strings always encode
	return string(list)
}
