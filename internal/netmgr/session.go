// Package netmgr connects the game to wherever it is played, and to the leaderboard.
package netmgr

import (
	"time"

	"slitherbloom/internal/api"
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

// The states. Gone and Refused are final.
const (
	Offline      State = "offline" // no room is joined
	Connecting   State = "connecting"
	Online       State = "online"
	Reconnecting State = "reconnecting" // the link has stalled or dropped, and a bot steers
	Gone         State = "gone"         // the server cannot be reached
	Refused      State = "refused"
)

// Status describes a session's connection.
type Status struct {
	State   State
	Players int // people, never bots
	Ping    time.Duration
	Code    string // the room's, once it has been joined
	Private bool
	Refusal api.Code // why, if State is Refused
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
