package world

const (
	// dangerSight and foodSight, which is beyond the eating reach, set how much further than it must a head looks.
	dangerSight = 160 * Unit
	foodSight   = 16 * Unit

	// farthestHit is HitReach for the two thickest snakes, which holds however they grow meanwhile.
	farthestHit = MaxBodyRadius * 3 / 2
	// No segment moves further in a tick than its head, but for the tightening of a body that boost makes thinner.
	closingStep = 2*BoostStep + Unit
	// tightening is the most that rounding can move a tail, on top of that.
	tightening = 2 * MaxSegments * pullRounding
)

// lookout remembers what a head last saw, so that it need not search again on every tick.
// Its zero value has seen nothing.
type lookout struct {
	safeUntil Tick // nothing can be hit before this tick

	// No pellet is nearer than bareRadius to bareAround.
	bareAround Point
	bareRadius Dist
}

// sawRoom notes the distance from the head to the nearest segment or wall.
func (l *lookout) sawRoom(now Tick, room Dist) {
	l.safeUntil = now + 1 + Tick(uint32(max(0, room-farthestHit-tightening))/uint32(closingStep))
}

func (l *lookout) sawFood(head Point, nearest Dist) { l.bareAround, l.bareRadius = head, nearest }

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
