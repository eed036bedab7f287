package netmgr

import (
	"slitherbloom/internal/match"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Local is a run on this device.
type Local struct {
	alone
	run *match.Run
}

// NewLocal returns a session for a run, new or resumed.
func NewLocal(run *match.Run, nickname string) *Local {
	h := run.Header()
	identities := match.Identities(h.Roster, h.Seed, view.Identity{Nickname: nickname, Skin: h.Skin})
	return &Local{alone{view.Observer{Identities: identities, Seat: h.Seat(), Own: true}}, run}
}

// Run returns the run being played.
func (l *Local) Run() *match.Run { return l.run }

// Step implements Session.
func (l *Local) Step(in world.Input) []view.Event {
	l.observer.Remember(l.run.World())
	return l.observer.Witness(l.run.World(), l.run.Step(in))
}

// Look implements Session.
func (l *Local) Look(window world.Box) *view.View { return l.observer.Look(l.run.World(), window) }
