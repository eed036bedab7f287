package netmgr

import (
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Exhibition is an arena of bots alone, such as the one behind the start screen.
type Exhibition struct {
	alone
	arena *match.Arena
}

// NewExhibition returns an arena with a bot in every seat, after skip ticks, following the first. The rules must pass Check.
func NewExhibition(rules world.Rules, seed uint64, skip world.Tick) *Exhibition {
	roster := botai.Normal.Roster(int(rules.Seats))
	e := &Exhibition{arena: match.NewArena(rules, seed, roster)}
	e.observer.Identities = match.Identities(roster, seed, view.Identity{})
	for range skip {
		e.arena.Step()
	}
	return e
}

// Step implements Session. There is nobody to steer.
func (e *Exhibition) Step(world.Input) []view.Event {
	e.observer.Remember(e.arena.World())
	return e.observer.Witness(e.arena.World(), e.arena.Step())
}

// Look implements Session.
func (e *Exhibition) Look(window world.Box) *view.View {
	return e.observer.Look(e.arena.World(), window)
}
