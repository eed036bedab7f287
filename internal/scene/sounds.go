package scene

const (
	maxCues = 16 // in one frame

	earshot     = 900 // units at which another snake's sound has faded to nothing
	othersGain  = 0.7
	panReach    = 700
	streakPause = 0.7 // seconds of play without a meal that end a streak
)

// streak counts the pellets eaten in quick succession.
type streak struct {
	count int
	last  float32 // when, in seconds of play
}

func (s *Scene) cue(c Cue) {
	if !s.Frame.Backdrop && c.Gain > 0 && len(s.Cues) < maxCues {
		s.Cues = append(s.Cues, c)
		s.counts[effects+effect(c.Sound)]++
	}
}

// cueAt asks for a sound that comes from a place in the arena.
func (s *Scene) cueAt(sound Sound, at Vec, focused bool) {
	if focused {
		s.cue(Cue{Sound: sound, Gain: 1})
		return
	}
	near := Clamp(1 - at.Sub(s.listener()).Len()/earshot)
	s.cue(Cue{Sound: sound, Gain: othersGain * near * near, Pan: s.pan(at)})
}

func (s *Scene) listener() Vec { return Place(s.Frame.View.Focus.Head) }

func (s *Scene) pan(at Vec) float32 { return max(-1, min(1, at.Sub(s.listener()).X/panReach)) }

// cueMeal sounds one pellet a frame at most: a mouthful of remains would otherwise crowd out the kill that made them.
func (s *Scene) cueMeal(rare bool) {
	sound, now := SoundPellet, s.Since(0)
	if rare {
		sound = SoundBlossom
	}
	if now-s.streak.last > streakPause {
		s.streak.count = 0
	}
	before := s.streak.count
	s.streak = streak{before + 1, now}
	for _, c := range s.Cues {
		if c.Sound == sound {
			return
		}
	}
	s.cue(Cue{Sound: sound, Gain: 1, Streak: before})
}
