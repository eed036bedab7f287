package synth

import "math"

// pitch is a MIDI note number.
type pitch int

const (
	rest   pitch = 0
	octave pitch = 12
)

// The notes of D major, the key of the music and of every effect. An s is a sharp.
const (
	d2, e2, fs2, g2, a2, b2, cs3 pitch = 38 + octave*iota, 40 + octave*iota, 42 + octave*iota, 43 + octave*iota, 45 + octave*iota, 47 + octave*iota, 49 + octave*iota
	d3, e3, fs3, g3, a3, b3, cs4
	d4, e4, fs4, g4, a4, b4, cs5
	d5, e5, fs5, g5, a5, b5, cs6
	d6, e6, fs6, _, a6, b6, _
	d7, e7, fs7, _, a7, _, _
)

// c3 is the one note borrowed from outside the key.
const c3 = cs3 - 1

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-a4)/float64(octave)) }
