package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/scene"
)

// The atlas has the shapes at its top, and name tags below them.
const (
	atlasWidth, atlasHeight = 1024, 1280

	cellSize    = 128
	cellsInRow  = atlasWidth / cellSize
	shapesDepth = (len(shapes) + cellsInRow - 1) / cellsInRow * cellSize

	// A shape's depth is stored across this many texels, which keeps its edge smooth down to a radius of 3 pixels.
	depthTexels = 24
)

// sprites is a batch of shapes from the atlas. Places and sizes are in pixels.
type sprites struct{ batch }

// stamp adds a shape whose +X points along a direction of length 1.
func (s *sprites) stamp(which shape, at, along vec, radius float32, first, second colour, opacity float32) {
	s.stretch(which, at, along, radius, 1, first, second, opacity)
}

// stretch is stamp with the shape's Y scaled by width, which mirrors it if negative.
func (s *sprites) stretch(which shape, at, along vec, radius, width float32, first, second colour, opacity float32) {
	const half = cellSize / 2
	sharpness := 1 + depthTexels*radius/half*0.85
	ink := premultiplied(first, opacity, second.R*opacity, second.G*opacity, second.B*opacity, sharpness)
	corner, girth := which.corner(), shapes[which].girth
	middle := xy(float32(corner.X+half), float32(corner.Y+half))
	s.quad(at, along.Times(radius), along.Right().Times(radius*width*girth), middle, xy(half-1, (half-1)*girth), &ink)
}

func (which shape) corner() image.Point {
	return image.Pt(int(which)%cellsInRow, int(which)/cellsInRow).Mul(cellSize)
}

// bakeAtlas stores each shape as its distance from its edge, so that one fetch gives a smooth edge at any size.
func bakeAtlas() *ebiten.Image {
	const half = cellSize / 2
	pixels := image.NewRGBA(image.Rect(0, 0, atlasWidth, shapesDepth))
	for which, s := range shapes {
		corner := shape(which).corner()
		for y := range int(half*s.girth) + 1 {
			for x := range cellSize {
				t := s.at(xy((float32(x)+0.5)/half-1, (float32(y)+0.5)/half))
				texel := []byte{level(0.5 + t.depth*half/depthTexels), level(t.blend), level(t.glow), level(0.5 + t.tone/2)}
				copy(pixels.Pix[pixels.PixOffset(corner.X+x, corner.Y+half+min(y, half-1)):], texel)
				copy(pixels.Pix[pixels.PixOffset(corner.X+x, corner.Y+half-1-min(y, half-1)):], texel)
			}
		}
	}
	atlas := newTexture(atlasWidth, atlasHeight)
	write(atlas, pixels.Rect, pixels.Pix)
	return atlas
}

func write(texture *ebiten.Image, place image.Rectangle, pixels []byte) {
	texture.SubImage(place).(*ebiten.Image).WritePixels(pixels)
}

func level(x float32) byte { return byte(scene.Clamp(x)*255 + 0.5) }
