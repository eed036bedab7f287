package scene

import (
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// What the camera feels like. Rates are of exponential easing, per second.
const (
	lead      = 26 // units ahead of the head; twice that in boost
	leadRate  = 2.2
	zoomRate  = 1.5
	deathZoom = 1.22 // it leans in on the place where the snake fell
	// It drifts this far back along the fallen body, where the flowers open.
	deathDrift = 70

	shakeReach   = 13 // units, at a severity of 1
	shakeSeconds = 0.5

	dimRate     = 7
	dawnSeconds = 0.35 // the fade that hides a cut

	// The window covers a slow frame at triple speed, and the glow of food that is just out of sight.
	windowMargin = 64

	perilReach = 420 // units from the edge at which the warning starts
	perilRate  = 6
)

// Camera says which part of the arena is on the screen.
type Camera struct {
	Centre  Vec     // of the screen, in the arena
	Scale   float32 // CSS pixels to a unit
	Zoom    float32 // the part of Scale that does not depend on the screen
	Subject Vec     // the head of the snake in focus, or where it died
	Shake   float32 // from 0 to 1

	screen Vec // its size
	steady Vec // Centre without the shake
	offset Vec // from Subject to steady
}

// Reach returns the distance from the centre of the screen to its edges, in units.
func (c *Camera) Reach() Vec { return c.screen.Times(0.5 / c.Scale) }

// Sees reports whether a place is within margin of the screen.
func (c *Camera) Sees(at Vec, margin float32) bool {
	d, reach := at.Sub(c.Centre), c.Reach()
	x, y := reach.X+margin, reach.Y+margin
	return d.X*d.X < x*x && d.Y*d.Y < y*y
}

func (c *Camera) window() world.Box {
	if c.Scale == 0 {
		return world.Box{Min: world.Point{X: 1}} // contains nothing
	}
	reach := c.Reach().Add(Vec{windowMargin, windowMargin})
	return world.Box{Min: c.steady.Sub(reach).point(), Max: c.steady.Add(reach).point()}
}

// film moves the camera. It is fixed to the head, with only its offset eased: a camera that chased
// the head would trail it by an amount that depends on each frame's length, which shows as judder.
func (s *Scene) film() {
	f, c := &s.Frame, &s.Camera
	focus := &f.View.Focus
	zoom := float32(view.Zoom(max(focus.Radius, world.MinBodyRadius)))
	offset := Direction(focus.Heading).Times(-deathDrift)
	if snake := s.Focus(); snake != nil {
		c.Subject, offset = snake.Body[0], snake.Heading.Times(lead*(1+snake.Boost))
	} else {
		if fell := Place(focus.Head); c.Scale != 0 {
			c.offset = c.offset.Add(c.Subject.Sub(fell))
		}
		c.Subject = Place(focus.Head)
		if !f.ReducedMotion {
			zoom *= deathZoom
		}
	}
	if f.ReducedMotion {
		offset = Vec{}
	}
	if c.Scale == 0 || focus.Life != s.focusLife {
		s.focusLife, s.dawn = focus.Life, 0
		c.offset, c.Zoom, c.Shake = offset, zoom, 0
	}
	c.offset = c.offset.Toward(offset, easing(leadRate, s.seconds))
	ease(&c.Zoom, zoom, zoomRate, s.seconds)
	c.screen = Vec{float32(f.Width), float32(f.Height)}
	c.Scale = c.Zoom * float32(view.PixelsPerUnit(f.Width, f.Height))
	c.steady = c.Subject.Add(c.offset)

	c.Shake = Clamp(c.Shake - s.seconds/shakeSeconds)
	// Both are below 15 Hz, so that a screen of 30 frames a second can show them.
	tremor := Vec{Sin(s.Beat(13)), Sin(s.Beat(9.7))}
	c.Centre = c.steady.Add(tremor.Times(shakeReach * c.Shake * Smooth(c.Shake+0.3)))

	ease(&s.dim, f.Dim, dimRate, s.seconds)
	s.dawn = Clamp(s.dawn + s.seconds/dawnSeconds)
	s.Light = (1 - s.dim) * (0.45 + 0.55*Smooth(s.dawn))
}

func (s *Scene) shake(severity float32) {
	if severity > 0 && s.Frame.Shake && !s.Frame.ReducedMotion {
		s.Camera.Shake = max(s.Camera.Shake, severity)
		s.counts[effectShake]++
	}
}

func (s *Scene) warn() {
	const noticeable = 0.1
	var peril float32
	if s.Focus() != nil && !s.Frame.Backdrop {
		peril = Clamp(1 - (Units(s.Frame.View.Radius)-s.Camera.Subject.Len())/perilReach)
	}
	calm := s.Peril < noticeable
	ease(&s.Peril, peril, perilRate, s.seconds)
	if calm && s.Peril >= noticeable {
		s.counts[effectEdgeWarning]++
	}
}
