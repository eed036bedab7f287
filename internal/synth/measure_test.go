package synth

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/cmplx"
	"testing"
	"testing/synctest"

	"slitherbloom/internal/scene"
)

const loopFrames = loopEighths * eighthBlocks * blockFrames

// take is recorded sound, as left and right.
type take [][2]float32

// rig stands in for the player: it holds one chunk, and reads it again whenever the mixer changes it.
type rig struct {
	mixer *Mixer
	held  take
	heard take
}

// record gives what is heard during a script. The clock stands still, so a slow machine changes nothing.
func record(t *testing.T, music, effects float64, script func(*rig)) take {
	t.Helper()
	r := &rig{mixer: NewMixer()}
	synctest.Test(t, func(*testing.T) {
		r.setVolumes(music, effects)
		script(r)
	})
	return r.heard
}

// solo records one cue with no music.
func solo(t *testing.T, c scene.Cue, seconds float64) take {
	t.Helper()
	return record(t, 0, 1, func(r *rig) {
		r.listen(0.1)
		r.heard = nil
		r.play(c)
		r.listen(seconds)
	})
}

func (r *rig) play(cues ...scene.Cue) { r.reloadIf(r.mixer.Play(cues)) }

func (r *rig) setVolumes(music, effects float64) { r.reloadIf(r.mixer.SetVolumes(music, effects)) }

func (r *rig) reloadIf(changed bool) {
	if changed {
		r.mixer.Replay()
		r.read()
	}
}

func (r *rig) read() {
	var raw [chunkFrames * 8]byte
	r.held = make(take, chunkFrames)
	if _, err := io.ReadFull(r.mixer, raw[:]); err != nil && !errors.Is(err, io.EOF) {
		panic(err)
	}
	for i := range 2 * chunkFrames {
		r.held[i/2][i%2] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
}

// listen takes whole chunks for at least this long.
func (r *rig) listen(seconds float64) { r.listenUntil(len(r.heard) + frames(seconds)) }

func (r *rig) listenUntil(frame int) {
	for len(r.heard) < frame {
		r.heard = append(r.heard, r.held...)
		r.read()
	}
}

// run plays the cues of each 60 Hz frame.
func (r *rig) run(seconds int, cues func(frame int) []scene.Cue) {
	start := len(r.heard)
	for frame := range seconds * 60 {
		r.play(cues(frame)...)
		r.listenUntil(start + frame*SampleRate/60)
	}
}

func frames(seconds float64) int { return int(seconds * SampleRate) }

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

func (k take) between(from, to float64) take { return k[frames(from):frames(to)] }

func (k take) peak() (peak float64) {
	for _, f := range k {
		peak = max(peak, math.Abs(float64(f[0])), math.Abs(float64(f[1])))
	}
	return peak
}

// level is the RMS of both sides, in decibels below full scale.
func (k take) level() float64 { return decibels(math.Hypot(k.rms(0), k.rms(1)) / math.Sqrt2) }

func (k take) rms(side int) float64 {
	sum := 0.0
	for _, f := range k {
		sum += float64(f[side]) * float64(f[side])
	}
	return math.Sqrt(sum / float64(len(k)))
}

func (k take) offset() float64 {
	var left, right float64
	for _, f := range k {
		left, right = left+float64(f[0]), right+float64(f[1])
	}
	return max(math.Abs(left), math.Abs(right)) / float64(len(k))
}

// click is the peak of what lies near the top of the band, where our tones have nothing and a jump has plenty.
// The filter is the 32nd difference, scaled so that a jump reads as its own height.
func (k take) click() float64 {
	const order, gainForJump = 32, 300540195 // 31 choose 15
	d := append(take(nil), k...)
	for range order {
		for i := range len(d) - 1 {
			d[i] = [2]float32{d[i+1][0] - d[i][0], d[i+1][1] - d[i][1]}
		}
		d = d[:len(d)-1]
	}
	return d.peak() / gainForJump
}

// strength is how much of a pitch there is, by one windowed term of the Fourier transform.
func (k take) strength(p pitch) float64 {
	var sum complex128
	turn := 2 * math.Pi * p.hertz() / SampleRate
	for i, f := range k {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(k)))
		sum += cmplx.Rect(window*float64(f[0]+f[1]), turn*float64(i))
	}
	return cmplx.Abs(sum) / float64(len(k))
}

// strongest is the pitch that stands out.
func (k take) strongest() (best pitch) {
	most := 0.0
	for p := d4; p <= a7; p++ {
		if s := k.strength(p); s > most {
			best, most = p, s
		}
	}
	return best
}

func (k take) minus(other take) take {
	d := make(take, len(k))
	for i := range d {
		d[i] = [2]float32{k[i][0] - other[i][0], k[i][1] - other[i][1]}
	}
	return d
}
