package match

import (
	"bytes"
	"slices"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

// Run is one life of one person among bots, being recorded.
type Run struct {
	header   Header
	arena    *Arena
	recorder recorder
	parts    [][]byte
	recent   []Keyframe
	score    int
	over     bool
}

// NewRun starts a run.
func NewRun(h Header) *Run {
	r := runIn(h, NewArena(h.Rules, h.Seed, h.Roster))
	r.parts = [][]byte{h.preamble()}
	return r
}

func runIn(h Header, arena *Arena) *Run {
	r := &Run{header: h, arena: arena, recorder: recorder{tracks: make([]track, len(h.Roster))}}
	r.score = r.Snake().Peak.Whole()
	return r
}

// StandIn lets a bot play the person's seat until it dies or the ticks have passed.
func StandIn(h Header, driver botai.Kind, ticks world.Tick) *Run {
	r := NewRun(h)
	pilot := NewPilot(h.Seat(), driver, h.Seed)
	for !r.Over() && r.World().Tick() < ticks {
		r.Step(pilot.Steer(r.World()))
	}
	return r
}

// Header returns how the run began.
func (r *Run) Header() *Header { return &r.header }

// World returns the run's world.
func (r *Run) World() *world.World { return r.arena.world }

// Snake returns the person's snake.
func (r *Run) Snake() *world.Snake { return &r.World().Snakes()[r.header.Seat()] }

// Over reports whether the person has died, run out of time or ended the run.
func (r *Run) Over() bool { return r.over }

// Score returns the greatest length that the person reached.
func (r *Run) Score() int { return r.score }

// Step advances one tick with the person's input. Once the run is over the arena plays on, unrecorded.
func (r *Run) Step(in world.Input) []world.Event {
	if r.over {
		return r.arena.Step()
	}
	events := r.record(in)
	if r.finished() {
		r.End()
	}
	return events
}

func (r *Run) record(in world.Input) []world.Event {
	r.arena.Steer(r.header.Seat(), in)
	events := r.arena.Step()
	r.recorder.note(r.arena.inputs)
	r.score = r.Snake().Peak.Whole()
	if r.recorder.ticks == ChunkTicks {
		r.closeChunk()
		r.recent = append(slices.Clone(r.recent[max(0, len(r.recent)-1):]), newKeyframe(r.World(), r.arena.inputs))
	}
	return events
}

func (r *Run) finished() bool { return dead(r.Snake()) || r.World().Tick() >= r.header.TimeLimit() }

// End stops the run where it stands. If the person's snake is alive, a bot takes it over.
func (r *Run) End() {
	if !r.over {
		r.over = true
		r.closeChunk()
		r.arena.HandOver(r.header.Seat(), botai.Evader)
	}
}

// Recent returns keyframes at the last two places where the run was resumed or began
// a chunk, oldest first, so that a Playback can show its end without playing the rest.
func (r *Run) Recent() []Keyframe { return r.recent }

// dead is false for a snake that is still waiting for room to spawn.
func dead(s *world.Snake) bool { return s.Life != 0 && !s.Alive }

func (r *Run) closeChunk() {
	if r.recorder.ticks > 0 {
		r.parts = append(r.parts, r.openChunk())
		r.recorder.reopen()
	}
}

func (r *Run) openChunk() []byte {
	if r.recorder.ticks == 0 {
		return nil
	}
	k := chunk{r.recorder.ticks, r.score, r.World().Hash(), r.recorder.pack()}
	return appendFrame(nil, k.transcribe)
}

// Recording returns the run so far, as the contents of a .bloom file.
func (r *Run) Recording() []byte {
	return appendEnd(append(bytes.Join(r.parts, nil), r.openChunk()...))
}
