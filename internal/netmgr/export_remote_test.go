package netmgr

import (
	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

// Correction returns how far the last Step moved its guess of the player's head, or −1 if it had no news.
func (r *Remote) Correction() world.Dist { return r.stage.correction }

// ShownTick returns the tick at which a snake is drawn, and whether that is a guess.
func (r *Remote) ShownTick(life uint32) (at float64, guessed bool) {
	a := r.stage.actor(life)
	return a.at, a.at > float64(a.last)
}

func (r *Remote) Mirror() *proto.Mirror { return r.stage.mirror }
