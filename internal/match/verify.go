package match

import (
	"fmt"
	"slices"

	"slitherbloom/internal/world"
)

// Verifier plays a ranked recording again with the bots thinking for themselves, and checks that
// they did what is recorded and that the score follows. It works in steps, so that a host can yield.
type Verifier struct {
	arena  *Arena
	script *script
	err    error

	steering, steeringAtPeak uint64
}

// NewVerifier makes the checks that need no replay.
func NewVerifier(r *Recording) (*Verifier, error) {
	if err := r.Header.CheckRanked(); err != nil {
		return nil, err
	}
	if r.Ticks == 0 || r.Ticks > MaxRankedTicks {
		return nil, fmt.Errorf("%w: it has %d ticks, and must have 1 to %d", ErrNotRanked, r.Ticks, MaxRankedTicks)
	}
	return &Verifier{script: newScript(r)}, nil
}

// Verify checks a whole recording.
func Verify(r *Recording) error {
	v, err := NewVerifier(r)
	if err == nil {
		_, err = v.Advance(r.Ticks)
	}
	return err
}

// Advance replays up to ticks more. Once it reports done with no error, the recording's Score is genuine.
func (v *Verifier) Advance(ticks world.Tick) (done bool, err error) {
	r := v.script.recording
	if v.arena == nil {
		v.arena = NewArena(r.Header.Rules, r.Header.Seed, r.Header.Roster)
	}
	for left := min(ticks, r.Ticks-v.script.tick); left > 0 && v.err == nil; left-- {
		v.err = v.step(r.Header.Seat())
	}
	return v.err != nil || v.script.tick == r.Ticks, v.err
}

func (v *Verifier) step(seat world.Seat) error {
	w := v.arena.world
	person := &w.Snakes()[seat]
	if dead(person) {
		return fmt.Errorf("%w: it goes on after the player died, at tick %d", ErrNotGenuine, w.Tick())
	}
	if err := v.script.next(); err != nil {
		return err
	}
	in, peak := v.script.inputs[seat], person.Peak
	v.arena.Steer(seat, in)
	v.arena.Step()
	if !slices.Equal(v.arena.inputs, v.script.inputs) {
		return fmt.Errorf("%w: a bot would not have steered as recorded, at tick %d", ErrNotGenuine, w.Tick())
	}
	if !v.script.check(w) {
		return fmt.Errorf("%w: its inputs do not lead to its score and arena, at tick %d", ErrNotGenuine, w.Tick())
	}

	// Where the snake went, not what was asked of it: a copier could vary a hard turn's target and change nothing.
	mix := world.Rand(v.steering ^ uint64(uint32(person.Head().X))<<32 ^ uint64(uint32(person.Head().Y)))
	v.steering = mix.Uint64()
	if person.Peak > peak || w.Tick() <= ChunkTicks {
		v.steeringAtPeak = v.steering
	}
	return nil
}

// Steering returns a fingerprint of how the person steered until the score was reached, and for the first 15 s
// at least. Two runs in one arena share it if one is a copy, even with its end cut off or changed.
func (v *Verifier) Steering() uint64 { return v.steeringAtPeak }
