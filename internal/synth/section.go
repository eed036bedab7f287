package synth

const (
	voiceLimit  = 48
	spareVoices = 16 // in which stolen voices fade out
)

// fader is the gain for each block of the current chunk.
type fader [chunkBlocks]float32

// glide moves on a chunk, toward the target.
func (f *fader) glide(target float32) {
	const (
		rate    = 1 / (0.06 * blockRate) // 63% of the way in 60 ms
		arrived = 1e-4
	)
	gain := f[chunkBlocks-1]
	if d := target - gain; -arrived < d && d < arrived {
		gain = target
	}
	for i := range f {
		gain += (target - gain) * rate
		f[i] = gain
	}
}

// section is a limited set of voices under one volume: the music's, or the effects'.
type section struct {
	bus     *bus
	volume  fader
	voices  [voiceLimit + spareVoices]voice
	seed    uint32
	scratch wave
}

// resume sets the volume at once, after a silence.
func (s *section) resume(gain float32) {
	s.volume[chunkBlocks-1] = gain
	for i := range s.voices {
		s.voices[i].amplitude = 0
	}
}

// render adds the next chunk of every voice to the bus.
func (s *section) render() {
	for i := range s.voices {
		if v := &s.voices[i]; v.partial != nil {
			v.render(s.bus, &s.volume, &s.scratch)
		}
	}
}

// play starts a note, timed from the start of the chunk that is on the bus, and adds it to that chunk.
func (s *section) play(n note) {
	for i := range n.instrument.partials {
		p := &n.instrument.partials[i]
		if v := s.claim(n.level * p.level); v != nil {
			s.seed += 0x9e3779b9 // so that no two gusts are alike
			*v = newVoice(p, n, s.seed)
			v.render(s.bus, &s.volume, &s.scratch)
		}
	}
}

// claim finds a voice for a sound of this level. At the limit it steals the quietest,
// unless the newcomer would be quieter still; then, or if no spare is left, it returns nil.
func (s *section) claim(level float64) *voice {
	var free, quietest *voice
	playing := 0
	for i := range s.voices {
		switch v := &s.voices[i]; {
		case v.partial == nil:
			free = v
		case !v.stolen:
			playing++
			if quietest == nil || v.level < quietest.level {
				quietest = v
			}
		}
	}
	if free != nil && playing >= voiceLimit {
		if quietest.level >= level {
			return nil
		}
		quietest.steal()
	}
	return free
}
