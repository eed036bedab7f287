package synth

// The balance of the layers.
const (
	padLevel   = 0.026
	bassLevel  = 0.04
	harpLevel  = 0.052
	fluteLevel = 0.07
	starLevel  = 0.016
)

// music plays the score round and round. Notes ring on across the end, so the loop has no seam.
type music struct {
	section
	next int // the next eighth of the score
	wait int // blocks from the start of the coming chunk until it
}

func (m *music) render() {
	m.section.render()
	for ; m.wait < chunkBlocks; m.wait += eighthBlocks {
		chord, beat, at := m.next/chordEighths, m.next%chordEighths, float64(m.wait)/blockRate
		if beat == 0 {
			m.playPad(chord, at)
		}
		p := &score[chord]
		m.playBass(p, beat, at)
		m.playHarp(p, beat, at)
		m.playMelody(p, beat, at)
		m.playStar(chord, beat, at)
		m.next = (m.next + 1) % loopEighths
	}
	m.wait -= chunkBlocks
}

// playPad starts the voices that move at this chord, and holds each for as long as the chords share it.
func (m *music) playPad(chord int, at float64) {
	const overlap = 0.5 // seconds into the next chord, whose notes are slow to rise
	seats := [...]float64{0.1, -0.3, 0.45, -0.1}
	for part, tone := range score[chord].pad {
		if chord > 0 && score[chord-1].pad[part] == tone {
			continue
		}
		chords := 1
		for chord+chords < len(score) && score[chord+chords].pad[part] == tone {
			chords++
		}
		m.play(note{at, pad, tone, padLevel * score[chord].swell, seats[part], float64(chords*chordEighths)*eighth + overlap})
	}
}

// playBass holds the root, and then lifts to its octave to lead into the next chord.
func (m *music) playBass(p *passage, beat int, at float64) {
	const lift = 11
	switch beat {
	case 0:
		m.play(note{at, bass, p.bass, bassLevel * p.swell, 0, (lift - 1) * eighth})
	case lift:
		m.play(note{at, bass, p.bass + octave, 0.55 * bassLevel * p.swell, 0, 3 * eighth})
	}
}

func (m *music) playHarp(p *passage, beat int, at float64) {
	part := p.figure[beat]
	if part == 0 {
		return
	}
	accents := [...]float64{1, 0.62, 0.78, 0.68, 0.9, 0.6, 0.74, 0.58}
	pans := [...]float64{-0.55, 0.3, -0.2, 0.6}
	m.play(note{at, harp, p.pad[part-1] + octave, harpLevel * p.swell * accents[beat%len(accents)], pans[part-1], 0})
}

func (m *music) playMelody(p *passage, beat int, at float64) {
	const held = 0.7 // of a note's length; the rest is its fading
	for _, s := range p.melody {
		if beat == 0 && s.pitch != rest {
			m.play(note{at, flute, s.pitch, fluteLevel * p.swell, 0.1, held * float64(s.eighths) * eighth})
		}
		beat -= s.eighths
	}
}

// playStar twinkles in the melody's pauses, on each side in turn.
func (m *music) playStar(chord, beat int, at float64) {
	const twinkle = 13
	if tone := score[chord].star; beat == twinkle && tone != rest {
		m.play(note{at, star, tone, starLevel, 0.7 - 1.4*float64(chord/2%2), 0})
	}
}
