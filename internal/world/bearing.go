package world

// Along returns how far p reaches in a direction.
func (p Point) Along(a Angle) Dist {
	return Dist((int64(p.X)*a.Cos() + int64(p.Y)*a.Sin()) >> TrigShift)
}

// Beside returns how far p lies to the side of a direction: positive on the side that a positive turn goes to.
func (p Point) Beside(a Angle) Dist { return p.Along(a + QuarterTurn) }
