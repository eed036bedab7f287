// Package scene turns views into what is drawn and heard: camera, interpolation, particles and sound cues.
package scene

import (
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// longestFrame keeps a stall from skipping the effects that it interrupted.
const longestFrame = 0.1

// Scene is the picture's state from frame to frame. Its fields are for reading, and valid until the next Update.
type Scene struct {
	// Cues are the sounds that the last Update began.
	Cues []Cue

	Frame  Frame // as last given
	Camera Camera
	// Clock drives all motion that is only decoration, in seconds. With reduced motion it stands still.
	Clock float64
	// Light is the arena's brightness, from 0 to 1.
	Light float32
	// Peril rises from 0 to 1 as the snake in focus nears the edge.
	Peril float32

	Snakes    []Snake // the one in focus is last
	Model     Snake   // for the skin preview, in CSS pixels
	Husks     []Husk
	Morsels   []Morsel
	Particles []Particle

	seats     []seat
	focusLife uint32  // 0 after a cut
	seconds   float32 // of this frame
	dim, dawn float32
	streak    streak
	occasions [Sounds]bool
	counts    [effects + effect(Sounds)]int
	dice      dice
}

// New returns an empty scene.
func New() *Scene {
	return &Scene{
		Cues:      make([]Cue, 0, maxCues),
		Husks:     make([]Husk, 0, maxHusks),
		Morsels:   make([]Morsel, 0, maxMorsels),
		Particles: make([]Particle, 0, MaxParticles),
		Clock:     1,
		dice:      1,
	}
}

// Cut forgets the camera and the effects, for a new session or a jump in time.
func (s *Scene) Cut() {
	s.Camera, s.focusLife, s.Peril, s.streak, s.occasions = Camera{}, 0, 0, streak{}, [Sounds]bool{}
	s.Husks, s.Morsels, s.Particles = s.Husks[:0], s.Morsels[:0], s.Particles[:0]
	clear(s.seats)
}

// Window returns the part of the arena that the next frame may show.
func (s *Scene) Window() world.Box { return s.Camera.window() }

// Update moves the scene on to a frame.
func (s *Scene) Update(f *Frame) {
	s.Frame, s.Cues = *f, s.Cues[:0]
	if f.View == nil || f.Width <= 0 || f.Height <= 0 {
		s.Frame.View = nil
		return
	}
	s.seconds = float32(min(f.Seconds, longestFrame))
	if !f.ReducedMotion {
		s.Clock += float64(s.seconds)
	}
	s.pose()
	s.film()
	s.warn()
	s.age()
	s.burnHusks()
	for i := range f.Events {
		s.witness(&f.Events[i])
	}
	s.adorn()
	s.swimModel()
}

// Head returns where the snake in focus has its head on the screen, which is what a cursor steers from.
// It does not shake, or a still cursor would steer.
func (s *Scene) Head() Vec {
	c := &s.Camera
	return c.Subject.Sub(c.steady).Times(c.Scale).Add(c.screen.Times(0.5))
}

// Celebrate marks a milestone or a new best around the snake in focus. Its cue comes with the next Update.
func (s *Scene) Celebrate(sound Sound) { s.occasions[sound] = true }

// Focus returns the snake that the camera follows, or nil if it is dead.
func (s *Scene) Focus() *Snake {
	if last := len(s.Snakes) - 1; last >= 0 && s.Snakes[last].Focused {
		return &s.Snakes[last]
	}
	return nil
}

// Beat returns the phase of a decoration that repeats so many times a second.
func (s *Scene) Beat(perSecond float64) world.Angle { return Turns(s.Clock * perSecond) }

// Since returns the seconds of play from a tick to the moment in the picture.
func (s *Scene) Since(tick world.Tick) float32 {
	return (float32(s.Frame.View.Tick-1-tick) + float32(s.Frame.Blend)) * (1 / float32(world.Second))
}

func (s *Scene) witness(e *view.Event) {
	switch e.Kind {
	case view.Ate:
		s.swallow(e)
	case view.Died:
		s.burst(e)
	}
}
