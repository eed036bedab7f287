package app

import (
	"slitherbloom/internal/api"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/view"
)

// followLife does for a life in a room what followRun does for a solo run.
func (a *App) followLife() {
	if !a.Online() {
		return
	}
	r, focus := a.room, &a.View.Focus
	if focus.Life != r.followed {
		r.followed = focus.Life
		a.Scene.Cut()
	}
	// A snake that hatched while the tab was hidden may be dead when it is first seen.
	if focus.Own && (focus.Life != r.life || focus.Alive && r.record == nil) {
		a.beginLife()
	}
	switch {
	case r.record != nil:
		a.witnessLife()
	case r.resultDue && a.now-r.diedAt >= linger:
		r.resultDue = false
		a.showResult()
	}
}

func (a *App) beginLife() {
	a.countLife()
	r, focus := a.room, &a.View.Focus
	r.life, r.resultDue = focus.Life, false
	r.record = &profile.Run{Category: string(api.Online), Tally: profile.Tally{Score: focus.Peak.Whole()}}
	a.Result = Result{Best: a.Keeper.Progress.Best[r.record.Category]}
	a.Controls.Begin(focus.Heading)
	_ = a.host.Tab.Write(roomKey, r.status.Code)
	// The player may have gone back to the last result while this snake was on its way.
	if a.Screen != Lobby {
		a.show(Playing)
	}
	a.changed()
}

// witnessLife takes in one frame of the person's life in a room.
func (a *App) witnessLife() {
	r, focus := a.room, &a.View.Focus
	record, t := r.record, &r.record.Tally
	if focus.Life == r.life {
		ticks := max(t.Ticks, a.View.Tick-focus.Born)
		if a.Input.Boost && focus.CanBoost {
			t.BoostTicks += ticks - t.Ticks
		}
		a.celebrate(t.Score, focus.Peak.Whole())
		t.Score, t.Ticks, t.Kills = focus.Peak.Whole(), ticks, focus.Kills
	}
	if a.Screen == Playing {
		a.coach(t)
	}
	for i := range a.events {
		e := &a.events[i]
		if e.Kind != view.Died {
			continue
		}
		if a.buzz(e); e.Life == r.life {
			r.diedAt, r.resultDue, a.Result.Death = a.now, true, e.Death
			a.conclude(record)
			a.countLife()
		}
	}
}

// countLife adds the life in progress, if any, to the player's statistics, however it has ended.
func (a *App) countLife() {
	if record := a.room.record; record != nil {
		a.room.record = nil
		a.Keeper.Update(func(p *profile.Profile) { p.Progress.Add(record) })
	}
}
