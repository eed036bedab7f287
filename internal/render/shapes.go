package render

import (
	"math"

	"slitherbloom/internal/scene"
)

type shape int

const (
	shapeBlossom shape = iota
	shapeDaisy
	shapeLily
	shapePetal
	shapeGlint
	shapeCrown
	shapeThorn
	shapeLeaf
	shapeTongue
	shapeArrow
	shapePin
)

// texel is one place on a shape.
type texel struct {
	depth float32 // inside its edge
	blend float32 // from the second colour to the first
	glow  float32 // in the first colour, outside its edge
	tone  float32 // from black at -1 to white at 1
}

// shapes lie within 1 of zero, point along +X, and are mirrored in Y: each is asked only about Y > 0.
var shapes = [...]struct {
	at    func(vec) texel
	girth float32 // how far it reaches in Y, to keep its quad tight
}{
	shapeBlossom: {blossom, 1},
	shapeDaisy:   {daisy, 1},
	shapeLily:    {lily, 1},
	shapePetal:   {petal, 0.72},
	shapeGlint:   {glint, 1},
	shapeCrown:   {crown, 1},
	shapeThorn:   {thorn, 0.6},
	shapeLeaf:    {leaf, 0.6},
	shapeTongue:  {tongue, 0.45},
	shapeArrow:   {arrow, 1},
	shapePin:     {pin, 0.72},
}

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

func square(x float32) float32 { return x * x }

// wedge turns p into the first of n equal sectors, and mirrors it there, so that one petal makes a flower.
func wedge(p vec, n int, turned float64) vec {
	best := xy(-2, 0)
	for i := range n {
		if axis := scene.Direction(scene.Turns((float64(i) + turned) / float64(n))); p.Dot(axis) > best.X {
			best = xy(p.Dot(axis), abs(p.Dot(axis.Right())))
		}
	}
	return best
}

// inDisc returns how far p is inside a circle.
func inDisc(p vec, x, y, radius float32) float32 { return radius - p.Sub(xy(x, y)).Len() }

// inLens returns how far p is inside a pointed leaf that lies on the X axis.
func inLens(p vec, from, to, width float32) float32 {
	radius := (square((to-from)/2) + width*width) / (2 * width)
	return inDisc(p, (from+to)/2, width-radius, radius)
}

// fromLine returns p's distance from the line between a and b.
func fromLine(p, a, b vec) float32 {
	line := b.Sub(a)
	return p.Sub(a.Toward(b, scene.Clamp(p.Sub(a).Dot(line)/line.Dot(line)))).Len()
}

// inOutline returns how far p is inside an outline that starts and ends on the X axis.
func inOutline(p vec, corners ...vec) float32 {
	nearest, sign := float32(2), float32(-1)
	for i, b := range corners[1:] {
		a := corners[i]
		nearest = min(nearest, fromLine(p, a, b))
		if a.X > p.X != (b.X > p.X) && p.Y < a.Y+(b.Y-a.Y)*(p.X-a.X)/(b.X-a.X) {
			sign = -sign
		}
	}
	return sign * nearest
}

// rim is 1 at the edge of a shape, and 0 at that depth.
func rim(depth, width float32) float32 { return 1 - scene.Smooth(depth/width) }

func blossom(p vec) texel {
	q, r := wedge(p, 5, 0), p.Len()
	depth := max(min(inDisc(q, 0.41, -0.03, 0.265), -inDisc(q, 0.72, 0, 0.1)), 0.3-r)
	heart, seam := rim(r-0.11, 0.07), rim(q.X*0.588-q.Y*0.809, 0.07)
	tone := 0.85*scene.Smooth((r-0.2)/0.42) - 0.6*seam*scene.Smooth(r/0.3)
	return texel{depth, 1 - heart, 1.5 * square(scene.Clamp(1.6*(1-r))) / 2, tone*(1-heart) + 0.4*rim(r, 0.12)}
}

