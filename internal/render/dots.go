package render

import (
	"slitherbloom/internal/scene"
	"slitherbloom/internal/world"
)

// dots is a batch of discs, rings and points of light. Places and sizes are in pixels.
type dots struct{ batch }

// glow adds a bright core with a halo that ends at reach. There are a thousand of these
// in a meadow, so each is one triangle, cut where the halo is too faint to see.
func (d *dots) glow(at vec, core, reach float32, c colour, opacity, halo float32) {
	const (
		inner = 0.76
		side  = inner * 1.7320508
	)
	corners, first := d.add(3)
	r, g, b, width := c.R*opacity, c.G*opacity, c.B*opacity, core/reach
	sharpness := reach / (0.8 + 0.25*core) // light has a soft edge
	for i := range corners {
		v := &corners[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r, g, b, opacity
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = width, sharpness, halo, 0
	}
	top, left, right := &corners[0], &corners[1], &corners[2]
	top.DstX, top.DstY, top.SrcX, top.SrcY = at.X, at.Y-2*inner*reach, 0, -2*inner
	left.DstX, left.DstY, left.SrcX, left.SrcY = at.X-side*reach, at.Y+inner*reach, -side, inner
	right.DstX, right.DstY, right.SrcX, right.SrcY = at.X+side*reach, at.Y+inner*reach, side, inner
	d.indices = append(d.indices, first, first+1, first+2)
}

func (d *dots) disc(at vec, radius float32, c colour, opacity float32) {
	d.oval(at, xy(1, 0), radius, 1, c, opacity)
}

// oval adds a disc that is squashed along a direction, to that share of its width.
func (d *dots) oval(at, along vec, radius, share float32, c colour, opacity float32) {
	reach := radius + 1
	ink := premultiplied(c, opacity, radius/reach, reach, 0, 0)
	d.quad(at, along.Times(reach*share), along.Right().Times(reach), vec{}, xy(1, 1), &ink)
}

// ring adds a line of that half width round a circle, with a halo that ends reach from it.
// Only the band is covered: the hole would cost as much to fill as a disc.
func (d *dots) ring(at vec, radius, half, reach float32, c colour, opacity, halo float32) {
	const (
		sides   = 16
		bulging = 1.02 // takes the middle of each side out to the circle
	)
	reach = max(reach, half+1)
	ink := premultiplied(c, opacity, half/reach, reach, halo, radius/reach)
	edges := [2]float32{max(0, radius-reach), (radius + reach) * bulging}
	corners, first := d.add(2 * sides)
	for i := range corners {
		offset := scene.Direction(world.Angle(i / 2 * (1 << 16 / sides))).Times(edges[i%2])
		v := &corners[i]
		*v = ink
		v.DstX, v.DstY, v.SrcX, v.SrcY = at.X+offset.X, at.Y+offset.Y, offset.X/reach, offset.Y/reach
	}
	for i := range uint32(sides) {
		d.join(first+2*i, first+2*((i+1)%sides))
	}
}

// pill adds a bar with round ends, whose middle line runs from left to right.
func (d *dots) pill(left, right vec, radius float32, c colour, opacity float32) {
	reach := radius + 1
	ink := premultiplied(c, opacity, radius/reach, reach, 0, 0)
	end, down := xy(reach/2, 0), xy(0, reach)
	d.quad(left.Sub(end), end, down, xy(-0.5, 0), xy(0.5, 1), &ink)
	d.quad(left.Toward(right, 0.5), right.Sub(left).Times(0.5), down, vec{}, xy(0, 1), &ink)
	d.quad(right.Add(end), end, down, xy(0.5, 0), xy(0.5, 1), &ink)
}
