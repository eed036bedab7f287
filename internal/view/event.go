package view

import "slitherbloom/internal/world"

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Meals are reported only in sight, and deaths from anywhere.
const (
	Ate EventKind = iota
	Died
)

// Event is something that happened in one tick.
type Event struct {
	Kind    EventKind
	Seat    world.Seat
	Life    uint32
	Focused bool         // it happened to the snake in focus
	Pellet  world.Pellet // for Ate
	Death   *Death       // for Died
}

// Death describes a snake's end.
type Death struct {
	Victim Standing // as it stood just before
	Cause  world.Cause
	At     world.Point
	Radius world.Dist
	Body   []world.Point // nil if it was out of sight

	Killer     Identity // unless the cause is the wall
	KillerSeat world.Seat
	ByFocus    bool // the snake in focus gains the kill

	// Severity is how hard the snake in focus feels it, from 0 to 1. Above 0 it earns hit-stop and shake.
	Severity float64
}

// A death is felt by what the victim was next to you, not by its size alone.
const (
	feltShare       = 0.3
	feltShareOfTop  = 0.1
	topRanks        = 3
	nearbyDeath     = 550 * world.Unit
	killSeverity    = 0.45
	witnessSeverity = 0.2
)

// Severity returns Death.Severity as the snake in focus feels it. If focused, the death is its own.
func Severity(d *Death, focus *world.Snake, focused bool) float64 {
	if focused {
		return 1
	}
	share, needed := float64(d.Victim.Length)/float64(focus.Length), feltShare
	if d.Victim.Rank <= topRanks {
		needed = feltShareOfTop
	}
	weight := 1 + min(1, share/2)
	switch {
	case !focus.Alive || share < needed:
		return 0
	case d.ByFocus:
		return killSeverity * weight
	case d.At.Sub(focus.Head()).Squared() < nearbyDeath.Squared():
		return witnessSeverity * weight
	}
	return 0
}
