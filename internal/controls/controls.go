// Package controls turns raw input from any device into world.Input.
package controls

import (
	"math"

	"slitherbloom/internal/world"
)

// Device is a kind of thing that a person steers with. Its value is a key for translation.
type Device string

// The devices.
const (
	Mouse    Device = "mouse"
	Touch    Device = "touch"
	Keyboard Device = "keyboard"
	Gamepad  Device = "gamepad"
)

// TouchScheme is how a finger steers.
type TouchScheme string

// The touch schemes.
const (
	Drag     TouchScheme = "drag"     // from wherever the finger lands
	Joystick TouchScheme = "joystick" // from a fixed base
	Follow   TouchScheme = "follow"   // toward the finger
)

// KeyScheme is how the arrow keys steer.
type KeyScheme string

// The key schemes.
const (
	ByDirection KeyScheme = "direction"
	ByTurning   KeyScheme = "turning"
)

// Vec is a position on the screen in CSS pixels, or the difference of two.
type Vec struct{ X, Y float64 }

func (v Vec) sub(u Vec) Vec   { return Vec{v.X - u.X, v.Y - u.Y} }
func (v Vec) add(u Vec) Vec   { return Vec{v.X + u.X, v.Y + u.Y} }
func (v Vec) length() float64 { return math.Hypot(v.X, v.Y) }
func (v Vec) capped(n float64) Vec {
	if length := v.length(); length > n {
		return Vec{v.X * n / length, v.Y * n / length}
	}
	return v
}

func (v Vec) angle() world.Angle {
	return world.Angle(int32(math.Round(math.Atan2(v.Y, v.X) / math.Pi * float64(world.HalfTurn))))
}

// deadZone is how far a pointer must be from its base to mean a direction, in CSS pixels.
const deadZone = 6

// Controls holds the state of every device. Whichever was used last steers, and any of them can boost.
type Controls struct {
	TouchScheme  TouchScheme
	KeyScheme    KeyScheme
	JoystickBase Vec
	Device       Device // the one used last

	aim    world.Angle
	tapped bool // boost was pressed since the last tick, however briefly
	button bool // the boost button on the screen

	mouse   mouse
	fingers []finger
	keys    keys
	padHeld bool
}

// Begin aims a new or resumed snake straight ahead.
func (c *Controls) Begin(heading world.Angle) {
	c.aim, c.tapped = heading, false
}

// Aim returns the direction last asked for.
func (c *Controls) Aim() world.Angle { return c.aim }

// Input returns the input for the coming tick, given where the head is on the screen and where it is heading.
func (c *Controls) Input(head Vec, heading world.Angle) world.Input {
	switch c.Device {
	case Mouse:
		if c.mouse.seen {
			c.aimAlong(c.mouse.at.sub(head))
		}
	case Touch:
		if f := c.steeringFinger(); f != nil && c.TouchScheme == Follow {
			c.aimAlong(f.at.sub(head))
		}
	case Keyboard:
		c.steerByKeys(heading)
	}
	boost := c.tapped || c.button || c.mouse.held || len(c.fingers) > 1 || c.keys.held&c.boostKeys() != 0 || c.padHeld
	c.tapped = false
	return world.Input{Heading: c.aim, Boost: boost}
}

func (c *Controls) aimAlong(v Vec) {
	if v.length() >= deadZone {
		c.aim = v.angle()
	}
}

// BoostButton presses or releases the button on the screen.
func (c *Controls) BoostButton(down bool) {
	c.button, c.tapped = down, c.tapped || down
}

// ReleaseAll lets go of everything, for when the page may miss the releases.
func (c *Controls) ReleaseAll() {
	c.tapped, c.button, c.mouse.held, c.padHeld = false, false, false, false
	c.fingers, c.keys.held, c.keys.struck = c.fingers[:0], 0, 0
}
