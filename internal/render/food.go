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
	grown := float32(1)
	if age < sproutSeconds && pellet.Born > 0 {
		grown = 0.01 + scene.Smooth(age/sproutSeconds)
		scale *= grown
	}
	if pellet.Kind == world.Blossom {
		p.drawBlossom(pellet, at, scale, shared.spin+phase, twinkle)
		return
	}
	core, c := scale*(2.8+1.6*size*size), pollenColour(pollenHue(pellet.At)+world.Angle(hash>>4)/4)
	if p.plain {
		p.food.glow(at, core, 1.3*core+1, c, 1, 0.8)
		return
	}
	if pellet.ID%4 == 0 { // a sample is enough to tint the ground where pollen is thick
		p.ground.spill(scene.Place(pellet.At), c.Times(0.07*grown))
	}
	p.food.glow(at, core, 3.1*core, c, 1, 0.74+0.16*twinkle)
}

func (p *painter) drawBlossom(pellet *world.Pellet, at vec, scale float32, spin world.Angle, twinkle float32) {
	p.plants.stamp(shapeBlossom, at, scene.Direction(spin), scale*(23+1.4*twinkle), scene.Pink, scene.Gold, 1)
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
	core, spill := 3.8*scale, float32(0.015)
	if pellet.Kind == world.Remains {
		core, spill = 6.8*scale, 0.035
	}
	core *= (0.3 + 0.7*scene.Smooth(4*age)) * (0.55 + 0.45*fresh)
	// Remains lie in heaps, where halos overlap many times over: one in three is enough to make the heap glow.
	reach := 1.3*core + 1
	if !p.plain {
		if pellet.Kind == world.Trail || pellet.ID%3 == 0 {
			reach = 2.6 * core
		}
		p.ground.spill(scene.Place(pellet.At), c.Times(spill*fresh))
	}
	p.food.glow(at, core, reach, c, scene.Clamp(2*left), (0.76+0.1*twinkle)*fresh)
}
