// Package synth makes all of the game's music and sound effects, a chunk at a time, as they are played.
// It keeps no recordings and allocates nothing once it is running.
package synth

import "time"

const (
	// SampleRate is a compromise that the browser driver's fixed chunk forces: a higher rate makes effects
	// come sooner, and a lower one rides out longer stalls of the main thread.
	SampleRate = 32000

	// ChunkDuration is how much sound is made at once. It must be what the driver takes at once:
	// 2,048 frames, the default in driver_js.go of Oto, which Ebitengine does not let us change.
	ChunkDuration = chunkFrames * time.Second / SampleRate

	chunkFrames = 2048
	blockFrames = 64 // envelopes, glides and the limiter move once a block
	chunkBlocks = chunkFrames / blockFrames
	blockRate   = SampleRate / blockFrames
)

// pair is two stereo frames and their share of the reverb, which runs at half the rate.
// Loops take a pair at a time because every turn of a loop is dear in WebAssembly.
type pair struct {
	left0, right0, left1, right1 float32
	send                         float32
}

type block [blockFrames / 2]pair

// bus is one chunk while it is being mixed.
type bus [chunkBlocks]block

// blocksIn is the nearest whole number of blocks to a time in seconds.
func blocksIn(seconds float64) int { return int(seconds*blockRate + 0.5) }
