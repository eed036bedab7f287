package render

import (
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/scene"
	"slitherbloom/internal/world"
)

const (
	tileUnits   = 1024 // the turf repeats after this distance
	largestTile = 2048 // texels: a size that all of WebGL 2 supports
)

// turf is a tile of plants, stored as their heights: red for open ground, green for meadows,
// and blue for the meadows' flowers. The taller of two leaves wins, so they need no sorting.
type turf struct {
	shader *ebiten.Shader
	tile   *ebiten.Image
}

// bakedFor returns a tile with about one texel to a pixel. Small changes of scale keep the tile, because baking drops a frame.
func (t *turf) bakedFor(pixelsPerUnit float32) *ebiten.Image {
	size := max(256, min(largestTile, int(0.9*tileUnits*pixelsPerUnit)))
	if t.tile != nil {
		if ratio := float32(t.tile.Bounds().Dx()) / float32(size); ratio > 0.75 && ratio < 1.45 {
			return t.tile
		}
		t.tile.Deallocate()
	}
	t.tile = newTexture(size, size)
	g := garden{batch: newBatch(t.shader, nil), tile: t.tile, scale: float32(size) / tileUnits, dice: rand.New(rand.NewPCG(7, 11))}
	g.options.Blend = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendOperationRGB: ebiten.BlendOperationMax,
	}
	g.grow()
	g.flush(t.tile, 1)
	return t.tile
}

// garden bakes a tile.
type garden struct {
	batch
	tile  *ebiten.Image
	scale float32
	dice  *rand.Rand
}

// frond is the form of one leaf.
type frond struct {
	length, width     float32 // in units
	bend, round, vein float32
}

// The layers that a plant can grow in.
var (
	openLayer   = rgb(1, 0, 0)
	meadowLayer = rgb(0, 1, 0)
	flowerLayer = rgb(0, 0, 1)
)

func (g *garden) grow() {
	g.soil()
	g.sow(30, openLayer.Times(0.35), g.moss)
	g.sow(6, openLayer.Times(0.35), g.rosette)
	g.sow(15, openLayer.Times(0.41), g.tuft)
	g.sow(8, openLayer.Times(0.43), g.clovers)
	g.sow(5, openLayer.Times(0.42), g.fallenLeaf)

	g.sow(17, meadowLayer.Times(0.48), g.tuft)
	g.sow(9, meadowLayer.Times(0.54), g.clovers)
	g.sow(6, meadowLayer.Times(0.57), g.rosette)
	g.sow(5, meadowLayer.Times(0.6), g.fern)
	g.sow(6, flowerLayer.Times(0.5), g.speedwell)
}

// sow plants one of a kind at a random place in each square of a grid, which spreads them evenly but not in rows.
func (g *garden) sow(side int, heights colour, plant func(at vec, heights colour)) {
	for i := range side * side {
		at := xy(float32(i%side)+g.between(0, 1), float32(i/side)+g.between(0, 1))
		plant(at.Times(tileUnits/float32(side)), heights.Times(g.between(0.86, 1.1)))
	}
}

func (g *garden) between(low, high float32) float32 { return low + (high-low)*g.dice.Float32() }

func (g *garden) angle() world.Angle { return world.Angle(g.dice.Uint32()) }

func (g *garden) near(at vec, reach float32) vec {
	return at.Add(scene.Direction(g.angle()).Times(g.between(0.3, 1) * reach))
}

// soil is a gently uneven floor that meets itself at the tile's edges.
func (g *garden) soil() {
	const side = 16
	var heights [side][side]float32
	for i := range side * side {
		heights[i/side][i%side] = g.between(0.215, 0.265)
	}
	nodes, _ := g.add((side + 1) * (side + 1))
	for i := range nodes {
		x, y := i%(side+1), i/(side+1)
		nodes[i] = premultiplied(openLayer.Times(heights[y%side][x%side]), 1, 0, 0, 0, 1)
		nodes[i].DstX, nodes[i].DstY = float32(x)*tileUnits/side*g.scale, float32(y)*tileUnits/side*g.scale
		if x > 0 && y > 0 {
			g.join(uint32(i-side-2), uint32(i-1))
		}
	}
}

// leaf grows from a root, rising toward its tip. One that crosses the tile's edge is drawn on the other side too.
func (g *garden) leaf(root vec, angle world.Angle, f frond, heights colour) {
	const (
		rootHeight = 0.68
		// Drawing in parts keeps the engine's buffers, which never shrink, as small as a frame needs.
		mostVertices = 8192
	)
	along := scene.Direction(angle).Times(f.length / 2)
	breadth := f.width/2 + abs(f.bend)*f.length/2 + 1/g.scale
	ink := premultiplied(heights, 1, f.bend*f.length/breadth, f.round, f.vein, f.width/2/breadth)
	centre, across := root.Add(along), scene.Direction(angle+world.QuarterTurn).Times(breadth)
	reach := f.length/2 + breadth
	for y := centre.Y - tileUnits*floor((centre.Y+reach)/tileUnits); y < tileUnits+reach; y += tileUnits {
		for x := centre.X - tileUnits*floor((centre.X+reach)/tileUnits); x < tileUnits+reach; x += tileUnits {
			corners := g.quad(xy(x, y).Times(g.scale), along.Times(g.scale), across.Times(g.scale), vec{}, xy(1, 1), &ink)
			for _, v := range [2]*ebiten.Vertex{&corners[0], &corners[2]} {
				v.ColorR, v.ColorG, v.ColorB = v.ColorR*rootHeight, v.ColorG*rootHeight, v.ColorB*rootHeight
			}
		}
	}
	if len(g.vertices) > mostVertices {
		g.flush(g.tile, 1)
	}
}
