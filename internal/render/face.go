package render

import "slitherbloom/internal/scene"

var (
	tongueColour = rgb(1, 0.3, 0.42)
	eyeWhite     = rgb(0.98, 0.99, 1)
)

func (p *painter) drawFace(s *scene.Snake, l lens) {
	head, radius := l.at(s.Body[0]), s.Radius*l.scale
	if s.Tongue > 0.05 {
		at := head.Add(s.Heading.Times(radius * (0.4 + 1.3*s.Tongue)))
		p.plants.stamp(shapeTongue, at, s.Heading, 0.8*radius, tongueColour, tongueColour, 1)
	}
	// The young have larger eyes, which also keeps them readable on a phone.
	eye := radius * (0.43 + 0.11*scene.Clamp((20-s.Radius)/12))
	open := (1 - s.Blink) * (1 - 0.28*s.Boost)
	for _, side := range [2]float32{-1, 1} {
		outward := s.Heading.Right().Times(side)
		at := head.Add(s.Heading.Times(0.26 * radius)).Add(outward.Times(0.57 * radius))
		p.lights.disc(at, 1.16*eye, s.Coat.Base.Toward(night, 0.62-0.3*s.Blink), 1)
		if open < 0.2 {
			p.lights.oval(at, s.Heading, eye, 0.2, night, 1)
			continue
		}
		// In boost the lids slant, for a look of intent.
		lid := between(s.Heading, s.Heading.Add(outward.Times(1.1*s.Boost)))
		p.lights.oval(at, lid, eye, open, eyeWhite, 1)
		pupil := at.Add(s.Gaze.Times(0.36 * eye * open))
		p.lights.oval(pupil, lid, 0.61*eye, min(1, 1.2*open), night, 1)
		p.lights.disc(pupil.Add(moon.Times(0.27*eye*open)), 0.19*eye, scene.White, open)
	}
}

// drawTitles puts the crown and the player's marker above a head, and a name beside it.
func (p *painter) drawTitles(s *scene.Snake, head vec) {
	if p.scene.Frame.Backdrop {
		return
	}
	up, radius := xy(0, -1), s.Radius*p.arena.scale
	height := 1.2 * radius
	if s.Crown > 0 {
		size := (0.55*radius + 9*p.page.scale) * scene.Smooth(s.Crown)
		tilt := between(up, xy(-0.4*s.Heading.X+0.1*scene.Sin(p.scene.Beat(0.7)), -1))
		p.air.stamp(shapeCrown, head.Add(up.Times(height+0.5*size)), tilt, size, scene.Gold, rgb(0.95, 0.15, 0.35), 1)
		height += 1.4 * size
	}
	if !s.Own {
		away := 1.3*radius + 0.55*float32(p.tags.height)
		if s.TagSide < 0 {
			away = 1.2*radius - height - away
		}
		p.placeName(s, head.Add(xy(0, away)))
		return
	}
	// The marker helps to find a new snake; after that, the outline is enough.
	const markedSeconds = 3
	if shown := scene.Smooth(markedSeconds - s.Age); shown > 0 {
		size := 12 * p.page.scale
		height += size * (1.4 + 0.3*scene.Sin(p.scene.Beat(1.6)))
		p.air.stamp(shapePin, head.Add(up.Times(height)), up.Times(-1), size, scene.White, night, shown)
	}
}
