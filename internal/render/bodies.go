package render

import (
	"slitherbloom/internal/scene"
)

// moon is the direction on the screen that light comes from.
var moon = xy(-0.55, -0.83)

// bodies is a batch of tubes: snakes, and the briars at the edge. Places and sizes are in pixels.
type bodies struct {
	batch
	open  bool   // the last rib is part of the tube being built
	links []link // scratch
}

// rib is one cross-section of a tube.
type rib struct {
	at, forward  vec
	radius       float32
	along        float32 // in radii, for the markings
	base, accent colour
	pattern      uint8
	glow         float32 // from 0 to 1
	outlined     bool
	// bend is the radius over that of the curve, positive to the right. A sharp one shortens
	// the inner side, or its shadow would fold over the body.
	bend float32
}

// reach is how far from the middle the shadow or the glow ends, in radii. It matches body.kage.
func (r *rib) reach() float32 { return 1.32 + 0.56*r.glow }

// extend carries the tube on to a rib, or begins one there.
func (b *bodies) extend(r *rib) { b.extendPast(r, 0, r.along) }

// extendPast is extend with the rib moved forward by some radii.
func (b *bodies) extendPast(r *rib, ahead, along float32) {
	left, right := -r.reach(), r.reach()
	switch {
	case r.bend*right > 1:
		right = 1.2 + (right-1.2)*scene.Clamp(1/r.bend-1)
	case r.bend*left > 1:
		left = -1.2 + (left+1.2)*scene.Clamp(-1/r.bend-1)
	}
	code := float32(r.pattern) + 0.25 + r.glow/2
	if r.outlined {
		code = -code
	}
	ends, first := b.add(2)
	for i, across := range [2]float32{left, right} {
		x, y := r.forward.X*ahead-r.forward.Y*across, r.forward.Y*ahead+r.forward.X*across
		v := &ends[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = r.at.X+x*r.radius, r.at.Y+y*r.radius, along, across
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r.base.R, r.base.G, r.base.B, x*moon.X+y*moon.Y
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = r.accent.R, r.accent.G, r.accent.B, code
	}
	if b.open {
		b.join(first-2, first)
	}
	b.open = true
}

// round adds a half ball in front of a rib, or behind it if way is -1, and ends the tube.
func (b *bodies) round(r *rib, way float32) {
	b.open = false
	b.extendPast(r, 0, 0)
	b.extendPast(r, way*r.reach(), -r.reach())
	b.open = false
}

// turn carries the tube round a corner, by swinging the rib from one direction to another.
func (b *bodies) turn(r *rib, from, to vec, length float32) {
	const gentle = 0.95 // the cosine of a corner that one rib can take
	r.bend = to.Dot(from.Right()) * r.radius / length
	middle := between(from, to)
	if from.Dot(to) > gentle {
		r.forward = middle
		b.extend(r)
		return
	}
	for _, r.forward = range [...]vec{from, between(from, middle), middle, between(middle, to), to} {
		b.extend(r)
	}
}

// between returns the direction halfway between two others.
func between(a, b vec) vec {
	sum := a.Add(b)
	if length := sum.Len(); length > 0.01 {
		return sum.Times(1 / length)
	}
	return a.Right()
}
