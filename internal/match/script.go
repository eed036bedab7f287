package match

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"

	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// script reads a recording's inputs back, tick by tick.
type script struct {
	recording *Recording
	inputs    []world.Input
	tick      world.Tick
	loaded    *chunk
	changes   [ChunkTicks][]change // of the loaded chunk, by tick
	unpacked  bytes.Buffer
}

type change struct {
	seat   world.Seat
	turn   world.Angle
	toggle bool // boost
}

func newScript(r *Recording) *script {
	return &script{recording: r, inputs: make([]world.Input, len(r.Header.Roster))}
}

// next brings inputs up to the coming tick. There must be one.
func (s *script) next() error {
	if k := &s.recording.chunks[s.tick/ChunkTicks]; k != s.loaded {
		s.loaded = nil
		if err := s.unpack(k); err != nil {
			return damaged(err)
		}
		s.loaded = k
	}
	for _, c := range s.changes[s.tick%ChunkTicks] {
		in := &s.inputs[c.seat]
		in.Heading, in.Boost = in.Heading+c.turn, in.Boost != c.toggle
	}
	s.tick++
	return nil
}

// check compares a world that has reached the end of a chunk with what the recording says of it.
func (s *script) check(w *world.World) (agrees bool) {
	if s.tick%ChunkTicks != 0 && s.tick != s.recording.Ticks {
		return true
	}
	return s.loaded.score == w.Snakes()[s.recording.Header.Seat()].Peak.Whole() && s.loaded.hash == w.Hash()
}

func (s *script) unpack(k *chunk) error {
	const lengthBytes = 2
	limit := int64(2 * len(s.inputs) * (maxTrackBytes + lengthBytes))
	packed := bytes.NewReader(k.packed)
	s.unpacked.Reset()
	size, err := s.unpacked.ReadFrom(io.LimitReader(flate.NewReader(packed), limit+1))
	if err != nil {
		return err
	}
	if size > limit || packed.Len() > 0 {
		return errors.New("a chunk is too long")
	}
	lists, c := recorder{tracks: make([]track, len(s.inputs))}, wire.Reader(s.unpacked.Bytes())
	lists.transcribeWaits(c)
	if lists.transcribeTurns(c); c.Finish() != nil {
		return c.Err()
	}
	for i := range s.changes {
		s.changes[i] = s.changes[i][:0]
	}
	for seat, t := range lists.tracks {
		if err := s.schedule(world.Seat(seat), t, k.ticks); err != nil {
			return err
		}
	}
	return nil
}

func (s *script) schedule(seat world.Seat, t track, ticks world.Tick) error {
	for at := world.Tick(0); len(t.waits)+len(t.turns) > 0; {
		wait, waitSize := binary.Uvarint(t.waits)
		turn, turnSize := binary.Varint(t.turns)
		if waitSize <= 0 || turnSize <= 0 || wait == 0 || wait > uint64(ticks-at) {
			return errors.New("a change of input is malformed")
		}
		t.waits, t.turns, at = t.waits[waitSize:], t.turns[turnSize:], at+world.Tick(wait)
		s.changes[at-1] = append(s.changes[at-1], change{seat, world.Angle(turn >> 1 << headingShift), turn&1 == 1})
	}
	return nil
}
