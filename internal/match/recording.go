package match

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// A recording is the magic, the format version, and frames: a header, chunks, and an empty frame to end.
const (
	magic         = "BLOOM\x00"
	formatVersion = 1

	// ChunkTicks is the length of every chunk but the last. MaxRankedTicks is a multiple of it.
	ChunkTicks = 15 * world.Second
	// MaxRecordingBytes holds MaxRankedTicks of the wildest steering, and fits in a row of D1.
	MaxRecordingBytes = 1_800_000
)

// Recording is a run: its header, and every change in every seat's input.
type Recording struct {
	Header Header
	Ticks  world.Tick
	Score  int // as claimed; a Verifier checks it
	chunks []chunk
}

// chunk is a stretch of inputs, and where they lead.
type chunk struct {
	ticks  world.Tick
	score  int
	hash   uint64
	packed []byte
}

func (k *chunk) transcribe(c *wire.Codec) {
	wire.Int(c, "ticks", &k.ticks, 1, ChunkTicks)
	wire.Int(c, "score", &k.score, 0, world.MaxLength.Whole())
	wire.Bits(c, &k.hash)
	wire.Bytes(c, "inputs", &k.packed, math.MaxInt32)
}

// Parse checks a recording's form and checksums, at a cost in proportion to its size.
// The result shares memory with data. Inputs are unpacked later, a chunk at a time.
func Parse(data []byte) (*Recording, error) {
	frames, ours := bytes.CutPrefix(data, []byte(magic))
	switch {
	case len(data) > 0 && bytes.HasPrefix([]byte(magic), data):
		return nil, ErrTruncated
	case !ours:
		return nil, ErrForeign
	case frames[0] > formatVersion:
		return nil, ErrNewer
	case frames[0] < formatVersion:
		return nil, fmt.Errorf("%w: there is no format version %d", ErrDamaged, frames[0])
	}
	c := wire.Reader(frames[1:])
	frame, err := readFrame(c)
	if err != nil {
		return nil, err
	}
	r := &Recording{}
	if r.Header.transcribe(frame); frame.Finish() != nil {
		if r.Header.RulesVersion > RulesVersion {
			return nil, ErrNewer
		}
		return nil, damaged(frame.Err())
	}
	if err := r.readChunks(c); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Recording) readChunks(c *wire.Codec) error {
	for {
		frame, err := readFrame(c)
		if err != nil {
			return err
		}
		if len(frame.Data()) == 0 {
			return damaged(c.Finish())
		}
		var k chunk
		k.transcribe(frame)
		if r.Ticks%ChunkTicks != 0 || r.Ticks+k.ticks > r.Header.TimeLimit() {
			frame.Fail(errors.New("it goes on after its end"))
		}
		if frame.Finish() != nil {
			return damaged(frame.Err())
		}
		r.chunks, r.Ticks, r.Score = append(r.chunks, k), r.Ticks+k.ticks, k.score
	}
}

func damaged(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrDamaged, cause)
}

// Ranked returns the part of the recording that a leaderboard takes, its first MaxRankedTicks, and the score by then.
func (r *Recording) Ranked() (data []byte, score int) {
	data = r.Header.preamble()
	for _, k := range r.chunks[:min(len(r.chunks), int(MaxRankedTicks/ChunkTicks))] {
		data, score = appendFrame(data, k.transcribe), k.score
	}
	return appendEnd(data), score
}

func (h *Header) preamble() []byte {
	return appendFrame(append([]byte(magic), formatVersion), h.transcribe)
}
