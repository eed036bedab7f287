//go:build unix

package api_test

import (
	"bytes"
	"compress/flate"
	encoding "encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"sync"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

// These helpers know the format as a forger would, and repair every checksum. Noise alone would test only the CRC.

const preambleBytes = len("BLOOM\x00") + 1

// withFrames edits a recording's frames: its header, its chunks, and the empty one at its end.
func withFrames(s api.Submission, edit func(frames [][]byte) [][]byte) api.Submission {
	var frames [][]byte
	for rest := s.Recording[preambleBytes:]; len(rest) > 0; {
		length, n := encoding.Varint(rest)
		frames, rest = append(frames, slices.Clone(rest[n:n+int(length)])), rest[n+int(length)+crc32.Size:]
	}
	s.Recording = slices.Clone(s.Recording[:preambleBytes])
	for _, frame := range edit(frames) {
		s.Recording = append(encoding.AppendVarint(s.Recording, int64(len(frame))), frame...)
		s.Recording = encoding.LittleEndian.AppendUint32(s.Recording, crc32.ChecksumIEEE(frame))
	}
	if recording, err := match.Parse(s.Recording); err == nil {
		s.Score = recording.Score
	}
	return s
}

type chunk struct {
	ticks, score int64
	hash, packed []byte
}

func withLastChunk(s api.Submission, edit func(*chunk)) api.Submission {
	return withFrames(s, func(frames [][]byte) [][]byte {
		var c chunk
		last := bytes.NewBuffer(frames[len(frames)-2])
		c.ticks, _ = encoding.ReadVarint(last)
		c.score, _ = encoding.ReadVarint(last)
		c.hash = last.Next(8)
		_, _ = encoding.ReadVarint(last)
		c.packed = last.Bytes()
		edit(&c)
		frame := append(encoding.AppendVarint(encoding.AppendVarint(nil, c.ticks), c.score), c.hash...)
		frames[len(frames)-2] = append(encoding.AppendVarint(frame, int64(len(c.packed))), c.packed...)
		return frames
	})
}

func withScore(s api.Submission, score int) api.Submission {
	return withLastChunk(s, func(c *chunk) { c.score = int64(score) })
}

func withInputs(s api.Submission, packed []byte) api.Submission {
	return withLastChunk(s, func(c *chunk) { c.packed = packed })
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// bomb inflates to twice the memory that a Worker has.
var bomb = sync.OnceValue(func() []byte { return deflate(make([]byte, 256<<20)) })

// fed is a run by a changed client, whose hashes agree with an arena in which food falls on the player.
func fed(h match.Header) api.Submission {
	run := match.NewRun(h)
	for range world.Second {
		run.Step(world.Input{})
		run.World().Sow(run.Snake().Head(), world.Blossom)
	}
	return boardtest.Claim(run)
}

func scramble(r *rand.Rand, data []byte) []byte {
	data = slices.Clone(data)
	if len(data) == 0 {
		return []byte{byte(r.Uint32())}
	}
	switch at := r.IntN(len(data)); r.IntN(5) {
	case 0:
		data = data[:at]
	case 1:
		data = slices.Insert(data, at, bytes.Repeat([]byte{0xff}, 1+r.IntN(9))...)
	case 2:
		data[at] = byte(r.Uint32())
	default:
		data[at] ^= 1 << r.IntN(8)
	}
	return data
}

// mutate returns the body of a changed submission. other is another run by the same player.
func mutate(r *rand.Rand, s, other api.Submission) []byte {
	recording, _ := match.Parse(s.Recording)
	switch r.IntN(12) {
	case 0:
		body, _ := json.Marshal(s)
		return scramble(r, body)
	case 1:
		s.Recording = scramble(r, s.Recording)
	case 2:
		s.Score += r.IntN(2000) - 5
	case 3:
		s = withScore(s, s.Score+1+r.IntN(1<<r.IntN(20)))
	case 4:
		s = withLastChunk(s, func(c *chunk) { c.ticks += r.Int64N(200) - 100 })
	case 5, 6:
		s = withLastChunk(s, func(c *chunk) {
			inputs, _ := io.ReadAll(flate.NewReader(bytes.NewReader(c.packed)))
			c.packed, c.score = deflate(scramble(r, inputs)), c.score+r.Int64N(2)
		})
	case 7, 8:
		s = withFrames(s, func(frames [][]byte) [][]byte {
			i := r.IntN(len(frames)) * r.IntN(2) // the header, half of the time
			frames[i] = scramble(r, frames[i])
			return frames
		})
	case 9:
		s = withFrames(s, func(frames [][]byte) [][]byte {
			donors := slices.Clone(frames)
			withFrames(other, func(theirs [][]byte) [][]byte { donors = append(donors, theirs...); return nil })
			at, count := r.IntN(len(frames)), []int{0, 1, 1, 300}[r.IntN(4)]
			return slices.Replace(frames, at, at+r.IntN(2), slices.Repeat([][]byte{donors[r.IntN(len(donors))]}, count)...)
		})
	case 10:
		s = cheated(r, recording.Header)
	case 11:
		s = withInputs(s, bomb()[:len(bomb())>>r.IntN(12)])
	}
	body, _ := json.Marshal(s)
	return body
}

// cheated is a run really played, by a client that bends one rule.
func cheated(r *rand.Rand, h match.Header) api.Submission {
	switch r.IntN(5) {
	case 0:
		return fed(h)
	case 1:
		h.Rules.StartLength += world.LengthUnit * world.Length(1+r.IntN(500))
	case 2:
		h.Seed = r.Uint64()
	case 3:
		h.Rules.BoostCost /= 2
	case 4: // weaker bots than its header admits to
		honest := h
		h.Roster = append(botai.Classic.Roster(len(h.Roster)-1), match.Person)
		h.Roster[0] = botai.ClassicAggressor
		return withFrames(boardtest.Claim(match.StandIn(h, botai.Collector, world.Second)), func(frames [][]byte) [][]byte {
			withFrames(boardtest.Claim(match.NewRun(honest)), func(its [][]byte) [][]byte { frames[0] = its[0]; return nil })
			return frames
		})
	}
	return boardtest.Claim(match.StandIn(h, botai.Collector, world.Second))
}
