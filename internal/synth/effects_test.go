package synth

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/scene"
)

// A jump of this height, 50 dB below full scale, counts as a click.
const audibleClick = 0.003

// clickLimit is for loud takes, in which the wavetables' own noise reads as up to 1% of the peak.
func clickLimit(k take) float64 { return max(audibleClick, 0.0125*k.peak()) }

var soundNames = [scene.Sounds]string{"pellet", "blossom", "boost", "kill", "burst", "death", "new-best", "milestone", "countdown"}

func near(sound scene.Sound) scene.Cue { return scene.Cue{Sound: sound, Gain: 1} }

func pellet(streak int) scene.Cue {
	return scene.Cue{Sound: scene.SoundPellet, Gain: 1, Streak: streak}
}

func pentatonic(p pitch) bool {
	return slices.Contains([]pitch{d2, e2, fs2, a2, b2}, d2+(p-d2)%octave)
}

func TestClickMeterReadsAJumpAsItsHeight(t *testing.T) {
	k := make(take, 100)
	for i := range 50 {
		k[i][1] = 0.01
	}
	if got := k.click(); math.Abs(got-0.01) > 1e-4 {
		t.Errorf("a jump of 0.01 reads as %g", got)
	}
}

func TestEveryEffectIsPromptCleanAndDiesAway(t *testing.T) {
	for sound, name := range soundNames {
		t.Run(name, func(t *testing.T) {
			k := solo(t, near(scene.Sound(sound)), 8)
			save(t, name, k)
			peak, level := decibels(k.peak()), k.between(0, 0.25).level()
			t.Logf("peak %.1f dB, first 250 ms %.1f dB, click %.5f", peak, level, k.click())
			if peak < -22 || k.peak() > 0.95*ceiling {
				t.Errorf("peak is %.1f dB, want it well heard and clear of the limiter", peak)
			}
			if level < -32 || level > -12 {
				t.Errorf("starts at %.1f dB, want -32 to -12", level)
			}
			if onset := decibels(k.between(0, 0.025).peak()); onset < -40 {
				t.Errorf("has reached only %.1f dB after 25 ms", onset)
			}
			if tail := k.between(7.5, 8).level(); tail > -70 {
				t.Errorf("still rings at %.1f dB", tail)
			}
			if offset := k.offset(); offset > 2e-4 {
				t.Errorf("DC offset is %g", offset)
			}
			if click := append(make(take, 16), k...).click(); click > clickLimit(k) {
				t.Errorf("clicks by %g", click)
			}
		})
	}
}

func TestPitchClimbsThePentatonicScaleWithTheStreak(t *testing.T) {
	previous := rest
	for streak := range 10 {
		got := solo(t, pellet(streak), 0.1).strongest()
		if got <= previous || !pentatonic(got) {
			t.Errorf("streak %d plays note %d after %d", streak, got, previous)
		}
		previous = got
	}
}

func TestAnEndlessStreakKeepsMovingAndGoesNoHigher(t *testing.T) {
	var tune []pitch
	k := record(t, 0, 1, func(r *rig) {
		for streak := range 40 {
			start := len(r.heard)
			r.play(pellet(streak))
			r.listen(0.25)
			tune = append(tune, r.heard[start:start+chunkFrames].strongest())
		}
	})
	save(t, "streak", k)
	for i := 1; i < len(tune); i++ {
		if tune[i] == tune[i-1] || tune[i] > b6 || !pentatonic(tune[i]) {
			t.Fatalf("note %d of %v is repeated, too high or out of key", i, tune)
		}
	}
}

func TestAHundredPelletsASecondAreASteadyRipple(t *testing.T) {
	eaten := 0
	k := record(t, 0, 1, func(r *rig) {
		r.run(4, func(frame int) (cues []scene.Cue) {
			for ; eaten < frame*100/60; eaten++ {
				cues = append(cues, pellet(eaten))
			}
			return cues
		})
	})
	save(t, "hundred-pellets", k)
	if k.peak() > 0.7*ceiling || k.click() > audibleClick {
		t.Errorf("peak %g, click %g", k.peak(), k.click())
	}
	one := solo(t, pellet(0), 0.1).level()
	for at := 0.2; at < 3.8; at += 0.1 {
		if level := k.between(at, at+0.1).level(); math.Abs(level-one) > 4 {
			t.Errorf("%.1f dB at %.1f s, where one pellet is %.1f dB", level, at, one)
		}
	}
}

func TestGainScalesAndPanPlacesEveryEffect(t *testing.T) {
	for sound, name := range soundNames {
		play := func(gain, pan float32) take {
			return solo(t, scene.Cue{Sound: scene.Sound(sound), Gain: gain, Pan: pan}, 0.2)
		}
		if drop := play(1, 0).level() - play(0.25, 0).level(); math.Abs(drop-12) > 0.2 {
			t.Errorf("%s at a quarter of the gain drops by %.1f dB, want 12", name, drop)
		}
		for _, want := range []struct {
			pan      float32
			from, to float64
		}{{-1, 9, 20}, {0, -4, 4}, {1, -20, -9}} {
			k := play(1, want.pan)
			if lean := decibels(k.rms(0) / k.rms(1)); lean < want.from || lean > want.to {
				t.Errorf("%s at pan %g leans left by %.1f dB", name, want.pan, lean)
			}
		}
	}
}

