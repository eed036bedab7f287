package app

import (
	"math"
	"time"
)

const (
	ticksPerFrame = 6 // at most, at speed 1

	longestStop = 160 * time.Millisecond
	stopSpacing = 220 * time.Millisecond // from the start of one stop to the start of the next
)

// Clock turns the uneven time of frames into whole ticks.
type Clock struct {
	Rate  float64 // ticks a second
	Speed float64 // more ticks, never longer ones

	Stops   int           // hit-stops so far
	Stopped time.Duration // and the time that they took

	owed      float64 // ticks
	requested time.Duration
	frozen    time.Duration // what is left of the current stop
	tooSoon   time.Duration // until another may start
}

// Advance lets time pass, and calls tick for each tick that is due, until it returns false.
func (c *Clock) Advance(elapsed time.Duration, tick func() bool) {
	c.tooSoon = max(0, c.tooSoon-elapsed)
	still := min(c.frozen, elapsed)
	c.frozen, c.Stopped = c.frozen-still, c.Stopped+still
	c.owed += (elapsed - still).Seconds() * c.Rate * c.Speed
	if still > 0 {
		c.owed = min(c.owed, 1) // so that the thaw does not jump
	}
	if c.frozen > 0 {
		return
	}
	for left := int(math.Ceil(ticksPerFrame * c.Speed)); c.owed >= 1 && left > 0; left-- {
		c.owed--
		if goOn := tick(); c.beginStop() || !goOn {
			break
		}
	}
	c.owed -= math.Floor(c.owed) // time that cannot be caught up is dropped
}

// RequestStop asks, during a tick, for a hit-stop after it.
func (c *Clock) RequestStop(d time.Duration) { c.requested = max(c.requested, d) }

func (c *Clock) beginStop() bool {
	requested := min(c.requested, longestStop)
	c.requested = 0
	if requested <= 0 || c.tooSoon > 0 {
		return false
	}
	c.frozen, c.tooSoon = requested, stopSpacing
	c.Stops++
	return true
}

// Blend returns how far the picture is from the tick before to the latest, from 0 to 1.
func (c *Clock) Blend() float64 { return c.owed }
