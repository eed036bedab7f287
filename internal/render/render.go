// Package render draws a scene with Ebitengine.
package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/scene"
	"slitherbloom/internal/view"
)

// Director makes the frames.
type Director interface {
	// Frame advances the game to now, and returns the scene to draw.
	Frame() *scene.Scene
	// Plain reports whether to leave out costly decoration.
	Plain() bool
	// Label returns the text of a snake's name tag.
	Label(view.Identity) string
}

// Lettering draws text in white with a dark edge, on a clear image of that height and at most that width.
type Lettering func(text string, maxWidth, height int) *image.RGBA

// Run draws the director's frames until the page closes or drawing fails.
func Run(director Director, lettering Lettering) error {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(&game{director}, &ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true})
}

type game struct{ director Director }

func (g *game) Update() error              { g.director.Frame(); return nil }
func (g *game) Draw(*ebiten.Image)         {}
func (g *game) Layout(_, _ int) (int, int) { return 1, 1 }
