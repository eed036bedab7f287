package app

import (
	"time"

	"slitherbloom/internal/profile"
	"slitherbloom/internal/scene"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const (
	// linger is how long the camera stays on a death before anything covers it.
	linger = 1300 * time.Millisecond
	// calm is how long the player must have stopped tapping before a tap can leave the result.
	calm = 400 * time.Millisecond
)

// Result is how the last run went.
type Result struct {
	Run      *profile.Run
	Death    *view.Death // nil if the player quit or the time ran out
	TimeUp   bool
	Best     int // until the run is over, the best before it
	NewBest  bool
	Achieved []string
	Armed    bool // its buttons take presses

	guardedAt, disturbed time.Duration
}

// finish files a run that is over. From here on it is safe, whatever happens to the page.
func (a *App) finish() {
	s := a.solo
	if s.finished {
		return
	}
	s.finished, s.endedAt, s.record.At = true, a.now, a.host.Now().UnixMilli()
	a.award()
	a.file(s.record, s.run.Recording())
	left, limited := a.TimeLeft()
	a.Result.TimeUp = limited && left == 0
	a.conclude(s.record)
}

// conclude makes the result of a run, or of a life in a room.
func (a *App) conclude(record *profile.Run) {
	r, score := &a.Result, record.Tally.Score
	r.NewBest = record.Category != profile.Practice && score > max(r.Best, world.DefaultRules().StartLength.Whole())
	r.Run, r.Best = record, max(r.Best, score)
	if r.NewBest {
		a.Scene.Celebrate(scene.SoundNewBest)
	}
	a.HUD.Hint = ""
	a.changed()
}

func (a *App) file(record *profile.Run, recording []byte) {
	if record.Category != profile.Practice {
		a.Keeper.Update(func(p *profile.Profile) { p.Progress.Add(record) })
	}
	if p := a.Keeper; record.Ranked && p.Nickname != "" && p.Settings.AutoSubmit {
		record.Post = profile.Post{Status: profile.Waiting, Nickname: p.Nickname}
	}
	a.Library.Finish(record, recording)
}

func (a *App) showResult() {
	a.guardResult()
	a.show(Results)
	a.showRunsBoard()
}

func (a *App) guardResult() {
	a.Result.Armed, a.Result.guardedAt, a.Result.disturbed = false, a.now, a.now
}

// Pressed tells the app that a finger or a button went down anywhere on the page.
func (a *App) Pressed() { a.Result.disturbed = a.now }

func (a *App) armResult() {
	const longestGuard = 2 * time.Second
	r := &a.Result
	if !r.Armed && a.base() == Results && (a.now-r.disturbed >= calm || a.now-r.guardedAt >= longestGuard) {
		r.Armed = true
		a.changed()
	}
}
