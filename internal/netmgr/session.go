// Package netmgr connects the game to wherever it is played, and to the leaderboard.
package netmgr

import (
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Session is a game in progress. Nothing that draws it can tell whether it is local, recorded or online.
type Session interface {
	// Step advances one tick with the person's input. The events are valid until the next call.
	Step(in world.Input) []view.Event
	// Look returns what is in window now. The view is valid until the next call of either method.
	Look(window world.Box) *view.View
	Status() Status
}

// State says how a session is connected.
type State string

// Offline is the state of a session with no room joined.
const Offline State = "offline"

// Status describes a session's connection.
type Status struct {
	State   State
	Players int // people, never bots
}

// alone is the part of a session that has its own world.
type alone struct {
	observer view.Observer
}

// Status is always offline, with one player.
func (*alone) Status() Status { return Status{State: Offline, Players: 1} }

// Follow moves the camera to another seat.
func (a *alone) Follow(seat world.Seat) {
	a.observer.Seat, a.observer.Own = seat, false
}
