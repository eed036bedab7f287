package app

import (
	"slices"
	"time"

	"slitherbloom/internal/profile"
	"slitherbloom/internal/scene"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const (
	feedLines = 3
	feedTime  = 5 * time.Second
	toastTime = 2200 * time.Millisecond

	countdownBeats = 3
	countdownBeat  = 400 * time.Millisecond
)

// HUD is what is shown over the arena, besides the view's own numbers.
type HUD struct {
	Feed      []FeedLine // newest last
	Toasts    []Notice   // the first is on show
	Hint      string     // a lesson's name, or empty
	Countdown int        // beats left before play goes on

	countdownLeft time.Duration
	focusSeen     time.Duration // when the snake in focus was last alive
	lessonBegan   profile.Tally
	turned        int32
	lastHeading   world.Angle
}

// FeedLine is one death in the kill feed.
type FeedLine struct {
	view.Death
	OfFocus bool
	until   time.Duration
}

// TimeLeft returns how long a run with a time limit has to go.
func (a *App) TimeLeft() (left world.Tick, limited bool) {
	if a.solo == nil || a.solo.run.Header().TimeLimit() > 60*60*world.Second {
		return 0, false
	}
	return a.solo.run.Header().TimeLimit() - a.solo.record.Tally.Ticks, true
}

func (a *App) toast(key string, values ...string) {
	h := &a.HUD
	until := a.now
	if len(h.Toasts) > 0 {
		until = h.Toasts[len(h.Toasts)-1].until
	}
	h.Toasts = append(h.Toasts, Notice{key, values, until + toastTime})
	a.changed()
}

// feed reports the frame's deaths.
func (a *App) feed() {
	h := &a.HUD
	for _, e := range a.events {
		if e.Kind == view.Died && a.Screen.ShowsArena() {
			h.Feed = append(h.Feed[max(0, len(h.Feed)+1-feedLines):], FeedLine{*e.Death, e.Focused, a.now + feedTime})
			a.changed()
		}
	}
}

// expire removes whatever has been on show long enough.
func (a *App) expire() {
	h := &a.HUD
	if len(h.Feed) > 0 && a.now >= h.Feed[0].until {
		h.Feed = h.Feed[1:]
		a.changed()
	}
	if len(h.Toasts) > 0 && a.now >= h.Toasts[0].until {
		h.Toasts = h.Toasts[1:]
		a.changed()
	}
	if a.Notice.Key != "" && a.now >= a.Notice.until {
		a.DismissNotice()
	}
}

func (a *App) startCountdown() {
	a.HUD.countdownLeft, a.HUD.Countdown = countdownBeats*countdownBeat, countdownBeats+1
}

func (a *App) countDown(elapsed time.Duration) {
	h := &a.HUD
	if h.Countdown == 0 || a.Screen != Playing {
		return
	}
	h.countdownLeft = max(0, h.countdownLeft-elapsed)
	if beats := int((h.countdownLeft + countdownBeat - 1) / countdownBeat); beats != h.Countdown {
		h.Countdown = beats
		if beats > 0 {
			a.cues = append(a.cues, scene.Cue{Sound: scene.SoundCountdown, Gain: 1})
		}
		a.changed()
	}
}

// coach shows a new player one lesson at a time, until they have done what it says.
func (a *App) coach(t *profile.Tally) {
	const enoughToBoost = 24 * world.LengthUnit
	h, focus := &a.HUD, &a.View.Focus
	if t.Ticks > 1 {
		turn := h.lastHeading.To(focus.Heading)
		h.turned += max(turn, -turn)
	}
	h.lastHeading = focus.Heading
	shown := t.Ticks - h.lessonBegan.Ticks

	// Steering is a lesson for each device; the others are learned once.
	lesson, done := "", false
	learned := a.Keeper.Progress.Learned
	switch device := string(a.Controls.Device); {
	case !slices.Contains(learned, device):
		lesson, done = device, shown > 3*world.Second && h.turned > int32(world.HalfTurn)
	case !slices.Contains(learned, "boost") && (focus.Length > enoughToBoost || h.Hint == "boost"):
		lesson, done = "boost", t.BoostTicks-h.lessonBegan.BoostTicks > world.Second/2 || shown > 20*world.Second
	case !slices.Contains(learned, "hunt") && slices.Contains(learned, "boost"):
		lesson, done = "hunt", shown > 7*world.Second
	}
	switch {
	case lesson != h.Hint:
		h.Hint, h.lessonBegan, h.turned = lesson, *t, 0
		a.changed()
	case done:
		a.Keeper.Update(func(p *profile.Profile) { p.Progress.Learned = append(p.Progress.Learned, lesson) })
	}
}
