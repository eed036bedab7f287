package app

import (
	"errors"
	"time"

	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

const (
	saveEvery = 4 * time.Second
	keptSaves = 3
)

// Intent is a kind of run to start. It survives the reload that takes an update.
type Intent string

// The intents.
const (
	Endless  Intent = "endless"
	Daily    Intent = "daily"
	Practice Intent = "practice"
)

// solo is a run on this device, with what is kept about it.
type solo struct {
	local  *netmgr.Local
	run    *match.Run
	record *profile.Run
	saver  *profile.Saver

	savedAt  time.Duration
	endedAt  time.Duration
	finished bool
	lastKill world.Tick
}

// Play starts a run, in a newer release if one is waiting.
func (a *App) Play(intent Intent) {
	if a.host.Upgrade(intent) {
		return
	}
	a.Keeper.Update(func(*profile.Profile) {}) // another tab may have imported a profile
	settings, player := &a.Keeper.Settings, a.Keeper.Player()
	h, speed := match.Endless(player, a.random(), settings.Bots()), 1.0
	switch intent {
	case Daily:
		h = match.Daily(player, a.today())
	case Practice:
		length := world.Length(settings.PracticeLength) * world.LengthUnit
		h, speed = match.Practice(player, h.Number, settings.Bots(), settings.PracticeBots, length), settings.PracticeSpeed
	}
	h.Skin = settings.Skin
	record := profile.NewRun(a.random(), a.Keeper.Secret, &h)
	record.Speed = speed
	a.begin(match.NewRun(h), record)
	a.retireOldSaves()
}

// PlayAgain starts another run of the same kind. One that is still going ends where it is.
func (a *App) PlayAgain() {
	if a.Online() {
		a.respawn()
		return
	}
	intent := Endless
	if a.solo != nil {
		a.endRun()
		intent = map[match.Mode]Intent{match.ModeEndless: Endless, match.ModeDaily: Daily, match.ModePractice: Practice}[a.solo.run.Header().Mode]
	}
	a.Play(intent)
}

func (a *App) begin(run *match.Run, record *profile.Run) {
	a.leaveRoom()
	local := netmgr.NewLocal(run, a.Keeper.Nickname)
	a.enter(local, record.Speed)
	a.solo = &solo{
		local: local, run: run, record: record, saver: a.Library.Saver(record), savedAt: a.now,
	}
	a.Result = Result{Best: a.Keeper.Progress.Best[record.Category]}
	record.Tally.Score = run.Score()
	a.Controls.Begin(run.Snake().Heading)
	a.show(Playing)
}

// Continue resumes the latest save.
func (a *App) Continue() {
	if len(a.Library.Saves) == 0 {
		return
	}
	record := a.Library.Saves[0]
	a.Library.Resume(record, func(run *match.Run, err error) {
		switch {
		case a.Screen != Start:
		case err != nil:
			if errors.Is(err, profile.ErrGone) {
				a.notify("notice.saveGone")
			}
			a.Library.Refresh(a.changed)
		default:
			a.resume(run, record)
		}
	})
}

func (a *App) resume(run *match.Run, record *profile.Run) {
	if run.Header().RulesVersion != match.RulesVersion && record.Ranked {
		record.Ranked = false
		a.notify("notice.saveOutdated")
	}
	a.begin(run, record)
	a.startCountdown()
}

// retireOldSaves turns saves that nobody has come back to into finished runs.
func (a *App) retireOldSaves() {
	saves := a.Library.Saves
	for _, record := range saves[min(len(saves), keptSaves):] {
		a.Library.Resume(record, func(run *match.Run, err error) {
			if err == nil {
				a.file(record, run.Recording())
			}
		})
	}
}

// Pause stops a run that is in play, and saves it.
func (a *App) Pause() {
	if a.Screen == Playing && a.solo != nil && !a.solo.run.Over() {
		a.show(Paused)
		a.save(func() {})
	}
}

// Resume goes on after a pause, with a countdown.
func (a *App) Resume() {
	if a.Screen == Paused {
		a.solo.saver = a.Library.Saver(a.solo.record)
		a.show(Playing)
		a.startCountdown()
	}
}

// Rescue saves the run before the page has to reload, and then calls done.
func (a *App) Rescue(done func()) {
	a.Pause()
	a.save(done)
}

func (a *App) save(done func()) {
	s := a.solo
	if s == nil || s.run.Over() {
		done()
		return
	}
	s.savedAt, s.record.At = a.now, a.host.Now().UnixMilli()
	s.saver.Save(s.run.Save(), done)
}

// Quit ends a paused run where it is, and shows its result.
func (a *App) Quit() {
	if a.Screen == Paused {
		a.endRun()
		a.showResult()
	}
}

func (a *App) endRun() {
	if !a.solo.run.Over() {
		a.solo.run.End()
	}
	a.finish()
}

// followRun does what a run needs once a frame.
func (a *App) followRun() {
	switch s := a.solo; {
	case s == nil:
	case !s.finished && s.run.Over():
		a.finish()
	case s.finished && a.Screen == Playing && a.now-s.endedAt >= linger:
		a.showResult()
	case !s.finished && a.Screen == Playing && a.HUD.Countdown == 0:
		a.coach(&s.record.Tally)
		if a.now-s.savedAt >= saveEvery {
			a.save(func() {})
		}
	}
}
