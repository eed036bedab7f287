package match

import (
	"errors"
	"slices"

	"slitherbloom/internal/world"
)

// Playback plays any recording with no brains, so it works however the bots or the tuning have changed.
type Playback struct {
	world  *world.World
	script *script
	err    error
}

// NewPlayback returns a playback at tick 0.
func NewPlayback(r *Recording) *Playback {
	w := world.New(r.Header.Rules, r.Header.Seed)
	for _, driver := range r.Header.Roster {
		w.Join(termsFor(driver))
	}
	return &Playback{world: w, script: newScript(r)}
}

// World returns the world as it now stands.
func (p *Playback) World() *world.World { return p.world }

// Done reports whether every tick has been played.
func (p *Playback) Done() bool { return p.world.Tick() == p.script.recording.Ticks }

// Step plays one tick, unless the playback is done. The events are valid until the next call.
// After an error it goes no further, until a Jump.
func (p *Playback) Step() ([]world.Event, error) {
	if p.Done() || p.err != nil {
		return nil, p.err
	}
	if p.err = p.script.next(); p.err != nil {
		return nil, p.err
	}
	events := p.world.Step(p.script.inputs)
	if !p.script.check(p.world) {
		p.err = damaged(errors.New("its inputs do not lead to the arena that it describes"))
		return nil, p.err
	}
	return events, nil
}

// Keyframe is a place that a playback can start from.
type Keyframe struct {
	Tick     world.Tick
	snapshot []byte
	inputs   []world.Input
}

func newKeyframe(w *world.World, inputs []world.Input) Keyframe {
	return Keyframe{w.Tick(), w.AppendSnapshot(nil), slices.Clone(inputs)}
}

// Keyframe returns the playback's place.
func (p *Playback) Keyframe() Keyframe { return newKeyframe(p.world, p.script.inputs) }

// Bytes returns about how much memory a keyframe holds.
func (k Keyframe) Bytes() int { return cap(k.snapshot) }

// Jump moves the playback to a keyframe of the same recording.
func (p *Playback) Jump(k Keyframe) error {
	w, err := world.Restore(k.snapshot)
	if err != nil {
		return damaged(err)
	}
	if r := p.script.recording; k.Tick > r.Ticks || k.Tick != w.Tick() || *w.Rules() != r.Header.Rules {
		return errors.New("the keyframe is from another recording")
	}
	p.world, p.script.tick, p.err = w, k.Tick, nil
	copy(p.script.inputs, k.inputs)
	return nil
}
