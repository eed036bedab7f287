package referee

import "slitherbloom/internal/world"

const (
	// A body counts as a coil when it goes this far round a head without leaving coilReach.
	coilSweep = world.FullTurn * 11 / 12
	coilReach = 350 * world.Unit

	// freshBody is how far a boosting head goes in 0.6 s. What is further back, the victim had time to see.
	freshBody = 36 * world.BoostStep
	// approach is how far back along its body a victim's course is judged from.
	approach = 70 * world.Unit
	// flankReach is how near to that course each jaw of a pincer must be.
	flankReach = 150 * world.Unit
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
	if hit < 0 || world.Dist(hit)*killer.Link() > freshBody {
		return Block
	}
	from := lookBack(victim, approach)
	course := victim.Head().Sub(from).Angle()
	if side := flank(killer, from, course); side != 0 {
		for seat := range w.Snakes() {
			if other := &w.Snakes()[seat]; other.Alive && other != killer && flank(other, from, course) == -side {
				return Pincer
			}
		}
	}
	if w.Tick() < x.boostedUntil && killer.Head().Sub(from).Along(course) > 0 {
		return CutOff
	}
	return Block
}

// lookBack returns where a snake's head was a distance ago, or its tail if it is shorter.
func lookBack(s *world.Snake, distance world.Dist) world.Point {
	return s.Body()[min(len(s.Body())-1, int(distance/s.Link()))]
}

// flank returns the side, 1 or −1, on which a snake has just run alongside a course, or 0 if it has not.
func flank(s *world.Snake, from world.Point, course world.Angle) int {
	k, _ := s.Nearest(from, flankReach)
	if k < 0 || world.Dist(k)*s.Link() > freshBody {
		return 0
	}
	travel := s.Body()[max(0, k-1)].Sub(s.Body()[max(1, k)])
	if travel.Along(course) <= 0 {
		return 0
	}
	if s.Body()[k].Sub(from).Beside(course) < 0 {
		return -1
	}
	return 1
}
