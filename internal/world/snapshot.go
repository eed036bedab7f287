package world

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"slitherbloom/internal/wire"
)

// leastItemBytes is the least that a seat or a pellet takes in a snapshot.
const leastItemBytes = 5

// AppendSnapshot appends the world's whole state, in a form that does not depend on how memory is laid out.
func (w *World) AppendSnapshot(buffer []byte) []byte {
	const usualPelletBytes, usualSeatBytes = 12, 500
	c := wire.Writer(slices.Grow(buffer, usualPelletBytes*int(w.food.total())+usualSeatBytes*len(w.seats)))
	w.rules.Transcribe(c)
	w.transcribe(c)
	return c.Data()
}

// Restore returns a world that runs on exactly as the one that made the snapshot.
func Restore(snapshot []byte) (*World, error) {
	c := wire.Reader(snapshot)
	var rules Rules
	rules.Transcribe(c)
	// A few bytes must not reserve memory for seats and food that they have no room to describe.
	if int(rules.Seats+rules.Food)*leastItemBytes > len(c.Data()) {
		c.Fail(wire.ErrShort)
	}
	if c.Err() != nil {
		return nil, fmt.Errorf("damaged snapshot: %w", c.Err())
	}
	w := newEmpty(rules)
	if w.transcribe(c); c.Finish() != nil {
		return nil, fmt.Errorf("damaged snapshot: %w", c.Err())
	}
	return w, nil
}

// Hash returns a fingerprint of the world's whole state. It leaves out the rules,
// whose encoding grows with each new value, so that old recordings keep their hashes.
func (w *World) Hash() uint64 {
	c := wire.Writer(w.hashed[:0])
	w.transcribe(c)
	w.hashed = c.Data()
	h := fnv.New64a()
	h.Write(w.hashed)
	return h.Sum64()
}

func (w *World) transcribe(c *wire.Codec) {
	wire.Int(c, "tick", &w.tick, 0, MaxTick)
	wire.Bits(c, &w.rand)
	wire.Int(c, "lives", &w.lives, 0, math.MaxUint32)
	for i := range w.meadows {
		transcribePoint(c, &w.meadows[i], Point{}, w.rules.Radius)
	}
	for i := range w.seats {
		w.transcribeSeat(c, Seat(i))
	}
	wire.Int(c, "last pellet", &w.food.lastID, 0, math.MaxUint32)
	if c.Reading() {
		w.readFood(c)
	} else {
		w.writeFood(c)
	}
}

// transcribePoint stores p as its offset from origin, which is short when they are near.
func transcribePoint(c *wire.Codec, p *Point, origin Point, reach Dist) {
	offset := p.Sub(origin)
	wire.Int(c, "x", &offset.X, -reach, reach)
	wire.Int(c, "y", &offset.Y, -reach, reach)
	*p = origin.Add(offset)
}

// outerReach is as far from the centre as anything gets: remains scattered by a snake that hit the wall.
func (w *World) outerReach() Dist { return w.rules.Radius + 2*MaxBodyRadius }

func (w *World) transcribeSeat(c *wire.Codec, i Seat) {
	seat, s := &w.seats[i], &w.snakes[i]
	wire.Bool(c, "taken", &seat.taken)
	wire.Bool(c, "respawns", &seat.Respawns)
	wire.Bool(c, "sheltered", &seat.Sheltered)
	wire.Int(c, "respawn tick", &seat.due, 0, MaxTick)
	if wire.Int(c, "life", &s.Life, 0, w.lives); s.Life == 0 {
		return
	}
	wire.Bool(c, "alive", &s.Alive)
	wire.Bool(c, "boosting", &s.Boosting)
	wire.Int(c, "heading", &s.Heading, 0, math.MaxUint16)
	wire.Int(c, "aim", &s.Aim, 0, math.MaxUint16)
	wire.Int(c, "birth", &s.Born, 0, w.tick)
	wire.Int(c, "length", &s.Length, LengthUnit, MaxLength)
	wire.Int(c, "peak", &s.Peak, s.Length, MaxLength)
	wire.Int(c, "kills", &s.Kills, 0, int32(MaxTick))
	wire.Int(c, "boost time", &s.boosted, 0, w.rules.TrailEvery-1)
	if c.Reading() {
		s.segments = 1
		s.resize(s.Length, &w.rules)
	}
	transcribePoint(c, &s.body[0], Point{}, w.outerReach())
	for k := range s.segments - 1 {
		transcribePoint(c, &s.body[k+1], s.body[k], s.Link())
		if s.body[k+1].Sub(s.body[k]).Squared() > s.Link().Squared() {
			c.Fail(errors.New("a body is torn"))
		}
	}
	if c.Reading() && s.Alive {
		w.bodies.fit(i, s)
	}
}

// transcribePellet stores ages rather than ids and ticks, which grow without end.
func (w *World) transcribePellet(c *wire.Codec, p *Pellet, before Point) {
	transcribePoint(c, &p.At, before, 2*w.outerReach())
	later, age := w.food.lastID-p.ID, w.tick-p.Born
	wire.Int(c, "pellet id", &later, 0, max(1, w.food.lastID)-1)
	wire.Int(c, "pellet age", &age, 0, w.tick)
	p.ID, p.Born = w.food.lastID-later, w.tick-age
	if wire.Int(c, "pellet kind", &p.Kind, 0, FoodKinds-1); p.Kind >= Remains {
		wire.Int(c, "pellet source", &p.From, int16(NoSeat), int16(w.rules.Seats-1))
	}
}

func (w *World) writeFood(c *wire.Codec) {
	count := w.food.total()
	wire.Int(c, "pellets", &count, 0, math.MaxInt32)
	var before Point
	for _, i := range w.food.first {
		for ; i != 0; i = w.food.slots[i].next {
			p := w.food.slots[i].Pellet
			w.transcribePellet(c, &p, before)
			before = p.At
		}
	}
}

func (w *World) readFood(c *wire.Codec) {
	var count int
	wire.Int(c, "pellets", &count, 0, len(c.Data())/leastItemBytes)
	pellets := make([]Pellet, count)
	var before Point
	for i := range pellets {
		p := &pellets[i]
		p.From = int16(NoSeat)
		w.transcribePellet(c, p, before)
		if before = p.At; p.ID == 0 || !Around(Point{}, w.outerReach()).Contains(p.At) {
			c.Fail(errors.New("a pellet is out of place"))
			return
		}
	}
	// Adding them oldest first repeats the order of the patches' lists and of wilting.
	slices.SortFunc(pellets, func(a, b Pellet) int { return cmp.Compare(a.ID, b.ID) })
	for i, p := range pellets {
		if i > 0 && p.ID == pellets[i-1].ID {
			c.Fail(errors.New("two pellets share an id"))
			return
		}
		w.food.add(p)
	}
}
