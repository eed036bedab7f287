package app

import (
	"math"
	"time"

	"slitherbloom/internal/profile"
)

// level is one step of picture quality.
type level struct {
	share float64 // of the screen's own resolution
	least float64 // pixels per CSS pixel
	plain bool
}

var levels = [...]level{{1, 1, false}, {0.8, 0.9, false}, {0.65, 0.8, false}, {0.65, 0.8, true}, {0.5, 0.65, true}, {0.38, 0.5, true}}

const (
	lowLevel  = 3
	lastLevel = len(levels) - 1

	slowFrame = 26 * time.Millisecond
	window    = 120                   // frames
	tooSlow   = 60                    // slow frames in a window that call for low quality
	uneven    = 8                     // slow frames in a window that call for a little less resolution
	crawl     = 60 * time.Millisecond // a pace so slow that there is no need to wait for tooSlow frames
	longGap   = time.Second

	trialFrames   = 16
	firstPatience = 5 // smooth windows before a step up

	// Beyond these, more pixels cost battery and cannot be seen.
	autoRatio, autoPixels = 2, 2560 * 1440
	highRatio, highPixels = 3, 3840 * 2160
)

// Governor chooses the picture's quality from how long frames take.
type Governor struct {
	Choice profile.Quality

	level        int
	frames, slow int
	spent        time.Duration
	cap          time.Duration // the frame time that the device holds whatever the quality, if that is slow

	trial      bool // the cheapest picture is on show, to learn whether quality is the trouble at all
	trialPace  time.Duration
	smooth     int // windows in a row
	patience   int
	onApproval int // windows left in which a drop means that the last step up was a mistake
}

// Observe takes the time between two frames.
func (g *Governor) Observe(interval time.Duration) {
	if g.Choice != profile.QualityAuto || interval <= 0 || interval > longGap {
		return
	}
	g.frames++
	g.spent += interval
	if interval > max(slowFrame, g.cap*5/4) {
		g.slow++
	}
	pace := g.spent / time.Duration(g.frames)
	switch {
	case g.trial && g.frames < trialFrames:
		return
	case g.trial:
		g.judgeTrial(pace)
	case g.slow >= tooSlow || g.slow >= trialFrames && pace > crawl:
		g.trial, g.trialPace = true, pace
	case g.frames == window:
		g.judgeWindow(pace)
	default:
		return
	}
	g.frames, g.slow, g.spent = 0, 0, 0
}

// judgeTrial keeps the quality if the cheapest picture is no faster, as when battery saving caps frames at 30 a second.
func (g *Governor) judgeTrial(pace time.Duration) {
	const slowestCap = 36 * time.Millisecond
	g.trial = false
	if pace > max(slowFrame, g.trialPace*9/10) && pace < slowestCap && g.trialPace < slowestCap {
		g.cap = pace
		return
	}
	g.drop(max(lowLevel, g.level+1))
}

func (g *Governor) judgeWindow(pace time.Duration) {
	if pace < g.cap*3/4 {
		g.cap = 0
	}
	switch {
	case g.slow >= uneven && pace < slowFrame: // a slower pace is for the trial to judge
		g.drop(g.level + 1)
	case g.slow > 1:
		g.smooth = 0
	default:
		g.smooth++
	}
	g.onApproval = max(0, g.onApproval-1)
	if g.level > 0 && g.smooth >= max(firstPatience, g.patience) {
		g.level, g.smooth, g.onApproval = g.level-1, 0, 3*firstPatience
	}
}

func (g *Governor) drop(to int) {
	if g.onApproval > 0 {
		g.patience = 6 * max(firstPatience, g.patience)
	}
	g.level, g.smooth, g.onApproval = min(to, lastLevel), 0, 0
}

func (g *Governor) current() level {
	switch {
	case g.Choice == profile.QualityHigh:
		return levels[0]
	case g.Choice == profile.QualityLow:
		return levels[lowLevel]
	case g.trial:
		return levels[lastLevel]
	}
	return levels[g.level]
}

// Plain reports whether to leave out costly decoration.
func (g *Governor) Plain() bool { return g.current().plain }

// Ratio returns how many pixels to draw for each CSS pixel of a screen.
func (g *Governor) Ratio(s Display) float64 {
	ratio, pixels := min(s.PixelRatio, autoRatio), float64(autoPixels)
	if g.Choice == profile.QualityHigh {
		ratio, pixels = min(s.PixelRatio, highRatio), highPixels
	}
	l := g.current()
	full := min(ratio, math.Sqrt(pixels/max(1, s.Width*s.Height)))
	if full > 1 {
		return max(full*l.share, l.least)
	}
	return full * l.least
}
