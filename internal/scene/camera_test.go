package scene

import (
	"testing"

	"slitherbloom/internal/world"
)

var frameRates = []float64{30, 60, 90, 120, 144, 165}

func TestEveryScreenShowsTheSameArea(t *testing.T) {
	area := func(width, height float64) float32 {
		s := bareStage(10)
		s.frame.Width, s.frame.Height = width, height
		s.play(0.1)
		return 4 * s.Camera.Reach().X * s.Camera.Reach().Y
	}
	want := area(1280, 720)
	for _, size := range [][2]float64{{320, 568}, {390, 844}, {844, 390}, {1024, 1024}, {3840, 2160}, {5120, 2880}} {
		if got := area(size[0], size[1]); !near(got/want, 1, 0.001) {
			t.Errorf("%v shows %.0f square units, and 1280×720 shows %.0f", size, got, want)
		}
	}
	if got := area(5120, 720); got > want {
		t.Errorf("a very wide window shows %.0f square units, more than %.0f", got, want)
	}
}

func TestTheGroundScrollsEvenlyAtEveryFrameRate(t *testing.T) {
	for _, rate := range frameRates {
		s := bareStage(10)
		s.play(0.5)
		for i := range 200 {
			seconds := (1 + 0.3*float64(i%3-1)) / rate // frames are never quite even
			before, head := s.Camera.Centre, s.Head()
			s.show(seconds)
			if speed := s.Camera.Centre.Sub(before).X / float32(seconds); !near(speed, 190, 1) {
				t.Fatalf("at %v Hz the camera moved at %.1f units a second in frame %d", rate, speed, i)
			}
			if moved := s.Head().Sub(head).Len(); moved > 0.01 {
				t.Fatalf("at %v Hz the head moved %.2f pixels on the screen", rate, moved)
			}
		}
	}
}

func TestTheCameraEasesAlikeAtEveryFrameRate(t *testing.T) {
	zoomAfterFalling := func(rate float64) float32 {
		s := bareStage(400)
		s.put(0, 400, Vec{3900, 0}, 0)
		s.playUntilADeath(t)
		for range int(rate) {
			s.show(1 / rate)
		}
		return s.Camera.Zoom
	}
	for _, rate := range frameRates {
		if got, want := zoomAfterFalling(rate), zoomAfterFalling(60); !near(got, want, 0.001) {
			t.Errorf("the zoom is %.3f at %v Hz and %.3f at 60", got, rate, want)
		}
	}
}

func TestBodiesAreDrawnBetweenTheirLastTwoTicks(t *testing.T) {
	s := bareStage(100)
	s.arena.Steer(0, world.Input{Heading: world.QuarterTurn})
	s.play(0.2)
	s.show(0.25 / 60)
	seen, drawn := s.frame.View.Snakes[0], s.Focus()
	for i, at := range drawn.Body {
		if want := Place(seen.Before[i]).Times(0.75).Add(Place(seen.Body[i]).Times(0.25)); at.Sub(want).Len() > 0.01 {
			t.Errorf("segment %d is at %v, want %v", i, at, want)
		}
	}
	if want := Direction(seen.HeadingBefore + (seen.Heading-seen.HeadingBefore)/4); drawn.Heading.Sub(want).Len() > 0.005 {
		t.Errorf("the heading is %v, want %v", drawn.Heading, want)
	}
	if drawn.Gaze.Y <= drawn.Heading.Y {
		t.Errorf("the gaze %v does not lead the heading %v into the turn", drawn.Gaze, drawn.Heading)
	}
}

func TestTheWindowCoversTheNextFrame(t *testing.T) {
	s := bareStage(500)
	s.arena.Steer(0, world.Input{Heading: 5000, Boost: true})
	s.play(0.1)
	for range 40 {
		window := s.Window()
		s.show(3.0 / 30) // triple speed on a slow screen
		if c := s.Camera; !window.Contains(c.Centre.Add(c.Reach()).point()) || !window.Contains(c.Centre.Sub(c.Reach()).point()) {
			t.Fatalf("the screen at %v has left the window %v", c.Centre, window)
		}
	}
}

func TestLength50000StaysPlayableOnAPhone(t *testing.T) {
	s := bareStage(50_000)
	s.frame.Width, s.frame.Height = 390, 844
	s.play(3)
	if width := 2 * s.Focus().Radius * s.Camera.Scale; width < 12 || width > 390/10 {
		t.Errorf("the snake is %.1f pixels wide", width)
	}
	if thinnest := 2 * Units(world.MinBodyRadius) * s.Camera.Scale; thinnest < 6 {
		t.Errorf("the thinnest snake is %.1f pixels wide", thinnest)
	}
	if off := s.Head().Sub(Vec{195, 422}).Len(); off > 30 {
		t.Errorf("the head is %.0f pixels from the middle", off)
	}
}

func TestTheCameraLingersWhereYouFell(t *testing.T) {
	s := bareStage(100)
	s.frame.Shake = false
	s.put(0, 100, Vec{3800, 0}, 0)
	s.playUntilADeath(t)
	fell, zoom := Place(s.frame.View.Focus.Head), s.Camera.Zoom
	for range 110 {
		before := s.Camera.Centre
		s.show(1.0 / 60)
		if jump := s.Camera.Centre.Sub(before).Len(); jump > 5 || s.Camera.Centre.Sub(fell).Len() > 100 {
			t.Fatalf("the camera moved %.1f units to %v; the snake fell at %v", jump, s.Camera.Centre, fell)
		}
	}
	if s.Camera.Zoom < 1.1*zoom {
		t.Errorf("the zoom went from %.2f to %.2f", zoom, s.Camera.Zoom)
	}
}

func TestYourDeathShakesThePictureOnlyWhereShakeIsWanted(t *testing.T) {
	for _, c := range []struct{ solo, reduced, want bool }{{true, false, true}, {false, false, false}, {true, true, false}} {
		s := bareStage(100)
		s.frame.Shake, s.frame.ReducedMotion = c.solo, c.reduced
		s.put(0, 100, Vec{3900, 0}, 0)
		s.playUntilADeath(t)
		s.play(0.1)
		if shook := s.Camera.Centre != s.Camera.steady; shook != c.want {
			t.Errorf("%+v: shook is %v", c, shook)
		}
		if s.play(0.6); s.Camera.Centre != s.Camera.steady {
			t.Errorf("%+v: it still shakes", c)
		}
	}
}

func TestTheEdgeWarnsAsYouNearIt(t *testing.T) {
	s := bareStage(10)
	s.put(0, 10, Vec{3300, 0}, 0)
	if s.play(1); s.Peril != 0 {
		t.Errorf("peril is %.2f at 510 units from the edge", s.Peril)
	}
	if s.play(2.3); s.Peril < 0.7 || s.Counts()["edge warning"] != 1 {
		t.Errorf("peril is %.2f beside the edge, after %d warnings", s.Peril, s.Counts()["edge warning"])
	}
}

func TestACutForgetsTheCameraAndTheEffects(t *testing.T) {
	s := bareStage(100)
	s.put(0, 100, Vec{3900, 0}, 0)
	s.playUntilADeath(t)
	s.Cut()
	if left := len(s.Particles) + len(s.Husks); left > 0 || s.Window().Contains(world.Point{}) {
		t.Errorf("%d effects and the window %v are left", left, s.Window())
	}
}
