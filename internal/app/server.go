package app

import (
	"errors"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
)

// Reach is what is known about the leaderboard's server.
type Reach uint8

// Unknown covers both not having heard yet and having no connection.
const (
	Unknown Reach = iota
	Reachable
	Absent // the page is on a host that has none
)

// Server is the leaderboard's server, as far as the page has learned.
type Server struct {
	Reach    Reach
	Health   api.Health
	Renaming Errand

	ahead time.Duration // of the device's clock
}

// Errand is a request that the player is waiting on.
type Errand struct {
	Busy   bool
	Answer string // a key for translation
	Failed bool
}

func answered(success string, err error) Errand {
	if err != nil {
		return Errand{Answer: explain(err), Failed: true}
	}
	return Errand{Answer: success}
}

func (a *App) greetServer() {
	a.board.Health(func(health api.Health, err error) {
		switch {
		case err == nil:
			a.Server.Reach, a.Server.Health = Reachable, health
			a.Server.ahead = time.Unix(health.Now, 0).Sub(a.host.Now())
		case errors.Is(err, netmgr.ErrNoLeaderboard):
			a.Server.Reach = Absent
		}
		a.changed()
	})
}

const day = 24 * time.Hour

// today returns the days since 1970 in UTC, by the server's clock if it has answered.
func (a *App) today() uint64 {
	return uint64(max(0, a.host.Now().Add(a.Server.ahead).Unix()) / int64(day.Seconds()))
}

// Rename changes the nickname on the player's entries, and for later scores.
func (a *App) Rename(nickname string) {
	a.errand(func() {
		a.board.Rename(a.Keeper.Secret, nickname, func(player api.Player, err error) {
			if a.Server.Renaming = answered("settings.renamed", err); err == nil {
				a.adopt(player.Nickname)
				a.Set("roomNickname", "") // or the next life in a room would put the old one back
			}
			a.changed()
		})
	})
}

// DeleteEntries takes all of the player's scores off the leaderboard, and stops later ones from going in by themselves.
func (a *App) DeleteEntries() {
	a.errand(func() {
		a.board.Forget(a.Keeper.Secret, func(err error) {
			if a.Server.Renaming = answered("settings.deleted", err); err == nil {
				a.forgetPosts()
			}
			a.changed()
		})
	})
}

func (a *App) errand(start func()) {
	if !a.Server.Renaming.Busy {
		a.Server.Renaming = Errand{Busy: true}
		a.changed()
		start()
	}
}

func (a *App) forgetPosts() {
	a.Keeper.Update(func(p *profile.Profile) { p.Nickname, p.Settings.RoomNickname = "", "" })
	for _, run := range a.Library.Runs {
		if run.Secret == a.Keeper.Secret && run.Post.Status != profile.Unsent {
			run.Post = profile.Post{}
			a.Library.Update(run)
		}
	}
}
