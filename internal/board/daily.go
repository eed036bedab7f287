package board

import (
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
)

// dailyGrace is how long after midnight a challenge still takes scores, for runs that began before it.
const dailyGrace = time.Hour

var (
	errDailyFuture = reason(api.DailyFuture, "that daily challenge has not begun; is the device's clock right?")
	errDailyClosed = reason(api.DailyClosed, "that daily challenge closed an hour after its day ended in UTC")
	errDailyCopied = reason(api.DailyCopied, "another player has already sent the same inputs")
)

// placeDaily puts a score on the day of its challenge, whenever it arrived, and says if that challenge is not open.
func placeDaily(score *store.Score, day uint64) error {
	if day > uint64(store.DayOf(score.Arrived)) {
		return errDailyFuture
	}
	score.Day = store.Day(day)
	closes := (score.Day + 1).Start().Add(dailyGrace)
	if !score.Arrived.Before(closes) {
		return errDailyClosed
	}
	score.HiddenUntil = closes.Unix() // or the leader's route could be copied
	return nil
}
