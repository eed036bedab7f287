package match

import (
	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

// Pilot is a brain that stands in for a person. It is outside the arena, so a recording holds its inputs as a person's.
type Pilot struct {
	thinker botai.Thinker
	brains  []botai.Brain
	inputs  []world.Input
}

// NewPilot returns a pilot for one seat.
func NewPilot(seat world.Seat, driver botai.Kind, seed uint64) *Pilot {
	p := &Pilot{brains: make([]botai.Brain, seat+1), inputs: make([]world.Input, seat+1)}
	p.brains[seat] = botai.NewBrain(driver, seed)
	return p
}

// Steer returns the seat's input for the coming tick.
func (p *Pilot) Steer(w *world.World) world.Input {
	p.thinker.Think(w, p.brains, p.inputs)
	return p.inputs[len(p.inputs)-1]
}
