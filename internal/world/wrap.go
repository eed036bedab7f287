package world

// FullTurn is the sweep of a closed loop. It is one more than an Angle can hold.
const FullTurn = 1 << 16

// Wrap is how one body goes round a point.
type Wrap struct {
	Sweep  int32 // the angle that it covers, up to FullTurn
	Spin   int32 // 1 if its snake travels round toward +Y from +X, and otherwise −1
	Centre Point // of the part that covers it
	Gap    Angle // from the point to the middle of the opening
}

// Wrap finds the unbroken stretch of the body, within reach of p, that goes furthest round it.
func (s *Snake) Wrap(p Point, reach Dist) (widest Wrap) {
	var (
		following       bool
		turned          int32 // the bearing from p, never wrapped
		lowest, highest int32
		box             Box
	)
	body := s.Body()
	for i := 0; i < len(body) && widest.Sweep < FullTurn; {
		offset := body[i].Sub(p)
		apart := max(offset.X, -offset.X, offset.Y, -offset.Y)
		if offset.Squared() > reach.Squared() {
			following = false
			i += s.Skip(apart - reach)
			continue
		}
		if !following {
			following, turned, box = true, int32(offset.Angle()), Box{body[i], body[i]}
			lowest, highest = turned, turned
		}
		turn := Angle(turned).To(offset.Angle())
		turned, box = turned+turn, box.including(body[i])
		lowest, highest = min(lowest, turned), max(highest, turned)
		if highest-lowest > widest.Sweep {
			centre := Point{(box.Min.X + box.Max.X) / 2, (box.Min.Y + box.Max.Y) / 2}
			widest = Wrap{min(FullTurn, highest-lowest), 1, centre, Angle((lowest+highest)/2) + HalfTurn}
			if turn > 0 { // the search runs from head to tail, against the snake's travel
				widest.Spin = -1
			}
		}
		i += s.Skip(apart / 2) // a twelfth of a turn at most
	}
	return widest
}
