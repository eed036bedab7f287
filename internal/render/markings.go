package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/scene"
	"slitherbloom/internal/skin"
)

// These match body.kage.
const (
	texelsPerRadius = 48
	markingSpread   = 0.5 // the range of depths that a texel holds, in radii
)

// bakeMarkings stores one period of every pattern, one below another: its depth in red, and the relief of scales in green.
func bakeMarkings() *ebiten.Image {
	const (
		width, height = int(skin.Period * texelsPerRadius), 2 * texelsPerRadius
		scaleWidth    = skin.Period / 3
	)
	pixels := make([]byte, 4*width*height*len(skin.Patterns))
	for i := range width * height {
		along := (float64(i%width)+0.5)/texelsPerRadius - skin.Period/2
		across := (float64(i/width)+0.5)/texelsPerRadius - 1
		out := float32(skin.Scale(along, across, scaleWidth) / (scaleWidth / 2))
		relief := level(0.3 + 0.4*scene.Smooth(out/0.85) - 0.3*scene.Smooth((out-0.8)/0.2))
		for row := range skin.Patterns {
			texel := pixels[4*(row*width*height+i):]
			texel[0], texel[1] = level(0.5+float32(skin.Patterns[row].Depth(along, across))/markingSpread), relief
		}
	}
	texture := newTexture(width, height*len(skin.Patterns))
	texture.WritePixels(pixels)
	return texture
}
