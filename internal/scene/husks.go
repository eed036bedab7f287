package scene

import (
	"slices"

	"slitherbloom/internal/world"
)

const (
	maxHusks = 4
	// A husk is whole for a moment, so that the eye can see what hit what, and is gone before it could be taken for a snake.
	huskHolds, huskSeconds = 0.1, 0.42
)

// Husk is the glowing shape that a dead snake leaves, as it burns away from head to tail.
type Husk struct {
	Snake

	whole  []Vec
	radius float32
}

// burnsAt returns how long after a death the fire reaches one of so many segments.
func burnsAt(segment, segments int) float32 {
	return huskHolds + (huskSeconds-huskHolds)*float32(segment)/float32(segments)
}

func (s *Scene) leaveHusk(body []world.Point, radius float32, coat *Coat) {
	if len(body) < 2 || len(s.Husks) == maxHusks || s.Frame.ReducedMotion {
		return
	}
	s.counts[effectHusk]++
	s.Husks = s.Husks[:len(s.Husks)+1]
	h := &s.Husks[len(s.Husks)-1]
	h.whole, h.radius = slices.Grow(h.whole[:0], world.MaxSegments), radius
	for _, segment := range body {
		h.whole = append(h.whole, Place(segment))
	}
	h.Snake = Snake{Coat: *coat, Body: h.whole, Radius: radius, Heading: Direction(body[0].Sub(body[1]).Angle()), Boost: 1}
	h.Coat.Base, h.Coat.Accent = coat.Lights[0].Toward(White, 0.45), White
}

func (s *Scene) burnHusks() {
	for i := range slices.Backward(s.Husks) {
		h := &s.Husks[i]
		h.Age += s.seconds
		burnt := Clamp((h.Age - huskHolds) / (huskSeconds - huskHolds))
		h.Body, h.Radius = h.whole[int(burnt*float32(len(h.whole))):], h.radius*(1-0.6*burnt)
		if last := len(s.Husks) - 1; len(h.Body) < 2 {
			s.Husks[i], s.Husks[last] = s.Husks[last], s.Husks[i] // swapped, so that each keeps memory of its own
			s.Husks = s.Husks[:last]
		}
	}
}
