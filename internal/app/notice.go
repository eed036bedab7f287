package app

import (
	"errors"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
)

const noticeTime = 9 * time.Second

// Notice is a message for the player: a key for translation, and values that may be keys as well.
type Notice struct {
	Key    string
	Values []string
	until  time.Duration
}

func (a *App) notify(key string) {
	a.Notice = Notice{Key: key, until: a.now + noticeTime}
	a.changed()
}

// DismissNotice hides the notice.
func (a *App) DismissNotice() {
	a.Notice = Notice{}
	a.changed()
}

// storageTrouble says each thing once, since a full disk fails every few seconds.
func (a *App) storageTrouble(err error) {
	key := "notice.unsaved"
	switch {
	case errors.Is(err, profile.ErrNewer):
		key = "notice.dataNewer"
	case errors.Is(err, profile.ErrDamaged):
		key = "notice.dataDamaged"
	}
	if !a.told[key] {
		a.told[key] = true
		a.notify(key)
	}
}

// explain returns the key of the message that names an error's cause.
func explain(err error) string {
	if refusal, is := errors.AsType[*api.Error](err); is {
		return "refusal." + string(refusal.Code)
	}
	if _, is := errors.AsType[*netmgr.LaterError](err); is {
		return "server.unreachable"
	}
	for cause, key := range causes {
		if errors.Is(err, cause) {
			return key
		}
	}
	return "notice.unreadable"
}

var causes = map[error]string{
	netmgr.ErrNoLeaderboard: "server.absent",
	match.ErrForeign:        "recording.foreign",
	match.ErrNewer:          "recording.newer",
	match.ErrTruncated:      "recording.truncated",
	match.ErrDamaged:        "recording.damaged",
	profile.ErrForeign:      "profile.foreign",
	profile.ErrNewer:        "profile.newer",
	profile.ErrDamaged:      "profile.damaged",
}

// Unreadable tells the player that a file that they chose is too large, or could not be read.
func (a *App) Unreadable(tooLarge bool) {
	if tooLarge {
		a.notify("notice.tooLarge")
	} else {
		a.notify("notice.unreadable")
	}
}

// Copied tells the player that a link is on the clipboard.
func (a *App) Copied() { a.notify("notice.copied") }

// FullScreenRefused tells the player that the browser would not change to or from full screen.
func (a *App) FullScreenRefused() { a.notify("notice.fullScreen") }
