package synth

import (
	"io"
	"sync"
	"time"
	"unsafe"

	"slitherbloom/internal/scene"
)

const (
	musicUnderPhrase = 0.35

	// A listener that has taken nothing for this long is blocked or interrupted, and would get every cue at once later.
	stalledAfter = 4 * ChunkDuration
)

// Mixer is the game's whole sound, as a stream of stereo frames of 32-bit floats at SampleRate.
//
// A player reads a chunk one chunk before it is heard. So that effects need not wait that long, Play and SetVolumes
// change the chunk that was read last, and report that they did: the player then drops its copy, calls Replay and reads it again.
//
// A Mixer is safe for concurrent use.
type Mixer struct {
	mutex sync.Mutex

	musicGain, effectsGain float32
	asleep                 bool // muted, and the fade to silence has been read

	music   music
	effects effects
	space   space
	bus     bus

	before, after master // at each end of the current chunk
	out           chunk
	unread        []byte // of out
	madeAt        time.Time
}

// NewMixer returns a muted mixer at the start of the music.
func NewMixer() *Mixer {
	m := &Mixer{asleep: true}
	m.music.bus, m.effects.bus = &m.bus, &m.bus
	return m
}

// Play starts the effects, and reports whether the current chunk changed. Cues that cannot be heard now are dropped.
func (m *Mixer) Play(cues []scene.Cue) (changed bool) {
	if len(cues) == 0 {
		return false
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.effectsGain == 0 || time.Since(m.madeAt) > stalledAfter {
		return false
	}
	for _, c := range cues {
		changed = m.effects.cue(c) || changed
	}
	return changed
}

// SetVolumes takes slider positions from 0 to 1, to which the sound glides. With both at 0, the current chunk fades out
// and the stream ends until one is raised. It reports whether the current chunk changed, which is on muting and unmuting.
func (m *Mixer) SetVolumes(music, effects float64) (changed bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	wasOpen := m.open()
	m.musicGain, m.effectsGain = sliderGain(music), sliderGain(effects)
	if m.asleep && m.open() {
		m.wake()
	}
	return m.open() != wasOpen
}

// sliderGain squares the position, so that equal moves sound about equal.
func sliderGain(position float64) float32 {
	if position > 0 {
		return float32(min(position*position, 1))
	}
	return 0
}

func (m *Mixer) open() bool { return m.musicGain > 0 || m.effectsGain > 0 }

// wake carries on with the music, without what was left ringing at the mute.
func (m *Mixer) wake() {
	m.asleep = false
	m.effects.stop()
	m.space, m.bus, m.after = space{}, bus{}, master{heldRoom: 1}
	m.music.resume(m.musicGain)
	m.effects.resume(m.effectsGain)
	m.advance()
}

// advance mixes the next chunk on the bus.
func (m *Mixer) advance() {
	m.before, m.madeAt = m.after, time.Now()
	for i := range m.bus {
		m.space.answer(&m.bus[i])
	}
	musicGain := m.musicGain
	if m.effects.inPhrase() {
		musicGain *= musicUnderPhrase
	}
	m.music.volume.glide(musicGain)
	m.music.render()
	m.effects.volume.glide(m.effectsGain)
	m.effects.render()
}

// Replay makes the next Read start again from the beginning of the current chunk, as it now is.
func (m *Mixer) Replay() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !m.asleep {
		m.finish()
	}
}

func (m *Mixer) finish() {
	m.after = m.before.finish(&m.out, &m.bus, m.open())
	// The player wants little-endian floats, which is how WebAssembly keeps them.
	m.unread = unsafe.Slice((*byte)(unsafe.Pointer(&m.out)), unsafe.Sizeof(m.out))
}

// Read gives at most the rest of one chunk. While the mixer is muted it does no work and returns io.EOF.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.unread) == 0 {
		if !m.open() && m.after.gate == 0 {
			m.asleep = true
			return 0, io.EOF
		}
		m.advance()
		m.finish()
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}
