package synth

import "math"

const (
	phasePerHertz = (1 << 32) / float64(SampleRate)
	inaudible     = 3e-4 // -70 dB; a voice ends here
	stolenDecay   = 0.03 // seconds
)

// voice is one partial of one note, while it waits and while it sounds. The zero voice is free.
type voice struct {
	partial *partial
	stolen  bool

	wait, age, attack, hold int // in blocks

	level, fade       float64 // the envelope's height, and its factor for each block after the hold
	hertz             float64
	bend, settle      float64 // what is left of the bend, and its factor for each block
	left, right, send float32

	amplitude         float32 // where the last block ended
	phase, waverPhase uint32
	wind              wind
}

func newVoice(p *partial, n note, seed uint32) voice {
	attack := blocksIn(p.attack)
	right, left := math.Sincos((min(max(n.pan+p.pan, -1), 1) + 1) * math.Pi / 4)
	v := voice{
		partial: p,
		wait:    blocksIn(n.at),
		attack:  attack,
		hold:    max(attack, blocksIn(n.hold)),
		level:   n.level * p.level,
		fade:    fadeOver(p.decay),
		hertz:   n.pitch.hertz() * p.ratio,
		bend:    p.bend,
		left:    float32(left),
		right:   float32(right),
		send:    float32(n.instrument.send / 2), // of the sum of two frames
		wind:    wind{seed: seed},
	}
	if p.bend != 0 {
		v.settle = math.Exp(-1 / (p.settle * blockRate))
	}
	return v
}

// fadeOver is the factor for each block that loses 60 dB in so many seconds.
func fadeOver(seconds float64) float64 { return math.Exp(-3 * math.Ln10 / (seconds * blockRate)) }

// steal ends the voice as soon as it can without a click.
func (v *voice) steal() {
	if v.age == 0 {
		*v = voice{}
		return
	}
	v.level *= v.swell()
	v.stolen, v.attack, v.hold, v.fade = true, 0, 0, fadeOver(stolenDecay)
}

// swell is how far the attack has come, on a curve with no corner at either end.
func (v *voice) swell() float64 {
	if v.age >= v.attack {
		return 1
	}
	x := float64(v.age) / float64(v.attack)
	return x * x * (3 - 2*x)
}

// render adds the voice's next chunk to b. scratch is for the wind.
func (v *voice) render(b *bus, volume *fader, scratch *wave) {
	p := v.partial
	first := min(v.wait, chunkBlocks)
	v.wait -= first
	waverStep := uint32(p.waver * phasePerHertz * blockFrames)
	for i := first; i < chunkBlocks; i++ {
		v.age++
		if v.age > v.hold {
			v.level *= v.fade
		}
		v.waverPhase += waverStep
		waver := float64(sine[v.waverPhase>>waveShift])
		hertz := v.hertz * (1 + v.bend + p.vibrato*waver)
		v.bend *= v.settle
		amplitude := float32(v.level*v.swell()*(1+p.tremolo*waver)) * volume[i]

		switch {
		case amplitude == 0 && v.amplitude == 0: // turned off: it keeps time and costs nothing
		case p.wave == nil:
			v.wind.blow(scratch, hertz)
			v.phase = 0
			v.mix(&b[i], scratch, 1<<waveShift, amplitude)
		default:
			v.mix(&b[i], p.wave, uint32(hertz*phasePerHertz), amplitude)
		}
		if v.level < inaudible {
			*v = voice{}
			return
		}
	}
}

// mix adds one block of w, moving in a straight line to the amplitude given. Nearly all the time is spent here.
func (v *voice) mix(b *block, w *wave, step uint32, target float32) {
	phase, amplitude, slope := v.phase, v.amplitude, (target-v.amplitude)/blockFrames
	left, right, send := v.left, v.right, v.send
	for i := range b {
		first := w[phase>>waveShift] * amplitude
		second := w[(phase+step)>>waveShift] * (amplitude + slope)
		phase += 2 * step
		amplitude += 2 * slope
		p := &b[i]
		p.left0 += first * left
		p.right0 += first * right
		p.left1 += second * left
		p.right1 += second * right
		p.send += (first + second) * send
	}
	v.phase, v.amplitude = phase, target
}
