package world

import "math/bits"

const (
	stripShift = 15 // strips are 128 units wide
	refitEvery = 16 // ticks
	fitStride  = 4  // segments
)

// bodyIndex finds the snakes whose bounding boxes meet a box. For each of a box's four sides, and each strip
// of the arena, it keeps the set of seats whose box begins at or before that strip, counted from that side.
// A search is then the intersection of four bit sets, whatever its size.
type bodyIndex struct {
	sets   []uint64 // by side, then strip, then word
	edges  [][4]int // for each seat and side, the first strip whose set has it
	words  int
	strips int
}

func newBodyIndex(rules Rules) bodyIndex {
	x := bodyIndex{
		edges:  make([][4]int, rules.Seats),
		words:  (int(rules.Seats) + 63) / 64,
		strips: 2 * (int(rules.Radius>>stripShift) + 1),
	}
	x.sets = make([]uint64, 4*x.strips*x.words)
	for i := range x.edges {
		x.edges[i] = x.nowhere()
	}
	return x
}

func (x *bodyIndex) nowhere() [4]int { return [4]int{x.strips, x.strips, x.strips, x.strips} }

func (x *bodyIndex) strip(d Dist) int { return max(0, min(x.strips-1, int(d>>stripShift)+x.strips>>1)) }

func (x *bodyIndex) set(side int, d Dist) []uint64 {
	from := (side*x.strips + x.strip(d)) * x.words
	return x.sets[from : from+x.words]
}

// fit gives a snake a box that holds for refitEvery ticks. A segment only ever moves toward the one
// before it, so the body stays within any box that holds it now and holds wherever the head can get to.
func (x *bodyIndex) fit(seat Seat, s *Snake) {
	body := s.Body()
	box := Box{body[0], body[0]}
	for i := fitStride; i < len(body); i += fitStride {
		box = box.including(body[i])
	}
	travel := Around(body[0], refitEvery*BoostStep)
	box = box.Padded((fitStride-1)*s.Link() + pullRounding).including(travel.Min).including(travel.Max)
	x.place(seat, &[4]int{x.strip(box.Min.X), x.strip(box.Min.Y), x.strip(-box.Max.X), x.strip(-box.Max.Y)})
}

func (x *bodyIndex) remove(seat Seat) { x.place(seat, new(x.nowhere())) }

func (x *bodyIndex) place(seat Seat, edges *[4]int) {
	for side, edge := range edges {
		was := x.edges[seat][side]
		x.edges[seat][side] = edge
		for strip := min(was, edge); strip < max(was, edge); strip++ {
			x.sets[(side*x.strips+strip)*x.words+int(seat>>6)] ^= 1 << (seat & 63)
		}
	}
}

// AppendNear appends, in order, the seat of every living snake but except that has a segment's centre in box.
// It may add others too, and which ones can differ after Restore: callers must measure for themselves.
func (w *World) AppendNear(seats []Seat, box Box, except Seat) []Seat {
	x := &w.bodies
	left, top, right, bottom := x.set(0, box.Max.X), x.set(1, box.Max.Y), x.set(2, -box.Min.X), x.set(3, -box.Min.Y)
	top, right, bottom = top[:len(left)], right[:len(left)], bottom[:len(left)] // spares the loop its bounds checks
	for word, set := range left {
		for set &= top[word] & right[word] & bottom[word]; set != 0; set &= set - 1 {
			if seat := Seat(word<<6 + bits.TrailingZeros64(set)); seat != except {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}
