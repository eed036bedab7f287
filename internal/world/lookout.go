package world

const (
	// dangerSight is the furthest that a head looks for danger, and widening how far beyond the nearest that it last saw.
	dangerSight = 160 * Unit
	widening    = 40 * Unit

	// A head looks for food foodSight beyond its reach, round a point that is foodLead ahead of it,
	// because it then stays for longer in what it has seen. The lead must be less than the sight.
	foodSight = 9 * Unit
	foodLead  = 5 * Unit

	// farthestHit is HitReach for the two thickest snakes, which holds however they grow meanwhile.
	farthestHit = MaxBodyRadius * 3 / 2
	// No segment moves further in a tick than its head, but for the tightening of a body that boost makes thinner.
	segmentStep = BoostStep + Unit
	// tightening is the most that rounding can move a tail, on top of that.
	tightening = 2 * MaxSegments * pullRounding
)

// lookout remembers what a head last saw, so that it need not search again on every tick.
// Its zero value has seen nothing.
type lookout struct {
	slack Dist // how much nearer any segment or the wall must come before it can be hit
	room  Dist // the distance to the nearest when it last looked

	// No pellet is nearer than bareRadius to bareAround.
	bareAround Point
	bareRadius Dist
}

// sawRoom notes the distance from the head to the nearest segment or wall.
func (l *lookout) sawRoom(room Dist) { l.room, l.slack = room, room-farthestHit-tightening }

// sight is how far to look for danger. What was near last time is still near, and a shorter search is quicker.
func (l *lookout) sight() Dist { return min(dangerSight, max(farthestHit, l.room)+widening) }

// safe counts a tick in which the snake has moved, and reports whether it is certain to have hit nothing.
func (l *lookout) safe(s *Snake) bool {
	l.slack -= StepOf(s.Boosting) + segmentStep
	return l.slack >= 0
}

func (l *lookout) sawFood(around Point, nearest Dist) { l.bareAround, l.bareRadius = around, nearest }

// bare reports whether it is certain that no pellet is within reach of head.
func (l *lookout) bare(head Point, reach Dist) bool {
	return head.Sub(l.bareAround).Squared() < max(0, l.bareRadius-reach).Squared()
}

// noticeFood tells the lookouts of a new pellet.
func (w *World) noticeFood(at Point) {
	// A head is inside its bare circle, or it would have looked again, so the circle's diameter is far enough.
	farthest := 2 * (MaxBodyRadius + w.rules.EatReach + foodSight)
	w.nearby = w.AppendNear(w.nearby[:0], Around(at, farthest), NoSeat)
	for _, seat := range w.nearby {
		if l := &w.lookouts[seat]; at.Sub(l.bareAround).Squared() < l.bareRadius.Squared() {
			l.bareRadius = 0
		}
	}
}
