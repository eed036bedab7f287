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
	stored   world.Tick // that the shelf is known to hold, or 0
	endedAt  time.Duration
	finished bool
	lastKill world.Tick
}

// Play starts a run, in a newer release if one is waiting.
func (a *App) Play(intent Intent) {
	if a.host.Upgrade(intent) {
		return
	}
	a.change(func(*profile.Settings) {}) // another tab may have changed them, or imported a profile
	settings, player := &a.Keeper.Settings, a.Keeper.Player()
	h, speed := match.Endless(player, a.random(), profile.Bots(settings.Difficulty)), 1.0
	switch intent {
	case Daily:
		h = match.Daily(player, a.today())
	case Practice:
		bots, length := profile.Bots(settings.PracticeDifficulty), world.Length(settings.PracticeLength)*world.LengthUnit
		h, speed = match.Practice(player, h.Number, bots, settings.PracticeBots, length), settings.PracticeSpeed
	}
	h.Skin = settings.Skin
	record := profile.NewRun(a.random(), a.Keeper.Secret, &h)
	record.Speed = speed
	a.begin(match.NewRun(h), record)
	if intent == Daily {
		a.toast("toast.daily")
	}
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
	record.Tally.Score, record.Tally.Ticks = run.Score(), run.World().Tick()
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
			a.resume(run, a.Library.TakeOver(record, a.random()))
		}
	})
}

func (a *App) resume(run *match.Run, record *profile.Run) {
	if run.Header().RulesVersion != match.RulesVersion && record.Ranked {
		record.Ranked = false
		a.notify("notice.saveOutdated")
	}
	a.begin(run, record)
	a.goOn()
}

// retireOldSaves turns saves that nobody has come back to into finished runs.
func (a *App) retireOldSaves() {
	saves := a.Library.Saves
	kept := min(len(saves), keptSaves)
	a.Library.Saves = saves[:kept] // at once, so that a quick restart does not count them again
	for _, record := range saves[kept:] {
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
		a.save(func(bool) {})
	}
}

// Resume goes on after a pause, with a countdown.
func (a *App) Resume() {
	if a.Screen == Paused {
		a.goOn()
	}
}

// goOn stores the whole run afresh during the countdown, where an hour's recording costs no frame of play.
func (a *App) goOn() {
	a.solo.saver, a.solo.stored = a.Library.Saver(a.solo.record), 0
	a.save(func(bool) {})
	a.show(Playing)
	a.startCountdown()
}

// Rescue saves the run before the page has to reload, and then calls done.
func (a *App) Rescue(done func()) {
	a.Pause()
	a.save(func(bool) { done() })
}

// shelve saves a run that the player is leaving. If the device cannot, the run ends there, so that its score still counts.
func (a *App) shelve() {
	s := a.solo
	a.save(func(safe bool) {
		if !safe {
			a.file(s.record, s.run.Recording())
			a.changed()
		}
	})
}

// save writes nothing for a run that has not moved, since another tab may have taken its save over.
func (a *App) save(done func(safe bool)) {
	s := a.solo
	if s == nil || s.run.Over() || s.stored > 0 && s.stored == s.record.Tally.Ticks {
		done(true)
		return
	}
	tick := s.record.Tally.Ticks
	s.savedAt, s.record.At = a.now, a.host.Now().UnixMilli()
	s.saver.Save(s.run.Save(), func(stored bool) {
		if stored {
			s.stored = tick
		}
		done(stored)
	})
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
			a.save(func(bool) {})
		}
	}
}
