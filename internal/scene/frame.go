package scene

import (
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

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

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.Width <= 0 || r.Height <= 0 }

// Centre returns r's middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.Width/2, r.Y + r.Height/2} }
