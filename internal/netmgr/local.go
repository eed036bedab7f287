package netmgr

import (
	"slitherbloom/internal/match"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Local is a run on this device.
type Local struct {
	alone
	run     *match.Run
	referee referee.Watch
	feats   []referee.Feat
}

// NewLocal returns a session for a run, new or resumed.
func NewLocal(run *match.Run, nickname string) *Local {
	h := run.Header()
	identities := match.Identities(h.Roster, h.Seed, view.Identity{Nickname: nickname, Skin: h.Skin})
	return &Local{alone{view.Observer{Identities: identities, Seat: h.Seat(), Own: true}}, run, referee.Watch{Seat: h.Seat()}, nil}
}

// Step implements Session.
func (l *Local) Step(in world.Input) []view.Event {
	l.observer.Remember(l.run.World())
	events := l.run.Step(in)
	l.feats = l.referee.Observe(l.run.World(), events)
	return l.observer.Witness(l.run.World(), events)
}

// Feats returns what the person brought off in the last step.
func (l *Local) Feats() []referee.Feat { return l.feats }

// Look implements Session.
func (l *Local) Look(window world.Box) *view.View { return l.observer.Look(l.run.World(), window) }
