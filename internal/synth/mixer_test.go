package synth

import (
	"errors"
	"io"
	"math"
	"testing"
	"time"

	"slitherbloom/internal/scene"
)

func TestMuteFadesAtOnceAndThenDoesNoWork(t *testing.T) {
	var mixer *Mixer
	var mutedAt int
	k := record(t, 1, 1, func(r *rig) {
		r.listen(3)
		r.play(near(scene.SoundMilestone))
		r.listen(0.1)
		mixer, mutedAt = r.mixer, len(r.heard)
		r.setVolumes(0, 0)
		r.play(near(scene.SoundKill))
		r.listen(1)
	})
	if after := k[mutedAt+frames(0.016):].peak(); after != 0 || k[:mutedAt].peak() < 0.1 {
		t.Errorf("peak is %g before the mute and %g from 16 ms after it", k[:mutedAt].peak(), after)
	}
	if k.click() > audibleClick {
		t.Errorf("clicks by %g", k.click())
	}
	if n, err := mixer.Read(make([]byte, 64)); n != 0 || !errors.Is(err, io.EOF) {
		t.Errorf("a muted mixer gave %d bytes and %v", n, err)
	}
}

func TestUnmutingCarriesOnWithTheMusicAndNotWithOldEffects(t *testing.T) {
	resume := func(cues ...scene.Cue) take {
		return record(t, 1, 1, func(r *rig) {
			r.listen(3)
			r.play(cues...)
			r.listen(0.2)
			r.setVolumes(0, 0)
			r.listen(1)
			r.heard = r.heard[len(r.heard)-blockFrames:]
			r.setVolumes(1, 1)
			r.listen(1)
		})
	}
	k := resume()
	if level := k.between(0, 0.1).level(); level < -35 || k.click() > audibleClick {
		t.Errorf("comes back at %.1f dB, clicking by %g", level, k.click())
	}
	if left := resume(near(scene.SoundDeath)).minus(k).peak(); left != 0 {
		t.Errorf("a death from before the mute is heard at %g", left)
	}
}

func TestAMuteUndoneBeforeItIsHeardLeavesNoMark(t *testing.T) {
	steady := record(t, 1, 1, func(r *rig) { r.listen(2); r.listen(1) })
	flicked := record(t, 1, 1, func(r *rig) {
		r.listen(2)
		r.setVolumes(0, 0)
		r.setVolumes(1, 1)
		r.listen(1)
	})
	if mark := flicked.minus(steady).peak(); mark != 0 {
		t.Errorf("differs by %g", mark)
	}
}

func TestVolumeGlidesToTheSquareOfTheSlider(t *testing.T) {
	full := record(t, 1, 0, func(r *rig) { r.listen(12) })
	var changedAt float64
	lowered := record(t, 1, 0, func(r *rig) {
		r.listen(3)
		r.setVolumes(0.5, 0)
		changedAt = float64(len(r.heard)+chunkFrames) / SampleRate
		r.listen(9)
	})
	if drop := full.between(changedAt, changedAt+0.02).level() - lowered.between(changedAt, changedAt+0.02).level(); drop <= 0 || drop > 2 {
		t.Errorf("drops by %.1f dB in the first 20 ms, want a glide", drop)
	}
	if drop := full.between(10, 12).level() - lowered.between(10, 12).level(); math.Abs(drop-12) > 0.3 {
		t.Errorf("half the slider drops by %.1f dB, want 12", drop)
	}
	if click := lowered.click(); click > audibleClick {
		t.Errorf("clicks by %g", click)
	}
}

func TestEachVolumeSilencesOnlyItsOwnSounds(t *testing.T) {
	if peak := record(t, 0, 1, func(r *rig) { r.listen(3) }).peak(); peak > 1e-9 {
		t.Errorf("the music is heard at %g", peak)
	}
	music := record(t, 1, 0, func(r *rig) { r.listen(3) })
	cued := record(t, 1, 0, func(r *rig) { r.play(uproar(0)...); r.listen(3) })
	if peak := cued.minus(music).peak(); peak != 0 {
		t.Errorf("the effects are heard at %g", peak)
	}
}

func TestMusicStandsBackForAPhraseAndReturns(t *testing.T) {
	listen := func(cues ...scene.Cue) take {
		return record(t, 1, 0.001, func(r *rig) { r.listen(3); r.play(cues...); r.listen(7) })
	}
	plain, ducked := listen(), listen(near(scene.SoundDeath))
	drop := func(from, to float64) float64 {
		return plain.between(from, to).level() - ducked.between(from, to).level()
	}
	if drop(4, 5) < 6 || math.Abs(drop(9, 10)) > 0.5 {
		t.Errorf("down by %.1f dB in the phrase and %.1f dB after it", drop(4, 5), drop(9, 10))
	}
}

func TestCuesDoNotPileUpWhileAudioIsBlocked(t *testing.T) {
	record(t, 0, 1, func(r *rig) {
		time.Sleep(time.Second)
		r.play(uproar(0)...)
		r.listen(0.5)
		if peak := r.heard.peak(); peak > 1e-9 {
			t.Errorf("old cues are heard at %g", peak)
		}
		r.play(pellet(0))
		r.listen(0.1)
		if peak := r.heard.peak(); peak < 0.1 {
			t.Errorf("a new cue is heard at only %g", peak)
		}
	})
}

// busyPlay is a player who eats 15 pellets a second, with a boost, a burst, a blossom or a kill every half second.
func busyPlay(frame int) (cues []scene.Cue) {
	if frame%4 == 0 {
		cues = append(cues, pellet(frame/4%30))
	}
	if frame%30 == 0 {
		others := [...]scene.Sound{scene.SoundBoost, scene.SoundBurst, scene.SoundBoost, scene.SoundBlossom, scene.SoundBoost, scene.SoundKill}
		cues = append(cues, near(others[frame/30%len(others)]))
	}
	return cues
}

func TestBusyPlayStandsAboveTheMusicWithoutTheLimiter(t *testing.T) {
	listen := func(effects float64) take {
		return record(t, 0.8, effects, func(r *rig) { r.listen(26); r.heard = nil; r.run(12, busyPlay) })
	}
	k := listen(0.8)
	save(t, "busy-play", k)
	if lead := k.level() - listen(0).level(); lead < 4 || lead > 12 || k.peak() > 0.95*ceiling {
		t.Errorf("%.1f dB above the music, with a peak of %g", lead, k.peak())
	}
}

// game returns a function that does one 60 Hz frame of the mixer's work.
func game(cues func(frame int) []scene.Cue) func() {
	var script [360][]scene.Cue
	for frame := range script {
		script[frame] = cues(frame)
	}
	m, buffer := NewMixer(), make([]byte, chunkFrames*8)
	frame, owed := 0, 0
	return func() {
		m.SetVolumes(1, 1)
		if m.Play(script[frame%len(script)]) {
			m.Replay()
			_, _ = m.Read(buffer)
		}
		for owed += SampleRate; owed >= 60*chunkFrames; owed -= 60 * chunkFrames {
			_, _ = m.Read(buffer)
		}
		frame++
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	frame := game(uproar)
	if allocations := testing.AllocsPerRun(3, func() {
		for range 120 {
			frame()
		}
	}); allocations != 0 {
		t.Errorf("%g allocations in two seconds", allocations)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, load := range []struct {
		name string
		cues func(int) []scene.Cue
	}{{"music", func(int) []scene.Cue { return nil }}, {"busy", busyPlay}, {"uproar", uproar}} {
		b.Run(load.name, func(b *testing.B) {
			frame := game(load.cues)
			for b.Loop() {
				frame()
			}
		})
	}
}
