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
	due  world.Tick // when it next acts on intent, or decides if that is next
	next world.Tick // of the next decision

	intent     world.Input // decided, but not yet acted on
	lapseUntil world.Tick  // it overlooks other snakes until then
	boltUntil  world.Tick  // it runs for its goal, outside a coil, until then

	goal     world.Point // where it is going to eat
	feast    bool        // the goal is a dead snake
	surveyAt world.Tick  // when it next looks for a better goal
	meadow   int32       // one more than the index of the one that it makes for when there is nothing in sight

	prey      uint32     // the Life of the snake that it hunts, or 0
	huntUntil world.Tick // when it gives up, or with no prey, when it has rested
	spin      int32      // the way round its prey that it coils, or 0
}

// NewBrain returns a brain with its own random numbers.
func NewBrain(kind Kind, seed uint64) Brain { return Brain{Kind: kind, rand: world.Rand(seed)} }

// Transcribe writes or reads a brain that plays in w.
func (b *Brain) Transcribe(c *wire.Codec, w *world.World) {
	soon, later, reach := w.Tick()+world.Second, w.Tick()+60*world.Second, 3*w.Rules().Radius
	wire.Int(c, "kind", &b.Kind, 0, Kinds-1)
	wire.Bits(c, &b.rand)
	wire.Int(c, "life", &b.life, 0, math.MaxUint32)
	wire.Int(c, "next action", &b.due, 0, soon)
	wire.Int(c, "next decision", &b.next, b.due, soon)
	wire.Int(c, "intended heading", &b.intent.Heading, 0, math.MaxUint16)
	wire.Bool(c, "intended boost", &b.intent.Boost)
	wire.Int(c, "end of lapse", &b.lapseUntil, 0, later)
	wire.Int(c, "end of bolt", &b.boltUntil, 0, later)
	wire.Int(c, "goal x", &b.goal.X, -reach, reach)
	wire.Int(c, "goal y", &b.goal.Y, -reach, reach)
	wire.Bool(c, "feast", &b.feast)
	wire.Int(c, "next survey", &b.surveyAt, 0, later)
	wire.Int(c, "meadow", &b.meadow, 0, int32(len(w.Meadows())))
	wire.Int(c, "prey", &b.prey, 0, math.MaxUint32)
	wire.Int(c, "end of hunt", &b.huntUntil, 0, later)
	wire.Int(c, "spin", &b.spin, -1, 1)
}

// Thinker runs brains. It holds only scratch space and a count, so any Thinker gives the same answers.
type Thinker struct {
	Decisions int
	mind      mind
	classic   classicMind
}

// Think lets each brain that is due decide or act, and changes its seat's input. brains[i] drives seat i.
func (t *Thinker) Think(w *world.World, brains []Brain, inputs []world.Input) {
	now := w.Tick()
	for i := range brains {
		switch b := &brains[i]; {
		case now < b.due || b.Kind == Nobody:
		case now < b.next:
			inputs[i], b.due = b.intent, b.next
		default:
			t.wake(w, world.Seat(i), b, &inputs[i])
		}
	}
}

func (t *Thinker) wake(w *world.World, seat world.Seat, b *Brain, in *world.Input) {
	s, now := &w.Snakes()[seat], w.Tick()
	if !s.Alive {
		return
	}
	if b.life != s.Life {
		first := s.Born + world.Tick(b.rand.Below(int32(firstThought))) // a snake taken over in mid-life cannot wait
		*b, *in = Brain{Kind: b.Kind, rand: b.rand, life: s.Life, due: first, next: first}, world.Input{Heading: s.Heading}
		if first > now {
			return
		}
	}
	t.Decisions++
	if b.Kind.Classic() {
		p := &classicPersonalities[b.Kind]
		b.intent = t.classic.decide(w, seat, p, &b.rand)
		*in, b.due, b.next = b.intent, now+p.interval, now+p.interval
		return
	}
	m := &t.mind
	m.w, m.seat, m.self, m.b, m.p, m.now = w, seat, s, b, &ourPersonalities[b.Kind], now
	b.intent = m.decide(*in)
	b.due, b.next = now+m.p.delay, now+m.interval
}
