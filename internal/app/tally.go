package app

import (
	"strconv"
	"time"

	"slitherbloom/internal/profile"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/scene"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const (
	// Until the arena has had this long, rank is luck.
	settleTicks = 60 * world.Second
	quickKill   = 5 * world.Second
)

// witness takes in one tick of the person's own run.
func (a *App) witness(events []view.Event) {
	s, snake := a.solo, a.solo.run.Snake()
	t := &s.record.Tally
	t.Ticks++
	if snake.Boosting {
		t.BoostTicks++
	}
	if rank := a.View.Focus.Rank; t.Ticks > settleTicks {
		if t.BestRank == 0 || rank < t.BestRank {
			t.BestRank = rank
		}
		if rank == 1 {
			t.LedTicks++
		}
	}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == view.Died:
			a.witnessDeath(e)
		case e.Focused:
			countMeal(t, e.Pellet.Kind)
		}
	}
	for _, feat := range s.local.Feats() {
		a.witnessFeat(feat)
	}
	a.celebrate(t.Score, s.run.Score())
	t.Score = s.run.Score()
	if t.Ticks%world.Second == 0 {
		a.award()
	}
}

func (a *App) witnessFeat(feat referee.Feat) {
	switch t := &a.solo.record.Tally; feat {
	case referee.CutOff:
		t.CutOffs++
		a.toast("toast.cutOff")
	case referee.Coil:
		t.Coils++
		a.toast("toast.coil")
	case referee.Escape:
		t.Escapes++
		a.toast("toast.escape")
	}
}

func countMeal(t *profile.Tally, kind world.FoodKind) {
	t.Pellets++
	switch kind {
	case world.Blossom:
		t.Blossoms++
	case world.Remains:
		t.Remains++
	}
}

// buzz lets the hand feel its own kills and its own death.
func (a *App) buzz(e *view.Event) {
	const longestBuzz = 150 * time.Millisecond
	if (e.Focused || e.Death.ByFocus) && a.Keeper.Settings.Vibration {
		a.host.Vibrate(time.Duration(max(0.2, e.Death.Severity) * float64(longestBuzz)))
	}
}

func (a *App) witnessDeath(e *view.Event) {
	d, s := e.Death, a.solo
	a.Clock.RequestStop(time.Duration(d.Severity * float64(longestStop)))
	a.buzz(e)
	if e.Focused {
		a.Result.Death = d
	}
	if !d.ByFocus {
		return
	}
	t := &s.record.Tally
	if t.Kills > 0 && t.Ticks-s.lastKill <= quickKill {
		t.QuickKills++
	}
	t.Kills, s.lastKill = t.Kills+1, t.Ticks
	if snake := s.run.Snake(); snake.Alive && d.Victim.Length >= 2*snake.Length {
		t.Giants++
	}
	if d.Victim.Rank == 1 && t.Ticks > settleTicks {
		t.Leaders++
	}
}

// milestoneAfter returns the next round length: 50, 100, 250, 500, 1,000, 2,500 and so on.
func milestoneAfter(score int) int {
	for decade := 10; ; decade *= 10 {
		for _, milestone := range [...]int{5 * decade, 10 * decade, 25 * decade} {
			if milestone > score {
				return milestone
			}
		}
	}
}

func (a *App) celebrate(before, score int) {
	const leastBest = 50 // beating less than this is no news
	switch best, milestone := a.Result.Best, milestoneAfter(before); {
	case before <= best && score > best && best >= leastBest:
		a.toast("toast.best")
		a.Scene.Celebrate(scene.SoundNewBest)
	case score >= milestone:
		a.toast("toast.length", strconv.Itoa(milestone))
		a.Scene.Celebrate(scene.SoundMilestone)
	}
}

// award grants the achievements that the run has reached. Practice, where any length can be had, earns none.
func (a *App) award() {
	record := a.solo.record
	if record.Category == profile.Practice || len(a.Keeper.Progress.Earned(record)) == 0 {
		return
	}
	a.Keeper.Update(func(p *profile.Profile) {
		for _, name := range p.Progress.Earned(record) {
			p.Progress.Achieved = append(p.Progress.Achieved, name)
			a.Result.Achieved = append(a.Result.Achieved, name)
			a.toast("toast.achievement", "achievement."+name)
		}
	})
	a.Scene.Celebrate(scene.SoundMilestone)
}
