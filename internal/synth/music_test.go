package synth

import (
	"math"
	"testing"
)

func TestMusic(t *testing.T) {
	const loop = float64(loopFrames) / SampleRate
	voices := 0
	k := record(t, 1, 0, func(r *rig) {
		for len(r.heard) < loopFrames+frames(30) {
			r.listen(0.05)
			voices = max(voices, r.mixer.music.playing())
		}
	})
	save(t, "music", k)
	t.Logf("%.1f s, level %.1f dB, peak %.1f dB, click %.5f, %d voices", loop, k.level(), decibels(k.peak()), k.click(), voices)

	t.Run("is quiet, even and never silent", func(t *testing.T) {
		for at := 2.0; at < loop+20; at++ {
			if level := k.between(at, at+1).level(); level < -33 || level > -21 {
				t.Errorf("%.1f dB at %g s", level, at)
			}
		}
	})
	t.Run("leaves room for the effects and loses no note to the voice limit", func(t *testing.T) {
		if k.peak() > ceiling/2 || voices >= voiceLimit {
			t.Errorf("peak %g, %d voices", k.peak(), voices)
		}
	})
	t.Run("has no click or DC offset", func(t *testing.T) {
		if k.click() > audibleClick || k.offset() > 1e-4 {
			t.Errorf("click %g, offset %g", k.click(), k.offset())
		}
	})
	t.Run("has no dip or jump at the seam", func(t *testing.T) {
		before := k.between(loop-1, loop).level()
		for at := loop; at < loop+3; at += 0.25 {
			if level := k.between(at, at+0.25).level(); math.Abs(level-before) > 6 {
				t.Errorf("%.1f dB at %.2f s after the seam, and %.1f dB before it", level, at-loop, before)
			}
		}
	})
	t.Run("repeats after 106 seconds and no sooner", func(t *testing.T) {
		const bar = 8 * eighthBlocks * blockFrames
		passage := k[5*bar : 7*bar]
		for shift := bar; shift <= loopFrames; shift += bar {
			same := passage.minus(k[5*bar+shift:]).level() < passage.level()-10
			if same != (shift/SampleRate == 106) {
				t.Errorf("the same %d s later: %t", shift/SampleRate, same)
			}
		}
	})
	t.Run("is wide and survives a mono speaker", func(t *testing.T) {
		midSide := make(take, len(k))
		for i, f := range k {
			midSide[i] = [2]float32{f[0] + f[1], f[0] - f[1]}
		}
		width, lean := decibels(midSide.rms(1)/midSide.rms(0)), decibels(k.rms(0)/k.rms(1))
		if width < -14 || width > -4 || math.Abs(lean) > 1 {
			t.Errorf("the sides are %.1f dB from the middle, and it leans left by %.1f dB", width, lean)
		}
	})
	t.Run("sounds every chord of the score", func(t *testing.T) {
		for i, p := range score {
			start := float64(i*chordEighths) * eighth
			for _, tone := range append(p.pad[:], p.bass) {
				most := 0.0
				for at := start + 2; at < start+4; at += 0.25 { // short looks, because the pad drifts in and out
					most = max(most, k.between(at, at+0.25).strength(tone))
				}
				if most < padLevel/2 {
					t.Errorf("note %d is not heard in chord %d", tone, i)
				}
			}
		}
	})
}

func TestThePadMovesByAThirdAtMostAndTheMelodyFitsItsBars(t *testing.T) {
	const majorThird = 4
	for i, p := range score {
		for part, tone := range p.pad {
			if move := score[(i+1)%len(score)].pad[part] - tone; max(move, -move) > majorThird {
				t.Errorf("voice %d leaps by %d semitones after chord %d", part, move, i)
			}
		}
		eighths := 0
		for _, s := range p.melody {
			eighths += s.eighths
		}
		if eighths > chordEighths {
			t.Errorf("the melody over chord %d lasts %d eighths", i, eighths)
		}
	}
}
