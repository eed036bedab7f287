package sound

import (
	"bytes"
	"io"
	"testing"
	"testing/synctest"

	"slitherbloom/internal/scene"
	"slitherbloom/internal/synth"
)

func TestRewindingGivesTheSameChunkAgainWithTheCueInIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := stream{synth.NewMixer()}
		s.SetVolumes(1, 1)
		readAfter := func(whence int) []byte {
			if _, err := s.Seek(0, whence); err != nil {
				t.Fatal(err)
			}
			chunk := make([]byte, 1<<20)
			n, err := s.Read(chunk)
			if err != nil {
				t.Fatal(err)
			}
			return chunk[:n]
		}
		first, second := readAfter(io.SeekCurrent), readAfter(io.SeekCurrent)
		if bytes.Equal(first, second) {
			t.Error("asking for the position rewound the stream")
		}
		if !bytes.Equal(readAfter(io.SeekStart), second) {
			t.Error("rewinding alone changed the chunk")
		}
		s.Play([]scene.Cue{{Sound: scene.SoundKill, Gain: 1}})
		if cued := readAfter(io.SeekStart); len(cued) != len(second) || bytes.Equal(cued, second) {
			t.Error("the cue is not in the chunk")
		}
	})
}
