package netmgr

import (
	"math"
	"slices"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

const (
	// longestGuess is how far past the server's word a snake is carried, before it stops and waits.
	longestGuess = 3 * world.Second / 2
	// foreseenMeals is how far that guess includes what the snake eats, which decides how long its boost lasts.
	foreseenMeals = world.Dist(world.Second/2) * world.BoostStep

	// What is left of a correction after each tick: it is gone in a quarter of a second.
	errorKept = 0.82
)

// pose is a snake as it is drawn at one moment.
type pose struct {
	body     []world.Point
	heading  world.Angle
	aim      world.Angle
	length   world.Length
	boosting bool
}

func poseOf(s *world.Snake) pose { return pose{s.Body(), s.Heading, s.Aim, s.Length, s.Boosting} }

func (p *pose) set(to pose) {
	to.body = append(p.body[:0], to.body...)
	*p = to
}

// segment returns a segment, or for one that the snake has yet to grow, the tail that it will appear on.
func (p *pose) segment(i int) world.Point { return p.body[min(i, len(p.body)-1)] }

func (p *pose) blend(from, to pose, share float64) {
	p.set(to)
	for i := range p.body {
		start := from.segment(i)
		p.body[i] = start.Add(scaled(p.body[i].Sub(start), share))
	}
	p.heading = from.heading + world.Angle(int32(float64(from.heading.To(to.heading))*share))
}

func scaled(p world.Point, by float64) world.Point {
	return world.Point{X: world.Dist(float64(p.X) * by), Y: world.Dist(float64(p.Y) * by)}
}

// actor is a snake on the screen. Each is shown at a time of its own: between two ticks that the server
// has told of, or beyond the newest, as a guess made with the rules' own move.
type actor struct {
	*proto.Replica
	first, last world.Tick // of the poses in past
	past        [proto.Hindsight]pose
	death       *proto.Obituary

	guess      world.Snake
	guessInput world.Input
	guessed    world.Tick      // the tick that guess is at; 0 if it must start again
	inReach    []*proto.Morsel // that guess has not eaten

	at            float64 // the tick shown; 0 until it is
	exact         pose    // at that tick
	drawn, before pose    // with what is left of corrections, now and one step ago
	offsets       []world.Point
	turned        float64
}

func (a *actor) remember(tick world.Tick) {
	a.past[tick%proto.Hindsight].set(poseOf(&a.Snake))
	a.first, a.last, a.guessed = max(a.first, tick-proto.Hindsight+1), tick, 0
}

// place sets a.exact to the best that is known or can be guessed of the tick a.at.
func (s *stage) place(a *actor) {
	whole, part := math.Modf(max(a.at, float64(a.first)))
	tick := world.Tick(whole)
	switch {
	case tick < a.last:
		a.exact.blend(a.past[tick%proto.Hindsight], a.past[(tick+1)%proto.Hindsight], part)
	case !a.Alive:
		a.exact.set(poseOf(&a.Snake))
	default:
		s.foresee(a, tick)
		next := a.guess
		next.Move(s.inputOf(a, tick+1), &s.mirror.Rules)
		a.exact.blend(poseOf(&a.guess), poseOf(&next), part)
	}
}

// inputOf guesses that another snake keeps steering as it last did.
func (s *stage) inputOf(a *actor, tick world.Tick) world.Input {
	if a.Life == s.helm.life {
		return s.helm.input(tick, a.guessInput)
	}
	return a.guessInput
}

// foresee carries a.guess on to a tick.
func (s *stage) foresee(a *actor, tick world.Tick) {
	rules := &s.mirror.Rules
	if a.guessed == 0 {
		a.guess, a.guessInput, a.guessed, a.inReach = a.Snake, a.Input, a.last, a.inReach[:0]
		box := world.Around(a.Head(), foreseenMeals+a.Radius+rules.EatReach)
		for i := range s.mirror.Morsels {
			if m := &s.mirror.Morsels[i]; m.Until > a.last && box.Contains(m.At) {
				a.inReach = append(a.inReach, m)
			}
		}
	}
	for a.guessed < tick {
		a.guessed++
		a.guessInput = s.inputOf(a, a.guessed)
		a.guess.Move(a.guessInput, rules)
		head, reach := a.guess.Head(), (a.guess.Radius + rules.EatReach).Squared()
		a.inReach = slices.DeleteFunc(a.inReach, func(m *proto.Morsel) bool {
			eaten := m.At.Sub(head).Squared() < reach
			if eaten {
				a.guess.Eat(m.Kind, rules)
				s.take(m, a, a.guessed)
			}
			return eaten
		})
	}
}

// correct places an actor again after news, and keeps the difference as an offset, so that nothing jumps.
// It returns how far the head was out.
func (s *stage) correct(a *actor) world.Dist {
	s.was.set(a.exact)
	s.place(a)
	a.fitOffsets()
	for i, p := range a.exact.body {
		a.offsets[i] = a.offsets[i].Add(s.was.segment(i).Sub(p))
	}
	a.turned += float64(a.exact.heading.To(s.was.heading))
	return s.was.body[0].Sub(a.exact.body[0]).Len()
}

func (a *actor) fitOffsets() {
	for len(a.offsets) < len(a.exact.body) {
		a.offsets = append(a.offsets, a.offsets[len(a.offsets)-1])
	}
	a.offsets = a.offsets[:len(a.exact.body)]
}

// show draws an actor at a new time. After a cut there is nothing to glide from.
func (s *stage) show(a *actor, at float64, cut bool) {
	a.at = at
	if s.place(a); cut {
		a.offsets, a.turned = append(a.offsets[:0], world.Point{}), 0
		a.drawn.set(a.exact)
	}
	a.fitOffsets()
	a.before.set(a.drawn)
	a.drawn.set(a.exact)
	for i := range a.offsets {
		a.offsets[i] = scaled(a.offsets[i], errorKept)
		a.drawn.body[i] = a.drawn.body[i].Add(a.offsets[i])
	}
	a.turned *= errorKept
	a.drawn.heading += world.Angle(int32(a.turned))
	for len(a.before.body) < len(a.drawn.body) {
		a.before.body = append(a.before.body, a.before.segment(world.MaxSegments))
	}
}
