package render

import "slitherbloom/internal/scene"

// drawControls draws the touch stick, and the arrow that stands in for a cursor.
func (p *painter) drawControls() {
	f, pixel := &p.scene.Frame, p.page.scale
	if stick := f.Stick; stick.Shown {
		base, knob, radius := p.page.at(stick.Base), p.page.at(stick.Knob), stick.Radius*pixel
		p.lights.disc(base, radius, night, 0.28)
		p.lights.ring(base, radius, 0.8*pixel, 5*pixel, scene.White, 0.35, 0.3)
		p.lights.disc(knob, 0.42*radius, scene.White, 0.3)
		p.lights.ring(knob, 0.42*radius, pixel, 6*pixel, scene.White, 0.7, 0.4)
	}
	if s := p.scene.Focus(); s != nil && f.ShowAim {
		aim := scene.Direction(f.Aim)
		at := p.arena.at(s.Body[0].Add(aim.Times(2*s.Radius + 52)))
		p.air.stamp(shapeArrow, at, aim, 4*pixel+7*p.arena.scale, scene.White, night, 0.8)
	}
}

// drawPreview shows the model snake on a pool of darkness, which hides the arena behind it.
func (p *painter) drawPreview(screen canvas) {
	place, model := p.scene.Frame.Preview, &p.scene.Model
	radius := min(place.Width, place.Height) / 2
	end := xy(place.Width/2-radius, 0)
	p.food.pill(p.page.at(place.Centre().Sub(end)), p.page.at(place.Centre().Add(end)), radius*p.page.scale, night, 0.75)
	p.flush(screen, 1)
	p.drawBody(model, p.page)
	p.drawFace(model, p.page)
	p.flush(screen, 1)
}
