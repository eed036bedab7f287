package botai

import (
	"math"

	"slitherbloom/internal/world"
)

// Every cost is an angle: the detour that would be worth making to avoid it.
const (
	corridorCost = 200 * degree  // of a clear run with no room to turn back
	deadEndCost  = 600 * degree  // of an arc that ends in a hazard
	crashCost    = 2400 * degree // more, for one that ends at once
	slowingCost  = 55 * degree   // of giving up a boost that a tactic wants
	boltingCost  = 120 * degree  // of a boost that none wants

	// sharpestTurn is short of a half turn, so that the snake is sure to go round the way that was tested.
	sharpestTurn = 165 * degree
	// turnBack is how much of a circle must be free to count as a way out.
	turnBack = 250 * degree
)

// detours are the turns away from a wish that are tried, in degrees.
var detours = [...]int32{12, 26, 45, 68, 95, 125, 160, 200, 250, 330}

// steer returns the input that best trades a wish against safety.
func (m *mind) steer(w wish) world.Input {
	c, in := &m.course, world.Input{Heading: m.offWall(w.heading), Boost: w.boost && m.canBoost()}
	m.setSpeed(in.Boost)
	if m.gather(w.prey); len(c.hazards)+len(c.threats) == 0 {
		return in
	}
	m.interval = m.p.interval
	wanted := max(-sharpestTurn, min(sharpestTurn, m.heading.To(in.Heading)))
	turn, cost := c.search(wanted, math.MaxInt64)
	if cost >= deadEndCost {
		// It is in trouble, so it forgets the wish, and most of its margin.
		for i := range c.hazards {
			c.hazards[i].radius = max(1, c.hazards[i].radius-int64(m.p.margin*4/5))
		}
		m.setSpeed(in.Boost)
		wanted = turn
		turn, cost = c.search(wanted, math.MaxInt64)
	}
	worthIt := cost - boltingCost
	if in.Boost {
		worthIt = cost - slowingCost
	}
	if worthIt > 0 && (in.Boost || m.p.wary && m.canBoost()) {
		m.setSpeed(!in.Boost)
		if other, cost := c.search(wanted, worthIt); cost < worthIt {
			turn, in.Boost = other, !in.Boost
		}
	}
	return world.Input{Heading: m.heading + world.Angle(turn), Boost: in.Boost}
}

func (m *mind) setSpeed(boost bool) {
	const horizonRadii = 4
	c := &m.course
	c.heading, c.step = m.heading, int64(world.StepOf(boost))
	c.radius = over(int64(m.radius)*c.step, int64(world.CruiseStep))
	c.committed = c.step * int64(m.p.interval+m.p.caution)
	c.horizon = c.committed + horizonRadii*c.radius
	c.circles[0].known, c.circles[1].known = false, false
}

// search returns the turn that costs least, if any costs less than limit. A detour costs its angle,
// so the search ends at the first arc that is quite safe.
func (c *course) search(wanted int32, limit int64) (best int32, least int64) {
	best, least = wanted, min(limit, c.danger(wanted, limit))
	back := -sign(wanted) // of two equal detours, the one with less turning is first
	tried := [2]int32{wanted, wanted}
	for i := range 2 * len(detours) {
		detour := detours[i/2] * degree
		if int64(detour) >= least {
			break
		}
		turn := max(-sharpestTurn, min(sharpestTurn, wanted+back*detour))
		if back = -back; turn == tried[i&1] {
			continue
		}
		tried[i&1] = turn
		if cost := int64(detour) + c.danger(turn, least-int64(detour)); cost < least {
			best, least = turn, cost
		}
	}
	return best, least
}

// danger returns what an arc costs, or once that is plainly limit or more, no less than limit.
func (c *course) danger(turn int32, limit int64) (cost int64) {
	side := sign(turn)
	round := c.circle(side)
	if turn*side > round.free {
		if cost = c.deadEnd(c.arcLength(round.free)); cost >= limit {
			return cost
		}
	}
	end := c.turned(round, turn)
	if len(c.threats) > 0 {
		cost += c.risk(round, end)
	}
	if cost >= limit || turn*side > round.free || round.free == world.FullTurn && end.gone >= c.committed {
		return cost
	}
	run := c.freeRun(end)
	room := end.gone + run
	if room >= c.committed {
		free := c.wayOut(end, side)
		if free > turnBack {
			return cost
		}
		room = max(room, c.committed+c.arcLength(free*4/5))
	}
	if run == c.horizon {
		return cost + corridorCost
	}
	return cost + c.deadEnd(room)
}

// deadEnd returns the cost of an arc that meets a hazard after some room.
func (c *course) deadEnd(room int64) int64 {
	short := over(max(0, c.horizon-room)<<8, c.horizon)
	return deadEndCost + crashCost*short*short>>16
}

// wayOut returns how far the snake will still be able to turn, to either side, when it next decides.
func (c *course) wayOut(p pose, side int32) (free int32) {
	at := p.moved(p.heading, max(0, c.committed-p.gone))
	for range 2 {
		centre := at.moved(p.heading+world.QuarterTurn, c.radius*int64(side))
		if free, side = max(free, c.freeTurn(centre, p.heading, side)), -side; free > turnBack {
			break
		}
	}
	return free
}
