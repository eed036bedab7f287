package render

import (
	"embed"
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/scene"
)

type (
	vec    = scene.Vec
	colour = scene.Colour
)

func xy(x, y float32) vec { return vec{X: x, Y: y} }

func rgb(r, g, b float32) colour { return colour{R: r, G: g, B: b} }

// night is the darkest paint, for pupils and panels.
var night = rgb(0.015, 0.04, 0.07)

// canvas is the part of ebiten.FinalScreen that is drawn on.
type canvas interface {
	Bounds() image.Rectangle
	DrawTrianglesShader32([]ebiten.Vertex, []uint32, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

// lens takes places to pixels of the screen.
type lens struct {
	scale  float32
	origin vec
}

func (l lens) at(v vec) vec { return vec{X: v.X*l.scale + l.origin.X, Y: v.Y*l.scale + l.origin.Y} }

// painter turns a scene into six batches of triangles, each of which is one draw call.
type painter struct {
	director Director

	// From the bottom up.
	ground ground
	plants sprites // flowers, blossoms, tongues and thorns
	food   dots
	bodies bodies
	lights dots    // eyes, sparks, the minimap and the stick
	air    sprites // petals, crowns, names and markers

	tags  tags
	names []name // placed, and not yet drawn

	// Of the frame being drawn.
	scene *scene.Scene
	plain bool
	size  vec  // in pixels
	arena lens // from units
	page  lens // from CSS pixels
}

//go:embed kage/*.kage
var kage embed.FS

func newPainter(director Director, lettering Lettering) (*painter, error) {
	var failed error
	compile := func(name string) *ebiten.Shader {
		source, _ := kage.ReadFile("kage/" + name + ".kage") // a missing file fails to compile
		shader, err := ebiten.NewShader(source)
		if err != nil {
			failed = errors.Join(failed, fmt.Errorf("compiling the %s shader: %w", name, err))
		}
		return shader
	}
	dot, sprite, atlas := compile("dot"), compile("sprite"), bakeAtlas()
	p := &painter{
		director: director,
		ground:   newGround(compile("ground"), compile("turf")),
		plants:   sprites{newBatch(sprite, atlas)},
		food:     dots{newBatch(dot, nil)},
		bodies:   bodies{batch: newBatch(compile("body"), bakeMarkings())},
		lights:   dots{newBatch(dot, nil)},
		air:      sprites{newBatch(sprite, atlas)},
		tags:     tags{lettering: lettering, atlas: atlas, known: map[string]*tag{}},
	}
	return p, failed
}

func (p *painter) paint(screen canvas, s *scene.Scene) {
	if s == nil || s.Frame.View == nil {
		return
	}
	p.focus(screen.Bounds().Size(), s)
	p.layGround()
	p.drawEdge()
	p.drawParticles()
	p.drawFood()
	p.drawSnakes()
	p.drawMinimap()
	p.drawControls()
	p.finishGround()
	p.ground.flush(screen, 1)
	p.flush(screen, s.Light)

	if !s.Frame.Preview.Empty() {
		p.drawPreview(screen)
	}
}

func (p *painter) focus(size image.Point, s *scene.Scene) {
	p.scene, p.plain, p.size = s, p.director.Plain(), xy(float32(size.X), float32(size.Y))
	p.page = lens{scale: p.size.X / float32(s.Frame.Width)}
	scale := p.page.scale * s.Camera.Scale
	p.arena = lens{scale, p.size.Times(0.5).Sub(s.Camera.Centre.Times(scale))}
}

func (p *painter) flush(screen canvas, light float32) {
	p.plants.flush(screen, light)
	p.food.flush(screen, light)
	p.bodies.flush(screen, light)
	p.lights.flush(screen, light)
	p.air.flush(screen, light)
}

// shows reports whether a pixel is within margin pixels of the screen.
func (p *painter) shows(at vec, margin float32) bool {
	return at.X > -margin && at.Y > -margin && at.X < p.size.X+margin && at.Y < p.size.Y+margin
}

// newTexture returns an image that is alone on its texture, so that shaders find it at the origin.
func newTexture(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}
