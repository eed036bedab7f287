package render

import (
	"slitherbloom/internal/scene"
)

func (p *painter) drawParticles() {
	for i := range p.scene.Particles {
		q := &p.scene.Particles[i]
		at, size := p.arena.at(q.At), q.Size*p.arena.scale
		if q.Age < 0 || !p.shows(at, 2*size) {
			continue
		}
		left := 1 - q.Age/q.Lifetime
		switch q.Kind {
		case scene.Spark:
			if !p.plain {
				p.lights.glow(at, 0.3*size*left, size*(0.4+0.9*left), q.Colour, scene.Clamp(2*left), 1.1)
			}
		case scene.Petal:
			p.drawPetal(q, at, size, left)
		case scene.Ripple:
			p.lights.ring(at, size*(1-left*left*left), (p.arena.scale+size/130)*left, 4*p.arena.scale+size/12, q.Colour, left*left, 0.6)
		case scene.Flower:
			p.drawFlower(q, at, size, left)
		case scene.Flash:
			p.ground.illuminate(q.At, q.Size, q.Colour.Times(2*left*left))
		}
	}
}

func (p *painter) drawPetal(q *scene.Particle, at vec, size, left float32) {
	angle, width := q.Angle, float32(1)
	if !p.scene.Frame.ReducedMotion {
		spin := float64(q.Angle%16) - 7.5
		angle += scene.Turns(spin / 9 * float64(1-left*left))
		width = 0.72 + 0.28*scene.Sin(5*q.Angle+scene.Turns(2.2*float64(q.Age))) // it tumbles
	}
	p.air.stretch(shapePetal, at, scene.Direction(angle), size*(0.6+0.4*scene.Clamp(3*left)), width, q.Colour, q.Accent, scene.Smooth(3*left))
}

// drawFlower keeps its flower darker than a blossom, and without a glow, because it cannot be eaten.
func (p *painter) drawFlower(q *scene.Particle, at vec, size, left float32) {
	const openingSeconds = 0.8
	which, closed := shapeDaisy+shape(q.Angle&1), 1-scene.Clamp(q.Age/openingSeconds)
	angle, opacity := q.Angle, scene.Smooth(left/0.4)*(1-closed*closed)
	if !p.scene.Frame.ReducedMotion {
		closed *= closed
		size *= (1 - closed*(2.6*(1-q.Age/openingSeconds)-1.6)) * (0.8 + 0.2*opacity) // overshoots, and settles
		angle -= scene.Turns(float64(closed) / 5)
	}
	p.plants.stamp(which, at, scene.Direction(angle), size, q.Colour.Times(0.92), q.Accent.Times(0.92), opacity)
}
