package app

import (
	"slices"

	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

const (
	// MaxFileBytes is a recording of about a day.
	MaxFileBytes = 32 << 20

	lastSeconds = 4 * world.Second
	slowMotion  = 0.5
	skipTicks   = 5 * world.Second
)

// Speeds are the speeds that a replay can run at.
var Speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

// Theatre is the replay viewer.
type Theatre struct {
	Replay  *netmgr.Replay
	Playing bool
	File    []byte
	Entry   string // the leaderboard's id for the recording, if it is there, which makes a link

	leave func() // goes back to where the viewer was opened from
}

// ReviewDeath plays the last seconds of the run just ended, in slow motion.
func (a *App) ReviewDeath() {
	if a.Screen != Results || a.solo == nil {
		return
	}
	run := a.solo.run
	if a.project(run.Recording(), a.Keeper.Nickname, run.Recent()) {
		a.Seek(a.Theatre.Replay.Recording.Ticks - lastSeconds)
		a.SetSpeed(slowMotion)
	}
}

// WatchRun plays one of the device's runs.
func (a *App) WatchRun(run *profile.Run) {
	a.Library.Recording(run, a.whileHere(func(data []byte) { a.project(data, a.Keeper.Nickname, nil) }))
}

// WatchEntry plays a recording from the leaderboard.
func (a *App) WatchEntry(id, nickname string) {
	a.board.Recording(id, a.whileHere(func(data []byte) {
		if a.project(data, nickname, nil) {
			a.Theatre.Entry = id
		}
	}))
}

// WatchFile plays a .bloom file. A run in play is paused first.
func (a *App) WatchFile(data []byte) {
	a.Pause()
	a.project(data, "", nil)
}

// whileHere drops an answer that comes after the player has gone to another screen.
func (a *App) whileHere(use func([]byte)) func([]byte, error) {
	screen := a.Screen
	return func(data []byte, err error) {
		switch {
		case a.Screen != screen:
		case err != nil:
			a.notify(explain(err))
		default:
			use(data)
		}
	}
}

func (a *App) project(file []byte, nickname string, known []match.Keyframe) bool {
	recording, err := match.Parse(file)
	if err != nil {
		a.notify(explain(err))
		return false
	}
	if a.room != nil {
		a.Home()
	}
	leave := a.Theatre.leave
	if leave == nil {
		session, solo, speed, screen, under := a.session, a.solo, a.Clock.Speed, a.Screen, slices.Clone(a.under)
		leave = func() {
			a.enter(session, speed)
			a.solo, a.Screen, a.under = solo, screen, under
		}
	}
	a.DismissNotice() // of the file before, if that was bad
	replay := netmgr.NewReplay(recording, nickname, known)
	a.enter(replay, 1)
	a.Theatre = Theatre{Replay: replay, Playing: true, File: file, leave: leave}
	a.show(Replay)
	return true
}

func (a *App) leaveTheatre() {
	a.Theatre.leave()
	a.changed()
}

func (a *App) runTheatre() {
	t := &a.Theatre
	if t.Replay == nil {
		return
	}
	seeking := t.Replay.Seeking()
	if t.Replay.Work(); seeking {
		a.Scene.Cut()
	}
	if t.Playing && t.Replay.Done() {
		t.Playing = false
		if err := t.Replay.Err(); err != nil {
			a.notify(explain(err))
		}
		a.changed()
	}
}

// TogglePlaying pauses the replay or plays it, from the start if it had ended.
func (a *App) TogglePlaying() {
	t := &a.Theatre
	if t.Playing = !t.Playing; t.Playing && t.Replay.Done() {
		a.Seek(0)
	}
	a.changed()
}

// Seek moves the replay to a tick.
func (a *App) Seek(tick world.Tick) {
	a.Theatre.Replay.Seek(tick)
	a.HUD.Feed = nil
	a.Scene.Cut()
	a.changed()
}

// StepReplay pauses the replay, and moves it one tick on, or with −1 one tick back.
func (a *App) StepReplay(by world.Tick) {
	a.Theatre.Playing = false
	a.Seek(a.Theatre.Replay.Tick() + by)
}

// SetSpeed runs the replay at one of Speeds.
func (a *App) SetSpeed(speed float64) {
	a.Clock.Speed = speed
	a.changed()
}

// ShiftSpeed goes to the next of Speeds, or with −1 to the one before.
func (a *App) ShiftSpeed(by int) {
	a.SetSpeed(Speeds[max(0, min(len(Speeds)-1, slices.Index(Speeds, a.Clock.Speed)+by))])
}

func (a *App) theatreShortcut(code string) bool {
	switch code {
	case "Space", "KeyK":
		a.TogglePlaying()
	case "ArrowLeft":
		a.Seek(a.Theatre.Replay.Tick() - skipTicks)
	case "ArrowRight":
		a.Seek(a.Theatre.Replay.Tick() + skipTicks)
	case "Comma":
		a.StepReplay(-1)
	case "Period":
		a.StepReplay(1)
	case "ArrowUp":
		a.ShiftSpeed(1)
	case "ArrowDown":
		a.ShiftSpeed(-1)
	default:
		return false
	}
	return true
}
