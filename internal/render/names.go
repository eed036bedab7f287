package render

import "slitherbloom/internal/scene"

// name is a tag at its place on the screen.
type name struct {
	source       vec // the tag's middle, on the atlas
	centre, half vec
	paint        colour
	opacity      float32
	person       bool
}

// tagHeight is in pixels. Tags grow with a large window, but not with the zoom, so they are always drawn pixel for pixel.
func (p *painter) tagHeight() int {
	camera := &p.scene.Camera
	return max(8, min(tallestTag, int(p.page.scale*max(15, 6+12*camera.Scale/camera.Zoom)+0.3)))
}

// placeName centres a snake's name on the whole pixel nearest to a point.
func (p *painter) placeName(s *scene.Snake, at vec) {
	text := p.director.Label(s.Identity)
	if text == "" {
		return
	}
	t := p.tags.find(text)
	if t == nil {
		return
	}
	half := xy(float32(t.place.Dx()), float32(t.place.Dy())).Times(0.5)
	centre := xy(floor(at.X-half.X+0.5), floor(at.Y-half.Y+0.5)).Add(half)
	paint, opacity := s.Coat.Lights[0].Toward(scene.White, 0.8), float32(0.85)
	if !s.Bot {
		paint, opacity = scene.White, 1
	}
	p.names = append(p.names, name{
		source: xy(float32(t.place.Min.X), float32(t.place.Min.Y)).Add(half), centre: centre, half: half,
		paint: paint, opacity: opacity * abs(s.TagSide) * p.clearOfMinimap(centre), person: !s.Bot,
	})
}

// drawNames fades one of any two names that meet, so that the other can be read. A bot's gives way to a person's.
func (p *painter) drawNames() {
	for i := range p.names {
		n := &p.names[i]
		opacity := n.opacity
		for k := range p.names {
			if other := &p.names[k]; other.person && !n.person || other.person == n.person && k < i {
				opacity *= 1 - n.covered(other)
			}
		}
		ink := premultiplied(n.paint, opacity, 0, 0, 0, 1)
		p.air.quad(n.centre, xy(n.half.X, 0), xy(0, n.half.Y), n.source, n.half, &ink)
	}
	p.names = p.names[:0]
}

// covered rises from 0 where two names touch to 1 where they overlap by half their height, if the other is in full view.
func (n *name) covered(by *name) float32 {
	reach, apart := n.half.Add(by.half), n.centre.Sub(by.centre)
	overlap := min(reach.X-abs(apart.X), reach.Y-abs(apart.Y))
	if overlap <= 0 {
		return 0
	}
	return scene.Clamp(overlap/n.half.Y) * scene.Clamp(2*by.opacity)
}
