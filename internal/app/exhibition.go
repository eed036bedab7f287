package app

import (
	"slices"

	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const backdropBots = 9

// exhibit puts bots behind the menus, in an arena small enough that they meet.
func (a *App) exhibit() {
	rules := world.DefaultRules().Resized(1500 * world.Unit)
	rules.Seats, rules.Food, rules.Meadows, rules.StartLength = backdropBots, 1300, 5, 220*world.LengthUnit
	a.enter(netmgr.NewExhibition(rules, a.random(), 5*world.Second), 1)
}

// follower is a session whose camera can move to another snake.
type follower interface{ Follow(world.Seat) }

// Watch keeps showing the arena after the run is over.
func (a *App) Watch() {
	a.show(Watching)
}

// followLeader moves the camera on once the snake that it was on has been dead for a moment.
func (a *App) followLeader() {
	f, can := a.session.(follower)
	focus := &a.View.Focus
	if focus.Alive {
		a.HUD.focusSeen = a.now
	}
	wanders := a.base() == Watching || a.base() == Start
	switch {
	case !wanders || focus.Alive || a.now-a.HUD.focusSeen <= linger || len(a.View.Top) == 0:
	case can:
		a.follow(f, a.View.Top[0].Seat)
	default:
		a.HUD.focusSeen = a.now
		a.FollowNext(1)
	}
}

// FollowNext moves the camera to the next living snake, or with a step of −1 to the one before.
func (a *App) FollowNext(step int) {
	if a.Online() {
		a.room.remote.Spectate() // the server chooses, since it alone knows what the player may see
		return
	}
	f, can := a.session.(follower)
	blips := a.View.Blips
	if !can || len(blips) == 0 {
		return
	}
	i, alive := slices.BinarySearchFunc(blips, a.View.Focus.Seat, func(b view.Blip, s world.Seat) int { return int(b.Seat - s) })
	if alive || step < 0 {
		i += step
	}
	a.follow(f, blips[(i+len(blips))%len(blips)].Seat)
}

func (a *App) follow(f follower, seat world.Seat) {
	f.Follow(seat)
	a.Scene.Cut()
	a.View = a.session.Look(a.Scene.Window())
	a.changed()
}
