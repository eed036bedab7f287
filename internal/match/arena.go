// Package match joins a world to the brains that play in it, and records, saves, replays and verifies runs.
package match

import (
	"math"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// headingShift rounds every input to one of 1,024 headings: finer than a hand, and cheap to record.
const headingShift = 6

// Person is the driver of a seat that no brain steers.
const Person = botai.Nobody

// Arena is a world with a driver in each taken seat.
type Arena struct {
	world   *world.World
	brains  []botai.Brain
	inputs  []world.Input
	thinker botai.Thinker
	rand    world.Rand // seeds the brains, apart from the world's own numbers
}

// NewArena returns an arena with the drivers in its first seats. The rules must pass Check and have seats for them all.
func NewArena(rules world.Rules, seed uint64, drivers []botai.Kind) *Arena {
	a := arenaAround(world.New(rules, seed), seed)
	for _, driver := range drivers {
		a.Join(driver)
	}
	return a
}

func arenaAround(w *world.World, seed uint64) *Arena {
	seats := w.Rules().Seats
	return &Arena{world: w, brains: make([]botai.Brain, seats), inputs: make([]world.Input, seats), rand: world.Rand(^seed)}
}

// termsFor gives bots endless lives, and a person one life with a kind start.
func termsFor(driver botai.Kind) world.Terms {
	return world.Terms{Respawns: driver != Person, Sheltered: driver == Person}
}

// World returns the arena's world.
func (a *Arena) World() *world.World { return a.world }

// Decisions returns how many times the bots have decided.
func (a *Arena) Decisions() int { return a.thinker.Decisions }

// Driver returns who steers a seat.
func (a *Arena) Driver(seat world.Seat) botai.Kind { return a.brains[seat].Kind }

// Join seats a driver, or returns world.NoSeat if the arena is full.
func (a *Arena) Join(driver botai.Kind) world.Seat {
	seat := a.world.Join(termsFor(driver))
	if seat != world.NoSeat {
		a.HandOver(seat, driver)
	}
	return seat
}

// Leave makes a seat vacant.
func (a *Arena) Leave(seat world.Seat) {
	a.world.Leave(seat)
	a.brains[seat] = botai.Brain{}
}

// HandOver gives a seat's snake to another driver. The seat's terms stay as they are.
func (a *Arena) HandOver(seat world.Seat, driver botai.Kind) {
	a.brains[seat] = botai.NewBrain(driver, a.rand.Uint64())
	a.inputs[seat] = world.Input{Heading: a.world.Snakes()[seat].Heading}
}

// Steer sets a person's input, until it is next set.
func (a *Arena) Steer(seat world.Seat, in world.Input) { a.inputs[seat] = in }

// Step lets the bots think, and advances the world by one tick. The events are valid until the next call.
func (a *Arena) Step() []world.Event {
	a.thinker.Think(a.world, a.brains, a.inputs)
	for i := range a.inputs {
		a.inputs[i].Heading = (a.inputs[i].Heading + 1<<(headingShift-1)) >> headingShift << headingShift
	}
	return a.world.Step(a.inputs)
}

func transcribeInputs(c *wire.Codec, inputs []world.Input) {
	for i := range inputs {
		wire.Int(c, "heading", &inputs[i].Heading, 0, math.MaxUint16)
		wire.Bool(c, "boost", &inputs[i].Boost)
	}
}

func (a *Arena) transcribeBrains(c *wire.Codec) {
	wire.Bits(c, &a.rand)
	for i := range a.brains {
		a.brains[i].Transcribe(c, a.world)
	}
}
