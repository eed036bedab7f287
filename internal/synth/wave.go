package synth

import "math"

// Tables are read without interpolation. At this size the error is about 70 dB below the note.
const (
	waveBits  = 12
	waveSize  = 1 << waveBits
	waveShift = 32 - waveBits // from a 32-bit phase to an index
)

// wave is one cycle of a sound.
type wave [waveSize]float32

var (
	sine   = sineWave()
	velvet = harmonics(1, 0.36, 0.2, 0.07, 0.04, 0.015)
	deep   = harmonics(1, 0.55, 0.26, 0.11, 0.04) // a phone plays only the overtones, and the ear supplies the root
	breath = harmonics(1, 0.14, 0.07, 0.012)
	twang  = harmonics(0, 1, 0.5, 0.22, 0.08) // overtones alone, to fade sooner than the root
)

func sineWave() *wave {
	w := new(wave)
	for i := range w {
		w[i] = float32(math.Sin(2 * math.Pi * float64(i) / waveSize))
	}
	return w
}

// harmonics adds up sines at 1, 2, 3… times the frequency.
func harmonics(levels ...float32) *wave {
	w := new(wave)
	for h, level := range levels {
		for i := range w {
			w[i] += level * sine[i*(h+1)%waveSize]
		}
	}
	return w
}

// wind is white noise through a band-pass filter, with the hiss above the band rolled off.
type wind struct {
	seed      uint32
	low, band float32
	past      [4]float32 // the last outputs of the band-pass, oldest first
}

// blow writes the next block, centred on hertz, at the start of w.
func (n *wind) blow(w *wave, hertz float64) {
	const (
		damping = 0.6
		highest = SampleRate / 7 // the filter is unstable not far above
	)
	tune := float32(2 * math.Pi * min(hertz, highest) / SampleRate)
	drive := float32(0.7 / math.Sqrt(float64(tune)) / (1 << 31)) // a low band is narrow, and lets less through
	seed, low, band := n.seed, n.low, n.band
	p0, p1, p2, p3 := n.past[0], n.past[1], n.past[2], n.past[3]
	for i := range blockFrames {
		seed = seed*1664525 + 1013904223
		low += tune * band
		band += tune * (float32(int32(seed))*drive - low - damping*band)
		w[i] = (p0 + band + 4*(p1+p3) + 6*p2) * (1.0 / 16)
		p0, p1, p2, p3 = p1, p2, p3, band
	}
	*n = wind{seed, low, band, [4]float32{p0, p1, p2, p3}}
}
