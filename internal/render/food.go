package render

import (
	"slitherbloom/internal/scene"
	"slitherbloom/internal/world"
)

const (
	sproutSeconds = 0.6
	wiltSeconds   = 5
	// widestFood is how far from its place any pellet may be drawn, in units.
	widestFood = 30
)

// Pollen is mostly gold, so that remains stand out in their snake's colours.
var pollenColours = [8]colour{
	rgb(1, 0.8, 0.22), rgb(1, 0.86, 0.32), rgb(1, 0.68, 0.18), rgb(0.82, 0.95, 0.28),
	rgb(1, 0.78, 0.26), rgb(1, 0.52, 0.26), rgb(0.3, 0.92, 0.88), rgb(0.72, 0.56, 1),
}

var wilted = rgb(0.5, 0.36, 0.2)

// pantry is what every pellet of a frame shares.
type pantry struct {
	bob, twinkle, spin world.Angle
	now, lifetime      float32 // in seconds; now is since the view's tick
	tick               world.Tick
}

func (p *painter) drawFood() {
	s, v := p.scene, p.scene.Frame.View
	shared := pantry{s.Beat(0.31), s.Beat(0.53), s.Beat(0.06), s.Since(v.Tick), float32(v.WiltAfter) / float32(world.Second), v.Tick}
	margin := widestFood * p.arena.scale
	for i := range v.Pellets {
		pellet := &v.Pellets[i]
		if at := p.arena.at(scene.Place(pellet.At)); p.shows(at, margin) {
			p.drawPellet(pellet, at, p.arena.scale, &shared)
		}
	}
	for i := range s.Morsels {
		m := &s.Morsels[i]
		p.drawPellet(&m.Pellet, p.arena.at(m.At), p.arena.scale*(1-0.6*square(m.Progress)), &shared)
	}
}

func (p *painter) drawPellet(pellet *world.Pellet, at vec, scale float32, shared *pantry) {
	// Each pellet's size, colour and rhythm come from its number, so nothing is stored for it.
	hash := pellet.ID * 0x9E3779B1
	phase, size := world.Angle(hash>>8), float32(hash>>24&31)*(1.0/31)
	sway, twinkle := scene.Sin(shared.bob+phase), scene.Sin(shared.twinkle+3*phase)
	at.X += 1.6 * scale * twinkle
	at.Y += 2.2 * scale * sway
	age := float32(shared.tick-pellet.Born)*(1/float32(world.Second)) + shared.now

	if pellet.Kind == world.Remains || pellet.Kind == world.Trail {
		p.drawShed(pellet, at, scale*(0.85+0.3*size), twinkle, age, shared.lifetime-age)
		return
	}
	if age < sproutSeconds && pellet.Born > 0 {
		scale *= 0.01 + scene.Smooth(age/sproutSeconds)
	}
	if pellet.Kind == world.Blossom {
		p.drawBlossom(pellet, at, scale, shared.spin+phase, twinkle)
		return
	}
	core := scale * (2.5 + 1.3*size)
	if p.plain {
		p.food.glow(at, core, 1.3*core+1, pollenColours[hash>>29], 1, 0.8)
		return
	}
	p.food.glow(at, core, 3.1*core, pollenColours[hash>>29], 1, 0.72+0.22*twinkle)
}

func (p *painter) drawBlossom(pellet *world.Pellet, at vec, scale float32, spin world.Angle, twinkle float32) {
	p.plants.stamp(shapeBlossom, at, scene.Direction(spin), scale*(20+1.2*twinkle), scene.Pink, scene.Gold, 1)
	if p.plain {
		return
	}
	p.ground.spill(scene.Place(pellet.At), scene.Pink.Times(0.2))
	if twinkle > 0 {
		p.air.stamp(shapeGlint, at.Add(moon.Times(9*scale)), xy(1, 0), 13*scale*twinkle, scene.White, scene.White, 1)
	}
}

// drawShed draws remains and trails, which brown and shrink in their last seconds.
func (p *painter) drawShed(pellet *world.Pellet, at vec, scale, twinkle, age, left float32) {
	fresh := scene.Clamp(left / wiltSeconds)
	c := wilted.Toward(p.scene.Shed(pellet), fresh)
	core, spill := 3.1*scale, float32(0.015)
	if pellet.Kind == world.Remains {
		core, spill = 5.6*scale, 0.03
	}
	core *= (0.3 + 0.7*scene.Smooth(4*age)) * (0.55 + 0.45*fresh)
	reach := 2.5 * core
	if p.plain {
		reach = 1.3*core + 1
	} else {
		p.ground.spill(scene.Place(pellet.At), c.Times(spill*fresh))
	}
	p.food.glow(at, core, reach, c.Times(0.8), scene.Clamp(2*left), (0.8+0.15*twinkle)*fresh)
}
