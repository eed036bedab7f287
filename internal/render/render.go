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
	// Label returns the text of a snake's name tag. It is asked for every head in sight, on every frame.
	Label(view.Identity) string
}

// Lettering draws text in white with a dark edge, on a clear image of that height and at most that width.
type Lettering func(text string, maxWidth, height int) *image.RGBA

// Run draws the director's frames until the page closes or drawing fails.
func Run(director Director, lettering Lettering) error {
	p, err := newPainter(director, lettering)
	if err != nil {
		return err
	}
	reserveStacks()
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(&game{painter: p}, &ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true})
}

// game draws straight onto the final screen, which saves copying every pixel from the engine's offscreen.
type game struct {
	painter *painter
	scene   *scene.Scene
	pixel   [4]byte
}

func (g *game) Update() error {
	g.scene = g.painter.director.Frame()
	return nil
}

func (g *game) Layout(_, _ int) (int, int) { return 1, 1 }

// Draw touches the offscreen, because the engine stops presenting frames while that is unchanged.
// A single pixel is only noted in memory, whereas Clear would cost a draw call.
func (g *game) Draw(offscreen *ebiten.Image) { offscreen.WritePixels(g.pixel[:]) }

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.painter.paint(screen, g.scene)
}
