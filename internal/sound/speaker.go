// Package sound plays the synthesiser through Ebitengine.
package sound

import (
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"slitherbloom/internal/scene"
	"slitherbloom/internal/synth"
)

// Speaker plays the music and the effects. It is silent until SetVolumes raises a volume.
type Speaker struct {
	mixer  *synth.Mixer
	player *audio.Player
}

// New opens the program's one audio context. Nothing is synthesised yet.
func New() (*Speaker, error) {
	mixer := synth.NewMixer()
	player, err := audio.NewContext(synth.SampleRate).NewPlayerF32(stream{mixer})
	if err != nil {
		return nil, fmt.Errorf("open the speaker: %w", err)
	}
	// The player then holds exactly the chunk that the browser takes next, so dropping it loses nothing else.
	player.SetBufferSize(synth.ChunkDuration)
	return &Speaker{mixer, player}, nil
}

// Play starts a frame's effects. It does not keep the slice.
func (s *Speaker) Play(cues []scene.Cue) {
	if s.mixer.Play(cues) {
		s.reload()
	}
}

// SetVolumes takes slider positions from 0 to 1. With both at 0 the sound fades out in 16 ms and synthesis stops.
func (s *Speaker) SetVolumes(music, effects float64) {
	if s.mixer.SetVolumes(music, effects) {
		s.reload()
		s.player.Play() // it stops by itself at the end of a fade
	}
}

// reload swaps the chunk that the player holds for the mixer's newer one.
// The browser cannot ask for it in between, because Go runs every ready goroutine before it yields.
func (s *Speaker) reload() {
	_ = s.player.Rewind() // fails only if Seek does
}

// stream lets the player be rewound, which is the only way to make it drop what it has read.
type stream struct{ *synth.Mixer }

func (s stream) Seek(_ int64, whence int) (int64, error) {
	if whence == io.SeekStart {
		s.Replay()
	}
	return 0, nil
}
