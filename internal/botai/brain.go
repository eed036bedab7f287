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
	classic   classicMind
}

// Think lets each brain that is due decide, and changes its seat's input. brains[i] drives seat i.
func (t *Thinker) Think(w *world.World, brains []Brain, inputs []world.Input) {
	now := w.Tick()
	for i := range brains {
		if b := &brains[i]; now >= b.due && b.Kind != Nobody {
			t.wake(w, world.Seat(i), b, &inputs[i])
		}
	}
}

func (t *Thinker) wake(w *world.World, seat world.Seat, b *Brain, in *world.Input) {
	s := &w.Snakes()[seat]
	if !s.Alive {
		return
	}
	if b.life != s.Life {
		*b = Brain{Kind: b.Kind, rand: b.rand, life: s.Life}
		*in = world.Input{Heading: s.Heading}
		if b.due = w.Tick() + world.Tick(b.rand.Below(int32(firstThought))); b.due > w.Tick() {
			return
		}
	}
	t.Decisions++
	p := &classicPersonalities[(b.Kind-Novice)%personalities]
	*in, b.due = t.classic.decide(w, seat, p, &b.rand), w.Tick()+p.interval
}
