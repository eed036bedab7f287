package synth

import (
	"math"

	"slitherbloom/internal/scene"
)

const (
	faintest = 0.01 // a cue with less gain is not worth a voice
	widest   = 0.8  // a sound wholly in one ear is unpleasant on headphones
)

// effects turns cues into notes, and thins out those that come too thickly to be told apart.
type effects struct {
	section
	now       int // the block at which the chunk on the bus starts
	phraseEnd int
	danced    int // notes played above the top of the climb
	last      [scene.Sounds]struct {
		clear int // the block from which the sound may come again
		gain  float64
	}
}

func (e *effects) render() {
	e.now += chunkBlocks
	e.section.render()
}

// cue starts an effect in the chunk that is on the bus, and reports whether it did.
func (e *effects) cue(c scene.Cue) bool {
	gain, pan := min(float64(c.Gain), 1), widest*min(max(float64(c.Pan), -1), 1)
	if c.Sound >= scene.Sounds || gain < faintest || math.IsNaN(gain+pan) {
		return false
	}
	start, ok := e.schedule(c.Sound, gain)
	if !ok {
		return false
	}
	for _, n := range recipes[c.Sound].notes {
		if c.Sound == scene.SoundPellet {
			n = e.onStreak(n, c.Streak)
		}
		n.at += float64(start-e.now) / blockRate
		n.level *= gain
		n.pan = pan + n.pan*(1-math.Abs(pan))
		e.play(n)
	}
	return true
}

// schedule gives the block at which a sound starts, or false if it would have to wait past this chunk for its turn.
func (e *effects) schedule(sound scene.Sound, gain float64) (start int, ok bool) {
	const muchLouder = 1.5 // a far snake's sound must not hold back your own
	r, last := &recipes[sound], &e.last[sound]
	start = e.now
	if gain < muchLouder*last.gain {
		start = max(start, last.clear)
	}
	if start >= e.now+chunkBlocks {
		return 0, false
	}
	if sound == scene.SoundNewBest {
		start = max(start, e.phraseEnd) // it often comes with a death, whose phrase goes first
	}
	if r.phrase > 0 {
		e.phraseEnd = start + blocksIn(r.phrase)
	}
	last.clear, last.gain = start+blocksIn(r.gap), gain
	return start, true
}

// onStreak tunes a pellet's note. Higher is softer, because the ear is keener there.
func (e *effects) onStreak(n note, streak int) note {
	const softening = 0.045 // for each step
	rung := min(max(streak, 0), len(streakClimb))
	n.level *= 1 - softening*float64(rung)
	if rung < len(streakClimb) {
		n.pitch, e.danced = streakClimb[rung], 0
		return n
	}
	n.pitch = streakDance[e.danced%len(streakDance)]
	n.pan = 0.3 - 0.6*float64(e.danced%2)
	e.danced++
	return n
}

// inPhrase reports whether the losing or the winning phrase is playing.
func (e *effects) inPhrase() bool { return e.now < e.phraseEnd }

// stop forgets every effect, sounding or waiting.
func (e *effects) stop() { *e = effects{bus: e.bus} }