func daisy(p vec) texel {
	r := p.Len()
	front, back := inLens(wedge(p, 7, 0), 0.08, 0.95, 0.17), inLens(wedge(p, 7, 0.5), 0.08, 0.84, 0.16)
	heart := rim(r-0.17, 0.06)
	tone := 0.75*r - 0.45 - 0.45*rim(front+0.02, 0.06)
	return texel{max(front, back, 0.25-r), 1 - heart, 0, tone*(1-heart) + heart*(0.4-2*r)}
}

func lily(p vec) texel {
	q, r := wedge(p, 3, 0), p.Len()
	front, back := inLens(q, -0.05, 0.96, 0.27), inLens(wedge(p, 3, 0.5), -0.05, 0.9, 0.25)
	tone := 0.5*r - 0.2 - 0.45*rim(front+0.02, 0.07) - 0.15*rim(q.Y, 0.06) + 0.9*rim(r-0.05, 0.1)
	return texel{max(front, back), scene.Smooth((r - 0.15) / 0.4), 0, tone}
}

func petal(p vec) texel {
	depth := max(inDisc(p, 0.3, 0, 0.6), min(inLens(p, -0.94, 1.54, 0.6), 0.3-p.X))
	return texel{min(depth, -inDisc(p, 1.05, 0, 0.3)), scene.Smooth((0.95 - p.X) / 1.3), 0, -0.25 * rim(p.X+0.9, 0.9)}
}

func glint(p vec) texel {
	x := abs(p.X)
	ray := func(along, across float32) float32 { return scene.Clamp(1-along) * rim(across, 0.16*(1.05-along)) }
	return texel{depth: -1, glow: ray(x, p.Y) + ray(p.Y, x)}
}

func crown(p vec) texel {
	body := inOutline(p, xy(0.56, 0), xy(0, 0.27), xy(0.34, 0.62), xy(-0.5, 0.48), xy(-0.5, 0)) + 0.1
	depth := max(body, inDisc(p, 0.62, 0, 0.21), inDisc(p, 0.38, 0.64, 0.19))
	jewel := scene.Smooth(inDisc(p, -0.16, 0, 0.17) / 0.07)
	tone := 0.15 + 0.5*p.X - 0.25*rim(abs(p.X+0.34), 0.07)*(1-jewel) - 0.85*rim(depth-0.02, 0.08)
	return texel{depth, 1 - jewel, 0.45 * square(scene.Clamp(1+depth/0.3)) * scene.Clamp(6*(1-p.Len())), tone}
}

func thorn(p vec) texel {
	toTip := (0.92 - p.X) / 1.8
	depth := min(toTip*(0.3+0.26*toTip*toTip)-p.Y, p.X+0.9)
	return texel{0.9 * depth, scene.Smooth((p.X + 0.9) / 1.2), 0, 0.7*scene.Smooth(p.X/0.9) - 0.25*rim(depth, 0.12)*toTip}
}

func leaf(p vec) texel {
	teeth := p.X*4 - p.Y*3
	depth := inLens(p, -0.92, 0.92, 0.46) + 0.07*(teeth-floor(teeth)-0.5)
	return texel{depth, max(rim(depth, 0.14), 0.6*rim(p.Y, 0.07)), 0, 0.3*p.X - 0.1}
}

func tongue(p vec) texel {
	fork := xy(0.4, 0)
	return texel{max(0.12-fromLine(p, xy(-0.8, 0), fork), 0.09-fromLine(p, fork, xy(0.84, 0.26))), 1, 0, 0}
}

func arrow(p vec) texel {
	return edged(inOutline(p, xy(0.66, 0), xy(-0.56, 0.6), xy(-0.24, 0)) + 0.24)
}

func pin(p vec) texel {
	drop := max(inDisc(p, -0.3, 0, 0.62), inOutline(p, xy(0.84, 0), xy(0, 0.44), xy(-0.8, 0))+0.09)
	return edged(min(drop, 0.1-inDisc(p, -0.3, 0, 0.22)))
}

// edged is a flat shape with a border of the second colour.
func edged(depth float32) texel { return texel{depth, scene.Smooth((depth - 0.07) / 0.09), 0, 0} }
