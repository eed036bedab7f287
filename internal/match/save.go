package match

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

const saveVersion = 1

// Save is a run in progress. Its cost does not grow with the run, because parts already stored never change.
type Save struct {
	Parts [][]byte // the recording's header and its finished chunks
	State []byte   // the world, the brains, and the chunk that is still open
}

// Save returns all that Resume needs to go on exactly. The run must not be over.
func (r *Run) Save() Save {
	brains := wire.Writer(nil)
	r.arena.transcribeBrains(brains)
	state := savedState{r.World().AppendSnapshot(nil), brains.Data(), r.recorder, r.arena.inputs}
	return Save{slices.Clip(r.parts), appendFrame([]byte{saveVersion}, state.transcribe)}
}

type savedState struct {
	snapshot []byte
	brains   []byte // in a form that only the same rules version can read
	recorder recorder
	inputs   []world.Input
}

func (s *savedState) transcribe(c *wire.Codec) {
	wire.Bytes(c, "snapshot", &s.snapshot, math.MaxInt32)
	wire.Bytes(c, "brains", &s.brains, math.MaxInt32)
	transcribeInputs(c, s.inputs)
	wire.Int(c, "open ticks", &s.recorder.ticks, 0, ChunkTicks-1)
	for i := range s.recorder.tracks {
		wire.Int(c, "last change", &s.recorder.tracks[i].changed, 0, s.recorder.ticks)
	}
	s.recorder.transcribeWaits(c)
	s.recorder.transcribeTurns(c)
}

// Resume goes on from a save. One from an older rules version gets fresh brains, and can no longer be ranked.
func Resume(save Save) (*Run, error) {
	recording, err := Parse(appendEnd(bytes.Join(save.Parts, nil)))
	switch {
	case err != nil:
		return nil, err
	case len(save.State) == 0:
		return nil, ErrTruncated
	case save.State[0] > saveVersion || recording.Header.RulesVersion > RulesVersion:
		return nil, ErrNewer
	case save.State[0] < saveVersion:
		return nil, damaged(fmt.Errorf("there is no save version %d", save.State[0]))
	}
	h := recording.Header
	state := savedState{recorder: recorder{tracks: make([]track, len(h.Roster))}, inputs: make([]world.Input, len(h.Roster))}
	if err := state.read(save.State[1:]); err != nil {
		return nil, err
	}
	w, err := state.restoreWorld(recording)
	if err != nil {
		return nil, damaged(err)
	}
	r := runIn(h, arenaAround(w, h.Seed))
	if r.finished() {
		return nil, damaged(errors.New("the saved run is over"))
	}
	if err := r.arena.restoreBrains(&h, state.brains); err != nil {
		return nil, damaged(fmt.Errorf("brains: %w", err))
	}
	r.parts, r.recorder = slices.Clone(save.Parts), state.recorder
	for i, in := range state.inputs {
		r.arena.inputs[i] = in
		if w.Tick() > 0 { // before the first tick, nothing has been noted
			r.recorder.tracks[i].last = in
		}
	}
	if w.Tick() > 0 {
		r.recent = []Keyframe{newKeyframe(w, r.arena.inputs)}
	}
	return r, nil
}

func (s *savedState) read(data []byte) error {
	outer := wire.Reader(slices.Clone(data)) // the recorder will write over its part
	c, err := readFrame(outer)
	if err != nil {
		return err
	}
	s.transcribe(c)
	return damaged(cmp.Or(c.Finish(), outer.Finish()))
}

func (s *savedState) restoreWorld(r *Recording) (*world.World, error) {
	errStranger := errors.New("the saved arena does not belong to it")
	// The header's rules are known to be affordable, so compare before building anything.
	var rules world.Rules
	if rules.Transcribe(wire.Reader(s.snapshot)); rules != r.Header.Rules {
		return nil, errStranger
	}
	w, err := world.Restore(s.snapshot)
	if err == nil && (w.Tick() != r.Ticks+s.recorder.ticks || r.Ticks%ChunkTicks != 0) {
		return nil, errStranger
	}
	return w, err
}

func (a *Arena) restoreBrains(h *Header, saved []byte) error {
	if h.RulesVersion != RulesVersion {
		for seat, driver := range h.Roster {
			a.HandOver(world.Seat(seat), driver)
		}
		return nil
	}
	c := wire.Reader(saved)
	a.transcribeBrains(c)
	return c.Finish()
}
