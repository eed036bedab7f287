package match

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"sync"

	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// A change of input is two numbers: the ticks since the seat's last change in the chunk, and its turn
// and boost. A chunk lists every seat's waits, then every seat's turns, because like packs well with like.
type track struct {
	last         world.Input
	changed      world.Tick // when, counted from the start of the chunk
	waits, turns []byte
}

// maxTrackBytes bounds either list of one seat: a number takes at most two bytes, and a tick has at most one.
const maxTrackBytes = 2 * int(ChunkTicks)

// recorder gathers the chunk that is still open.
type recorder struct {
	tracks []track
	ticks  world.Tick
}

func (r *recorder) note(inputs []world.Input) {
	r.ticks++
	for i, in := range inputs {
		t := &r.tracks[i]
		if in == t.last {
			continue
		}
		turn := int64(t.last.Heading.To(in.Heading)) >> headingShift << 1
		if in.Boost != t.last.Boost {
			turn |= 1
		}
		t.waits = binary.AppendUvarint(t.waits, uint64(r.ticks-t.changed))
		t.turns = binary.AppendVarint(t.turns, turn)
		t.last, t.changed = in, r.ticks
	}
}

func (r *recorder) transcribeWaits(c *wire.Codec) {
	for i := range r.tracks {
		wire.Bytes(c, "waits", &r.tracks[i].waits, maxTrackBytes)
	}
}

func (r *recorder) transcribeTurns(c *wire.Codec) {
	for i := range r.tracks {
		wire.Bytes(c, "turns", &r.tracks[i].turns, maxTrackBytes)
	}
}

// A flate.Writer is over half a megabyte, too much to make for every chunk.
var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriter(nil, flate.HuffmanOnly) // fails only for an unknown level
	return packer
}}

// pack returns the open chunk's inputs, compressed. Writes to memory cannot fail.
func (r *recorder) pack() []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	for _, list := range []func(*wire.Codec){r.transcribeWaits, r.transcribeTurns} {
		c := wire.Writer(nil)
		list(c)
		_, _ = packer.Write(c.Data())
		_ = packer.Flush() // gives each list its own code
	}
	_ = packer.Close()
	return packed.Bytes()
}

// reopen starts the next chunk.
func (r *recorder) reopen() {
	r.ticks = 0
	for i, t := range r.tracks {
		r.tracks[i] = track{last: t.last, waits: t.waits[:0], turns: t.turns[:0]}
	}
}
