// Package botai turns what a snake can see into world.Input. Like the world, it uses only integers.
package botai

import (
	"math"

	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// firstThought is the longest that a new snake goes straight before it decides, so that bots do not think in step.
const firstThought = 3 * world.Second / 10

// Brain is all that one bot remembers, as plain data. Its zero value drives nothing.
type Brain struct {
	Kind Kind
	rand world.Rand
	life uint32     // the snake that the rest is about
	due  world.Tick // of the next decision
}

// NewBrain returns a brain with its own random numbers.
func NewBrain(kind Kind, seed uint64) Brain { return Brain{Kind: kind, rand: world.Rand(seed)} }

// Transcribe writes or reads a brain that plays in w.
func (b *Brain) Transcribe(c *wire.Codec, w *world.World) {
	wire.Int(c, "kind", &b.Kind, 0, Kinds-1)
	wire.Bits(c, &b.rand)
	wire.Int(c, "life", &b.life, 0, math.MaxUint32)
	wire.Int(c, "next decision", &b.due, 0, w.Tick()+world.Second)
}

// Thinker runs brains. It holds only scratch space and a count, so any Thinker gives the same answers.
type Thinker struct {
	Decisions int
	nearby    []world.Seat
}

// Think lets each brain that is due decide, and changes its seat's input. brains[i] drives seat i.
func (t *Thinker) Think(w *world.World, brains []Brain, inputs []world.Input) {
	snakes := w.Snakes()
	for i := range brains {
		b, s := &brains[i], &snakes[i]
		if b.Kind == Nobody || !s.Alive {
			continue
		}
		if b.life != s.Life {
			b.life, b.due = s.Life, w.Tick()+world.Tick(b.rand.Below(int32(firstThought)))
			inputs[i] = world.Input{Heading: s.Heading}
		}
		if w.Tick() >= b.due {
			t.Decisions++
			inputs[i] = t.wander(w, world.Seat(i), b)
			b.due = w.Tick() + world.Second/5
		}
	}
}

// wander drifts, and turns away from what is ahead.
func (t *Thinker) wander(w *world.World, seat world.Seat, b *Brain) world.Input {
	s := &w.Snakes()[seat]
	ahead := s.Head().Add(s.Heading.Ray(120 * world.Unit))
	if ahead.Len() > w.Rules().Radius*3/4 {
		return world.Input{Heading: ahead.Angle() + world.HalfTurn}
	}
	t.nearby = w.AppendNear(t.nearby[:0], world.Around(ahead, 90*world.Unit), seat)
	for _, other := range t.nearby {
		if k, _ := w.Snakes()[other].Nearest(ahead, 90*world.Unit); k >= 0 {
			return world.Input{Heading: s.Head().Sub(w.Snakes()[other].Body()[k]).Angle()}
		}
	}
	return world.Input{Heading: s.Heading + world.Angle(b.rand.Below(12000)-6000), Boost: b.rand.Percent(4)}
}
