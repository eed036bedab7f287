package scene

import (
	"slices"

	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const (
	boostRate    = 9
	gazeRate     = 14
	tagRate      = 9
	crownRate    = 5
	gulpSeconds  = 0.3
	hatchSeconds = 0.35

	blinkEvery, blinkSeconds = 3.7, 0.17
	flickEvery, flickSeconds = 2.9, 0.45
)

// Snake is a snake as it is drawn in this frame.
type Snake struct {
	view.Identity
	Coat    Coat
	Body    []Vec // head first
	Radius  float32
	Heading Vec // of length 1
	Gaze    Vec // of length 1 at most
	Age     float32
	// TagSide is 1 for a name below the head and -1 for one above it, clear of the body. It fades in between.
	TagSide float32

	// Each of these runs from 0 to 1.
	Boost, Crown, Gulp, Blink, Tongue float32

	Focused bool
	Own     bool // it needs marking as the player's
}

// seat is what the scene remembers of a seat's snake between frames.
type seat struct {
	life     uint32
	seen     world.Tick
	skin     skin.Skin
	coat     Coat
	dressed  bool
	boosting bool
	climbing bool

	boost, crown, gulp, sparks, tagSide float32
	gaze, mouth                         Vec
}

func (s *Scene) seat(at world.Seat) *seat {
	if missing := int(at) + 1 - len(s.seats); missing > 0 {
		s.seats = append(s.seats, make([]seat, missing)...)
	}
	return &s.seats[at]
}

func (s *Scene) dress(at world.Seat, worn skin.Skin) *seat {
	memory := s.seat(at)
	if !memory.dressed || memory.skin != worn {
		memory.skin, memory.coat, memory.dressed = worn, coatOf(worn), true
	}
	return memory
}

// Shed returns the colour of a pellet that a snake dropped.
func (s *Scene) Shed(p *world.Pellet) Colour {
	if p.From < 0 || int(p.From) >= len(s.seats) || !s.seats[p.From].dressed {
		return Gold
	}
	const accentEvery = 4
	lights := &s.seats[p.From].coat.Lights
	if p.ID%accentEvery == 0 {
		return lights[1]
	}
	return lights[0]
}

// pose places every snake in sight between its last two ticks.
func (s *Scene) pose() {
	v := s.Frame.View
	for i := range v.Top {
		s.dress(v.Top[i].Seat, v.Top[i].Skin)
	}
	s.Snakes = slices.Grow(s.Snakes[:0], len(v.Snakes))[:len(v.Snakes)]
	others := 0
	for i := range v.Snakes {
		seen, place := &v.Snakes[i], others
		focused := seen.Seat == v.Focus.Seat && v.Focus.Alive
		if focused {
			place = len(s.Snakes) - 1
		} else {
			others++
		}
		snake := &s.Snakes[place]
		snake.Focused, snake.Own = focused, focused && v.Focus.Own && !s.Frame.Backdrop
		s.interpolate(snake, seen)
		s.animate(snake, seen)
	}
}

func (s *Scene) interpolate(snake *Snake, seen *view.Snake) {
	blend := float32(s.Frame.Blend)
	snake.Body = slices.Grow(snake.Body[:0], max(len(seen.Body), world.MaxSegments))[:len(seen.Body)]
	for i, now := range seen.Body {
		snake.Body[i] = Place(seen.Before[i]).Toward(Place(now), blend)
	}
	turned := float32(seen.HeadingBefore.To(seen.Heading)) * blend
	snake.Heading = Direction(seen.HeadingBefore + world.Angle(int32(turned)))
	snake.Age = s.Since(seen.Born)
	snake.Identity, snake.Radius = seen.Identity, Units(seen.Radius)
	if seen.Born > 0 { // the first snakes are there from the start, which may be held for a countdown
		snake.Radius *= 0.5 + 0.5*Smooth(snake.Age/hatchSeconds)
	}
}

func (s *Scene) animate(snake *Snake, seen *view.Snake) {
	memory, tick := s.dress(seen.Seat, seen.Skin), s.Frame.View.Tick
	if memory.life != seen.Life || tick-memory.seen > world.Second {
		memory.boosting, memory.boost, memory.crown = seen.Boosting, oneIf(seen.Boosting), oneIf(seen.Leader)
		memory.gaze, memory.tagSide = snake.Heading, 0
		if memory.life != seen.Life && snake.Age < hatchSeconds && (seen.Born > 0 || snake.Own) {
			s.hatch(snake.Body[0], &memory.coat)
		}
	}
	if seen.Boosting && !memory.boosting {
		s.counts[effectBoost]++
		s.cueAt(SoundBoost, snake.Body[0], snake.Focused)
	}
	if seen.Leader && memory.crown == 0 || seen.Leader && memory.life != seen.Life {
		s.counts[effectCrown]++
	}
	memory.life, memory.seen, memory.boosting = seen.Life, tick, seen.Boosting
	ease(&memory.boost, oneIf(seen.Boosting), boostRate, s.seconds)
	memory.crown = Clamp(memory.crown + (2*oneIf(seen.Leader)-1)*crownRate*s.seconds)
	memory.gulp = Clamp(memory.gulp - s.seconds/gulpSeconds)
	// The two thresholds differ, so that a weaving snake's name stays put.
	memory.climbing = snake.Heading.Y < -0.5 || memory.climbing && snake.Heading.Y < 0.2
	ease(&memory.tagSide, 1-2*oneIf(memory.climbing), tagRate, s.seconds)
	memory.gaze = memory.gaze.Toward(Direction(seen.Aim), easing(gazeRate, s.seconds))
	memory.mouth = snake.Body[0].Add(snake.Heading.Times(snake.Radius / 2))

	snake.Coat, snake.Gaze, snake.TagSide = memory.coat, memory.gaze, memory.tagSide
	snake.Boost, snake.Crown, snake.Gulp = memory.boost, memory.crown, memory.gulp
	s.fidget(snake, seen.Life)
	if seen.Boosting {
		s.sparkle(snake, memory)
	}
}

// fidget blinks and flicks the tongue, at moments that differ from snake to snake.
func (s *Scene) fidget(snake *Snake, life uint32) {
	snake.Blink, snake.Tongue = 0, 0
	if !s.Frame.ReducedMotion {
		moment := s.Clock + float64(life%97)*0.61
		snake.Blink = nowAndThen(moment, blinkEvery, blinkSeconds)
		snake.Tongue = nowAndThen(moment, flickEvery, flickSeconds)
	}
}

// nowAndThen rises from 0 to 1 and falls back, once in every period.
func nowAndThen(moment, period, lasting float64) float32 {
	within := float64(Turns(moment/period)) / (1 << 16) * period
	return Sin(Turns(min(within/lasting, 1) / 2))
}

// swimModel poses the snake of the skin preview, which swims on the spot.
func (s *Scene) swimModel() {
	const (
		segments   = 44
		wavelength = 13.0 // in radii
	)
	place, m := s.Frame.Preview, &s.Model
	m.Body = m.Body[:0]
	if place.Empty() {
		return
	}
	m.Coat, m.Radius = coatOf(s.Frame.PreviewSkin), min(place.Height/6.4, place.Width/19)
	span, sway := min(place.Width-5.5*m.Radius, 22*m.Radius), 0.9*m.Radius
	for i := range segments {
		along := float32(i) / (segments - 1)
		wave := Sin(s.Beat(0.55) - Turns(float64(along*span/m.Radius/wavelength)))
		m.Body = append(m.Body, place.Centre().Add(Vec{span*(0.5-along) - m.Radius/2, wave * sway * (0.5 + 0.5*Smooth(3*along))}))
	}
	neck := m.Body[0].Sub(m.Body[1])
	m.Heading, m.Gaze = neck.Times(1/neck.Len()), Vec{0.85, 0.45 * Sin(s.Beat(0.2))}
	s.fidget(m, 0)
}
