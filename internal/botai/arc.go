package botai

import "slitherbloom/internal/world"

// An input makes a snake turn as hard as it can until it has the heading, and then go straight.
// So every path that it can drive is part of a circle and then a line, and each is measured whole, not stepped along.

// spot is a point relative to the head, in wasm's native width.
type spot struct{ x, y int64 }

func (p spot) moved(a world.Angle, distance int64) spot {
	return spot{p.x + distance*a.Cos()>>world.TrigShift, p.y + distance*a.Sin()>>world.TrigShift}
}

// pose is a point on a path.
type pose struct {
	spot
	heading world.Angle
	gone    int64 // the length of the path so far
}

// circle is the hardest turn to one side from where the snake starts.
type circle struct {
	known  bool
	free   int32 // how far round it is clear
	centre spot
	at     [moments]spot // where the head is at each moment
}

// course is what a snake can drive at one speed, and what is in its way.
type course struct {
	heading   world.Angle
	step      int64
	radius    int64 // of its turning circle
	committed int64 // how far it goes before it can decide again, and some more for caution
	horizon   int64 // it looks no further
	circles   [2]circle

	hazards []hazard
	threats []threat
}

// circle returns the turn to one side, 1 or −1.
func (c *course) circle(side int32) *circle {
	round := &c.circles[(side+1)>>1&1]
	if round.known {
		return round
	}
	round.known, round.centre = true, spot{}.moved(c.heading+world.QuarterTurn, c.radius*int64(side))
	round.free = c.freeTurn(round.centre, c.heading, side)
	if len(c.threats) > 0 {
		turn := side * int32(over(c.step*momentTicks*radian, c.radius))
		for k := range round.at {
			round.at[k] = round.centre.moved(c.heading+world.Angle(turn*int32(k+1))-world.QuarterTurn, c.radius*int64(side))
		}
	}
	return round
}

// turned returns the pose at the end of a turn round its circle.
func (c *course) turned(round *circle, turn int32) pose {
	side, heading := sign(turn), c.heading+world.Angle(turn)
	return pose{round.centre.moved(heading-world.QuarterTurn, c.radius*int64(side)), heading, c.arcLength(turn * side)}
}

func (c *course) arcLength(turn int32) int64 { return over(int64(turn)*c.radius, radian) }

// halfChord is a little over half the chord that passes a disc's centre at a distance of miss.
func halfChord(radius, miss int64) int64 { return radius - over(miss*miss, radius+radius>>1+1) }

// freeTurn returns how far a snake with some heading can go round a centre on one side of it, up to a full turn.
func (c *course) freeTurn(centre spot, heading world.Angle, side int32) int32 {
	start, circle := heading-world.Angle(side)*world.QuarterTurn, c.radius
	free := int32(world.FullTurn)
	for _, h := range c.hazards {
		dx, dy := h.x-centre.x, h.y-centre.y
		squared, outer, inner := dx*dx+dy*dy, circle+h.radius, max(0, circle-h.radius)
		if squared >= outer*outer || squared < inner*inner {
			continue
		}
		abreast := int32((world.Point{X: world.Dist(dx), Y: world.Dist(dy)}.Angle() - start) * world.Angle(side))
		miss := min(h.radius, over(abs(squared-circle*circle), 2*circle))
		free = min(free, abreast-int32(over(halfChord(h.radius, miss)*radian, circle)))
	}
	return max(0, free)
}

// freeRun returns how far a snake can go straight, up to the horizon.
func (c *course) freeRun(p pose) int64 {
	cos, sin, free := p.heading.Cos(), p.heading.Sin(), c.horizon
	for _, h := range c.hazards {
		dx, dy := h.x-p.x, h.y-p.y
		miss := (dy*cos - dx*sin) >> world.TrigShift
		if miss*miss >= h.radius*h.radius {
			continue
		}
		if abreast := (dx*cos + dy*sin) >> world.TrigShift; abreast > 0 {
			free = min(free, abreast-halfChord(h.radius, miss))
		}
	}
	return max(0, free)
}