func TestAFarSoundDoesNotHoldBackYourOwn(t *testing.T) {
	k := record(t, 0, 1, func(r *rig) {
		r.play(scene.Cue{Sound: scene.SoundBoost, Gain: 0.1}, near(scene.SoundBoost))
		r.listen(0.3)
	})
	if alone := solo(t, near(scene.SoundBoost), 0.3).level(); k.level() < alone-2 {
		t.Errorf("%.1f dB after a far boost, and %.1f dB alone", k.level(), alone)
	}
}

func TestTheWinningPhraseWaitsForTheLosingOne(t *testing.T) {
	both := record(t, 0, 1, func(r *rig) {
		r.listen(0.1)
		r.heard = nil
		r.play(near(scene.SoundDeath), near(scene.SoundNewBest))
		r.listen(6)
	})
	save(t, "death-then-new-best", both)
	fanfare := both.minus(solo(t, near(scene.SoundDeath), 6))
	if early := fanfare.between(0, 2).level(); early > -70 {
		t.Errorf("the fanfare is at %.1f dB during the losing phrase", early)
	}
	late, alone := fanfare.between(2, 6).level(), solo(t, near(scene.SoundNewBest), 4).level()
	if math.Abs(late-alone) > 0.5 {
		t.Errorf("the fanfare is at %.1f dB afterwards, and %.1f dB alone", late, alone)
	}
}

func (s *section) playing() (count int) {
	for i := range s.voices {
		if v := &s.voices[i]; v.partial != nil && !v.stolen {
			count++
		}
	}
	return count
}

// uproar is every effect at once, at full gain.
func uproar(frame int) (cues []scene.Cue) {
	for sound := range scene.Sounds {
		cues = append(cues, scene.Cue{Sound: sound, Gain: 1, Pan: float32(frame%3 - 1), Streak: frame})
	}
	return cues
}

func TestUproarKeepsToTheVoiceLimitAndNeverClips(t *testing.T) {
	most := 0
	k := record(t, 1, 1, func(r *rig) {
		r.run(6, func(frame int) []scene.Cue {
			most = max(most, r.mixer.effects.playing())
			return uproar(frame)
		})
	})
	save(t, "uproar", k)
	if most != voiceLimit {
		t.Errorf("%d voices played at once, want the limit of %d", most, voiceLimit)
	}
	if peak := k.peak(); math.Abs(peak-ceiling) > 1e-3 {
		t.Errorf("peak is %g, want it held at %g", peak, ceiling)
	}
	if click := k.click(); click > clickLimit(k) {
		t.Errorf("clicks by %g", click)
	}
}

func TestTheQuietestVoiceIsStolenWithoutAClick(t *testing.T) {
	drone := &instrument{0, []partial{{wave: sine, ratio: 1, level: 1, attack: 0.01, decay: 1}}}
	k := record(t, 0, 1, func(r *rig) {
		play := func(p pitch, level float64) {
			r.mixer.effects.play(note{0, drone, p, level, 0, 10})
			r.reloadIf(true)
		}
		play(a5, 0.012)
		for range voiceLimit - 1 {
			play(d4, 0.015)
		}
		r.listen(0.5)
		play(e6, 0.005)
		play(b6, 0.02)
		r.listen(0.5)
	})
	before, after := k.between(0.1, 0.5), k.between(0.6, 1)
	if before.strength(a5) < 0.005 || after.strength(a5) > 1e-4 {
		t.Errorf("the quietest went from %g to %g", before.strength(a5), after.strength(a5))
	}
	if after.strength(e6) > 1e-4 || after.strength(b6) < 0.01 {
		t.Errorf("the quieter newcomer is at %g and the louder at %g", after.strength(e6), after.strength(b6))
	}
	if click := k.between(0.1, 1).click(); click > audibleClick {
		t.Errorf("clicks by %g", click)
	}
}

func TestNoCueOrVolumeCanClipOrPoisonTheMix(t *testing.T) {
	number := rapid.OneOf(rapid.Float64Range(-1.5, 1.5), rapid.SampledFrom([]float64{0, 1, math.NaN(), math.Inf(1), math.Inf(-1)}))
	cue := rapid.Custom(func(t *rapid.T) scene.Cue {
		return scene.Cue{
			Sound:  scene.Sound(rapid.IntRange(0, int(scene.Sounds)+1).Draw(t, "sound")),
			Gain:   float32(number.Draw(t, "gain")),
			Pan:    float32(number.Draw(t, "pan")),
			Streak: rapid.Int().Draw(t, "streak"),
		}
	})
	cues := rapid.SliceOfN(cue, 0, 40)
	for seed := range 60 {
		k := record(t, 1, 1, func(r *rig) {
			for step := 12 * seed; step < 12*(seed+1); step++ {
				r.play(cues.Example(step)...)
				r.listen(0.05)
				if step%4 == 3 {
					r.setVolumes(number.Example(2*step), number.Example(2*step+1))
				}
			}
		})
		if peak := k.peak(); math.IsNaN(peak) || peak > ceiling+1e-3 {
			t.Fatalf("seed %d peaks at %g", seed, peak)
		}
	}
}
