package scene

import (
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// stage plays an arena through a scene, as the game's loop does.
type stage struct {
	*Scene
	arena    *match.Arena
	observer view.Observer
	frame    Frame
	heard    []Cue
}

func stageOf(rules world.Rules, drivers []botai.Kind) *stage {
	rules.Seats = int32(len(drivers))
	s := &stage{Scene: New(), arena: match.NewArena(rules, 1, drivers), frame: Frame{Width: 1280, Height: 720, Shake: true}}
	s.observer = view.Observer{Identities: match.Identities(drivers, 1, view.Identity{}), Own: true}
	return s
}

// bareStage has no food, and two snakes that go straight on: the one in focus at the centre, and another far away.
func bareStage(length int) *stage {
	rules := world.DefaultRules()
	rules.Food = 0
	s := stageOf(rules, []botai.Kind{match.Person, match.Person})
	s.put(0, length, Vec{}, 0)
	s.put(1, 10, Vec{-2000, 2000}, 0)
	return s
}

func (s *stage) put(seat world.Seat, length int, head Vec, heading world.Angle) {
	tail := head.Sub(Direction(heading).Times(3500))
	s.arena.World().Stage(seat, world.Length(length)*world.LengthUnit, heading, head.point(), tail.point())
	s.arena.Steer(seat, world.Input{Heading: heading})
}

func (s *stage) show(seconds float64) {
	w, f := s.arena.World(), &s.frame
	f.Events, f.Seconds = f.Events[:0], seconds
	for f.Blend += seconds * float64(world.Second); f.Blend >= 1; f.Blend-- {
		s.observer.Remember(w)
		f.Events = append(f.Events, s.observer.Witness(w, s.arena.Step())...)
	}
	f.View = s.observer.Look(w, s.Window())
	s.Update(f)
	s.heard = append(s.heard, s.Cues...)
}

func (s *stage) play(seconds float64) {
	for range int(seconds * 60) {
		s.show(1.0 / 60)
	}
}

func (s *stage) playUntilADeath(t *testing.T) {
	t.Helper()
	for range 600 {
		s.show(1.0 / 60)
		for _, e := range s.frame.Events {
			if e.Kind == view.Died {
				return
			}
		}
	}
	t.Fatal("nobody died")
}

func (s *stage) cuesOf(sound Sound) (cues []Cue) {
	for _, c := range s.heard {
		if c.Sound == sound {
			cues = append(cues, c)
		}
	}
	return cues
}

func near(got, want, within float32) bool { return got >= want-within && got <= want+within }
