package render

import "slitherbloom/internal/scene"

var (
	mapMeadow = rgb(0.2, 0.62, 0.4)
	mapPerson = rgb(0.4, 0.9, 1)
)

// mostBlips keeps a huge arena's minimap from filling with dots. People and the leader are always shown.
const mostBlips = 120

// minimap returns the map's centre and radius, in pixels.
func (p *painter) minimap() (centre vec, radius float32) {
	place := p.scene.Frame.Minimap
	return p.page.at(place.Centre()), p.page.scale * min(place.Width, place.Height) / 2
}

// clearOfMinimap is 0 for a pixel on the minimap, and 1 for one well away from it.
func (p *painter) clearOfMinimap(at vec) float32 {
	centre, radius := p.minimap()
	if radius <= 0 {
		return 1
	}
	return scene.Clamp(2 * (at.Sub(centre).Len()/radius - 1))
}

func (p *painter) drawMinimap() {
	s, v := p.scene, p.scene.Frame.View
	if s.Frame.Minimap.Empty() {
		return
	}
	centre, radius := p.minimap()
	dot := max(p.page.scale, radius/64) // the size of the marks
	radius -= 3 * dot
	chart := lens{radius / scene.Units(v.Radius), centre}
	p.lights.disc(centre, radius, night, 0.8)
	for _, meadow := range v.Meadows[:min(len(v.Meadows), mostBlips)] {
		p.lights.disc(chart.at(scene.Place(meadow)), scene.Units(v.MeadowRadius)*chart.scale, mapMeadow, 0.32)
	}
	p.lights.ring(centre, radius, 0.6*dot, 4*dot, p.edgeColour(), 0.6+0.4*p.alarm(), 0.4)

	every := 1 + len(v.Blips)/mostBlips
	for _, blip := range v.Blips {
		at, size := chart.at(scene.Place(blip.At)), dot*(0.5+scene.Units(blip.Radius)/14)
		switch {
		case blip.Seat == v.Focus.Seat:
		case len(v.Top) > 0 && blip.Seat == v.Top[0].Seat:
			p.air.stamp(shapeCrown, at, xy(0, -1), 7.5*dot, scene.Gold, scene.Gold, 1)
		case blip.Person:
			p.lights.disc(at, 3.2*dot, mapPerson, 1)
			p.lights.disc(at, 1.7*dot, night, 1)
		case int(blip.Seat)%every == 0:
			p.lights.glow(at, size, 1.3*size+1, rgb(0.7, 0.82, 0.86), 0.75, 0)
		}
	}
	heading := scene.Direction(v.Focus.Heading)
	p.air.stamp(shapeArrow, chart.at(s.Camera.Subject), heading, 6.5*dot, scene.White, night, 1)
}
