// Package scene turns views into what is drawn and heard: camera, interpolation, particles and sound cues.
package scene

import (
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Vec is a position on the screen in CSS pixels, or in the arena in units.
type Vec struct{ X, Y float32 }

// Rect is a place on the screen, in CSS pixels. An empty one hides what it places.
type Rect struct{ X, Y, Width, Height float32 }

// Stick is the touch control, in CSS pixels.
type Stick struct {
	Shown      bool
	Base, Knob Vec
	Radius     float32
}

// Frame is all that a scene is told, once for each picture.
type Frame struct {
	View    *view.View
	Events  []view.Event // since the last frame
	Blend   float64      // how far the picture is from the tick before View to View, from 0 to 1
	Seconds float64      // since the last frame, on a clock that hit-stop does not freeze

	Width, Height float64 // of the screen, in CSS pixels

	Shake         bool // solo play only
	ReducedMotion bool
	Backdrop      bool    // the arena is behind a menu: no names, markers or cues
	Dim           float32 // how much to darken the arena, from 0 to 1; the scene eases to it

	Aim         world.Angle // where the person steers
	ShowAim     bool        // there is no cursor to show it
	Stick       Stick
	Minimap     Rect
	Preview     Rect // where to show PreviewSkin on a swimming snake, undimmed
	PreviewSkin skin.Skin
}

// Scene is the picture's state from frame to frame.
type Scene struct {
	// Cues are the sounds that the last Update began.
	Cues []Cue
}

// New returns an empty scene.
func New() *Scene { return &Scene{} }

// Cut forgets the camera and the effects, for a new session or a jump in time.
func (s *Scene) Cut() {}

// Window returns the part of the arena that the next frame may show.
func (s *Scene) Window() world.Box { return world.Box{} }

// Update moves the scene on to a frame.
func (s *Scene) Update(f *Frame) {}

// Head returns where the snake in focus has its head on the screen, which is what a cursor steers from.
func (s *Scene) Head() Vec { return Vec{} }

// Celebrate marks a milestone or a new best around the snake in focus. Its cue comes with the next Update.
func (s *Scene) Celebrate(sound Sound) {}
