package referee

import "slitherbloom/internal/world"

const (
	// A body counts as a coil when it goes this far round a head without leaving coilReach.
	coilSweep = world.FullTurn * 35 / 36
	coilReach = 350 * world.Unit

	// freshBody is how far a boosting head goes in 0.6 s. What is further back, the victim had time to see.
	freshBody = 36 * world.BoostStep
	// approach is how far back along its body a victim's course is judged from.
	approach = 70 * world.Unit
	// flankReach is how near to that course each jaw of a pincer must be.
	flankReach = 150 * world.Unit
	parallel   = world.FullTurn / 6
)

// judge names a kill from how the bodies lie. A body is the path that its head took, so it is all the history needed.
func (x *Watch) judge(w *world.World, death world.Event) Feat {
	victim, killer := &w.Snakes()[death.Seat], &w.Snakes()[death.Killer]
	if death.Cause == world.HeadOn {
		return Collision
	}
	if killer.Wrap(lookBack(victim, approach/2), coilReach).Sweep >= coilSweep {
		return Coil
	}
	hit, _ := killer.Nearest(victim.Head(), world.HitReach(victim.Radius, killer.Radius))
	switch behind := world.Dist(hit) * killer.Link(); {
	case behind <= 2*freshBody && pinched(w, victim, killer):
		return Pincer
	case behind <= freshBody && w.Tick() < x.boostedUntil && killer.Head().Sub(victim.Head()).Along(victim.Heading) > -approach:
		return CutOff
	}
	return Block
}

// pinched reports whether, at some point in the victim's last second, the killer ran along one side of it and another snake along the other.
func pinched(w *world.World, victim, killer *world.Snake) bool {
	for back := approach; back <= 3*approach; back += approach {
		from := lookBack(victim, back)
		course := lookBack(victim, back-approach).Sub(from)
		side := flank(killer, from, course.Angle(), back)
		if side == 0 || course == (world.Point{}) {
			continue
		}
		for seat := range w.Snakes() {
			other := &w.Snakes()[seat]
			if other.Alive && other != killer && flank(other, from, course.Angle(), back) == -side {
				return true
			}
		}
	}
	return false
}

// lookBack returns where a snake's head was a distance ago, or its tail if it is shorter.
func lookBack(s *world.Snake, distance world.Dist) world.Point {
	return s.Body()[min(len(s.Body())-1, int(distance/s.Link()))]
}

// flank returns the side, 1 or −1, on which a snake ran along a course while the victim came the last of its way, or 0 if it did not.
func flank(s *world.Snake, from world.Point, course world.Angle, since world.Dist) int {
	k, _ := s.Nearest(from, flankReach)
	if k < 0 || world.Dist(k)*s.Link() > freshBody+since {
		return 0
	}
	travel := s.Body()[max(0, k-1)].Sub(s.Body()[max(1, k)])
	offset := s.Body()[k].Sub(from)
	if turn := course.To(travel.Angle()); max(turn, -turn) > parallel || offset.Along(course) < -approach {
		return 0
	}
	if offset.Beside(course) < 0 {
		return -1
	}
	return 1
}
