package world

// Nearest returns the segment that is nearest to p, and the square of its distance.
// The segment is -1 if none is nearer than reach.
func (s *Snake) Nearest(p Point, reach Dist) (segment int, squared int64) {
	segment, squared = -1, reach.Squared()
	body, x, y, within := s.Body(), int64(p.X), int64(p.Y), int64(reach)
	for i := 0; uint(i) < uint(len(body)); {
		dx, dy := abs(int64(body[i].X)-x), abs(int64(body[i].Y)-y)
		if d := dx*dx + dy*dy; d < squared {
			segment, squared = i, d
		}
		atLeast := octagonal(dx, dy)
		i += s.Skip(Dist(atLeast - within))
		within = min(within, atLeast+atLeast*3>>5+2)
	}
	return segment, squared
}

// octagonal stands in for the length of an offset with no negative part. The true length is from 1 to 1.09 times it.
func octagonal(dx, dy int64) int64 { return max(dx, dy, (dx+dy)*181>>8) }

// clearance returns a distance, up to limit, within which p has none of the segments. It is much
// quicker than Nearest, because falling short by a margin lets it jump several segments at a time.
func (s *Snake) clearance(p Point, limit Dist) Dist {
	const margin = 14 * int64(Unit)
	body, x, y, room := s.Body(), int64(p.X), int64(p.Y), int64(limit)
	for i := 0; uint(i) < uint(len(body)); {
		atLeast := octagonal(abs(int64(body[i].X)-x), abs(int64(body[i].Y)-y))
		room = min(room, atLeast-margin)
		i += s.Skip(Dist(atLeast - room))
	}
	return Dist(room)
}
