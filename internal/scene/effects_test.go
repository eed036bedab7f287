package scene

import (
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// killingStage has a snake about to run into the side of the one in focus, to the left of its head.
func killingStage() *stage {
	s := bareStage(400)
	s.put(1, 300, Vec{-100, -120}, world.QuarterTurn)
	return s
}

func TestADeathBurstsIntoPetalsAndLeavesFlowersThatFade(t *testing.T) {
	s := killingStage()
	s.playUntilADeath(t)
	if s.count(Petal) < 20 || s.count(Flower) < 5 || len(s.Husks) != 1 {
		t.Errorf("%d petals, %d flowers and %d husks", s.count(Petal), s.count(Flower), len(s.Husks))
	}
	if s.play(0.5); len(s.Husks) != 0 {
		t.Error("the husk stays long enough to be taken for a snake")
	}
	if s.play(8); s.count(Petal)+s.count(Flower) != 0 {
		t.Error("petals or flowers are left after eight seconds")
	}
}

func TestRemainsHaveTheDeadSnakesColours(t *testing.T) {
	s := killingStage()
	s.observer.Identities[1].Skin = skin.Presets[3].Skin
	s.playUntilADeath(t)
	lights, seen := coatOf(s.observer.Identities[1].Skin).Lights, map[Colour]bool{}
	for _, p := range s.frame.View.Pellets {
		seen[s.Shed(&p)] = true
	}
	if len(seen) != 2 || !seen[lights[0]] || !seen[lights[1]] {
		t.Errorf("the remains are %v, want %v", seen, lights)
	}
}

func TestParticlesAndCuesAreBoundedInAMassacre(t *testing.T) {
	s := killingStage()
	s.playUntilADeath(t)
	for range 500 {
		s.frame.Events = append(s.frame.Events, s.frame.Events[0], view.Event{Kind: view.Ate, Life: s.frame.View.Focus.Life})
	}
	s.Update(&s.frame)
	if len(s.Particles) != MaxParticles || len(s.Morsels) != maxMorsels || len(s.Husks) != maxHusks || len(s.Cues) != maxCues {
		t.Errorf("%d particles, %d morsels, %d husks and %d cues", len(s.Particles), len(s.Morsels), len(s.Husks), len(s.Cues))
	}
}

func TestReducedMotionKeepsDecorationStill(t *testing.T) {
	s := killingStage()
	s.frame.ReducedMotion = true
	s.playUntilADeath(t)
	first, clock := s.Particles[0], s.Clock
	s.play(0.2)
	if s.Particles[0].At != first.At || s.Clock != clock || s.count(Ripple)+s.count(Flash)+len(s.Husks) > 0 {
		t.Errorf("something moves or flashes: %+v", s.Particles[0])
	}
	if s.Head() != (Vec{640, 360}) {
		t.Errorf("the camera drifts: the head is at %v", s.Head())
	}
}

func TestEatenPollenDriftsIntoTheMouth(t *testing.T) {
	s := bareStage(10)
	s.arena.World().Sow(Vec{60, 18}.point(), world.Pollen)
	distance := float32(100)
	for range 40 {
		if s.show(1.0 / 60); len(s.Morsels) > 0 {
			distance = s.Morsels[0].At.Sub(s.Camera.Subject).Len()
		}
	}
	if distance > s.Focus().Radius || len(s.Morsels) > 0 {
		t.Errorf("it was last seen %.1f units from the head, and %d are left", distance, len(s.Morsels))
	}
}

func TestAStreakGrowsWithEachPelletAndEndsAtAPause(t *testing.T) {
	s := bareStage(10)
	for _, x := range []float32{50, 90, 130, 500} {
		s.arena.World().Sow(Vec{x, 0}.point(), world.Pollen)
	}
	s.play(3)
	var streaks [4]int
	for i, c := range s.cuesOf(SoundPellet) {
		streaks[i] = c.Streak + 1
	}
	if streaks != [4]int{1, 2, 3, 1} {
		t.Errorf("the streaks were %v", streaks)
	}
}

func TestOthersSoundsFadeWithDistanceAndComeFromTheirSide(t *testing.T) {
	boostAt := func(x float32) Cue {
		s := bareStage(10)
		s.put(1, 50, Vec{x, 100}, 0)
		s.play(0.1)
		s.arena.Steer(1, world.Input{Boost: true})
		s.play(0.3)
		cues := s.cuesOf(SoundBoost)
		if len(cues) != 1 {
			t.Fatalf("one boost made %d sounds", len(cues))
		}
		return cues[0]
	}
	if left, right := boostAt(-150), boostAt(500); left.Pan >= 0 || right.Pan <= 0 || left.Gain >= 1 || right.Gain >= left.Gain {
		t.Errorf("near and left is %+v; far and right is %+v", left, right)
	}
}

func TestAKillIsHeardOnceAndNotBehindAMenu(t *testing.T) {
	for backdrop, want := range map[bool]int{false: 1, true: 0} {
		s := killingStage()
		s.frame.Backdrop = backdrop
		s.playUntilADeath(t)
		if len(s.cuesOf(SoundKill)) != want || len(s.heard) != want {
			t.Errorf("with backdrop %v, heard %+v", backdrop, s.heard)
		}
	}
}

func TestACelebrationComesWithTheNextUpdateOnly(t *testing.T) {
	s := bareStage(10)
	s.play(0.1)
	s.Celebrate(SoundNewBest)
	s.play(0.1)
	if len(s.cuesOf(SoundNewBest)) != 1 || s.count(Petal) == 0 {
		t.Errorf("heard %+v, with %d petals", s.heard, s.count(Petal))
	}
}

func TestCountsNameEveryEffectAndCue(t *testing.T) {
	if got, want := len(New().Counts()), int(effects)+int(Sounds)-1; got != want { // the countdown is not the scene's
		t.Errorf("%d names, want %d", got, want)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s := stageOf(world.DefaultRules(), botai.Normal.Roster(23))
	s.frame.Preview = Rect{Width: 300, Height: 90}
	s.play(10)
	if allocations := testing.AllocsPerRun(100, func() { s.Update(&s.frame) }); allocations > 0 {
		t.Errorf("%v allocations in a frame", allocations)
	}
}
