package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch is the triangles of one draw call. It keeps its memory from frame to frame.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	shader   *ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	light    []float32 // the uniform: a slice can be changed without allocating
}

func newBatch(shader *ebiten.Shader, texture *ebiten.Image) batch {
	b := batch{shader: shader, light: []float32{1}}
	b.options.Images[0], b.options.Uniforms = texture, map[string]any{"Light": b.light}
	return b
}

// add returns n new vertices, which hold rubbish, and the index of the first.
func (b *batch) add(n int) ([]ebiten.Vertex, uint32) {
	first := len(b.vertices)
	if first+n > cap(b.vertices) {
		b.vertices = slices.Grow(b.vertices, n)
	}
	b.vertices = b.vertices[:first+n]
	return b.vertices[first:], uint32(first)
}

// join fills the space between two pairs of vertices.
func (b *batch) join(pair, next uint32) {
	b.indices = append(b.indices, pair, pair+1, next, pair+1, next+1, next)
}

// quad adds a parallelogram that reaches right and down from its centre, and reads the source within reach of middle.
func (b *batch) quad(centre, right, down, middle, reach vec, ink *ebiten.Vertex) []ebiten.Vertex {
	corners, first := b.add(4)
	for i := range corners {
		x, y := float32(i&1*2-1), float32(i&2-1)
		v := &corners[i]
		*v = *ink
		v.DstX, v.DstY = centre.X+x*right.X+y*down.X, centre.Y+x*right.Y+y*down.Y
		v.SrcX, v.SrcY = middle.X+x*reach.X, middle.Y+y*reach.Y
	}
	b.join(first, first+2)
	return corners
}

func (b *batch) flush(screen canvas, light float32) {
	if len(b.indices) > 0 {
		b.light[0] = light
		screen.DrawTrianglesShader32(b.vertices, b.indices, b.shader, &b.options)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

// premultiplied returns a vertex of that colour and opacity, with four more values for its shader.
func premultiplied(c colour, opacity, x, y, z, w float32) ebiten.Vertex {
	return ebiten.Vertex{
		ColorR: c.R * opacity, ColorG: c.G * opacity, ColorB: c.B * opacity, ColorA: opacity,
		Custom0: x, Custom1: y, Custom2: z, Custom3: w,
	}
}
