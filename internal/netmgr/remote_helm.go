package netmgr

import (
	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

// helm keeps the player's inputs by tick: to predict from, and to send a few at a time.
type helm struct {
	life    uint32 // of the snake that they steer; 0 for none
	log     [2 * longestGuess]world.Input
	from    world.Tick // the first tick that the log has an input for
	through world.Tick // and the last
	current world.Input

	unsent  int        // ticks, from the first change that the server has not been told
	waited  world.Tick // since the last message
	message proto.Steering
}

func (h *helm) at(tick world.Tick) *world.Input { return &h.log[int(tick)%len(h.log)] }

// steer gives in to every tick up to now that has none yet. The first input of a life is
// dropped, because the player chose it before they could see the snake.
func (h *helm) steer(life uint32, in world.Input, now world.Tick, held world.Input) {
	h.waited++
	if life != h.life || life == 0 {
		h.life, h.from, h.through, h.current, h.unsent = life, now+1, now, held, 0
		return
	}
	h.current = in
	for ; h.through < now; h.through++ {
		if h.unsent > 0 || h.through < h.from || *h.at(h.through) != in {
			h.unsent++
		}
		*h.at(h.through + 1) = in
	}
}

// input returns what the server should apply at a tick, given what it applied at the one before.
func (h *helm) input(tick world.Tick, before world.Input) world.Input {
	switch {
	case tick > h.through:
		return h.current
	case tick < h.from || int(h.through-tick) >= len(h.log):
		return before
	}
	return *h.at(tick)
}

// due returns the next message, if it is time for one. Without news it says only that the player is still there.
func (h *helm) due(urgent bool) *proto.Steering {
	wait := h.message.NextWithin()
	switch {
	case urgent || h.unsent > 0:
		wait = proto.SteerEvery
	case h.life == 0:
		wait = proto.RestEvery
	}
	if h.waited < wait {
		return nil
	}
	m := &h.message
	m.Through, m.Inputs = h.through, m.Inputs[:0]
	for ago := min(h.unsent, proto.MaxInputs) - 1; ago >= 0; ago-- {
		m.Inputs = append(m.Inputs, *h.at(h.through - world.Tick(ago)))
	}
	h.unsent, h.waited = 0, 0
	return m
}
