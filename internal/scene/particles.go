package scene

import "slitherbloom/internal/world"

// The most that can be in the air at once. More are not started.
const (
	MaxParticles = 500
	maxFlowers   = 48 // they are large and last, so they cost the most to fill
	maxMorsels   = 256
)

// ParticleKind says how a particle is drawn.
type ParticleKind uint8

// The kinds of particle.
const (
	Spark  ParticleKind = iota // a point of light that shrinks
	Petal                      // tumbles and fades
	Ripple                     // a ring that widens to Size
	Flower                     // opens on the ground, and fades
	Flash                      // lights the ground as far as Size
)

// Particle is one piece of an effect.
type Particle struct {
	Kind           ParticleKind
	At             Vec
	Size           float32 // a radius, in units
	Angle          world.Angle
	Colour, Accent Colour
	Age, Lifetime  float32 // in seconds; it is hidden while Age is negative

	velocity Vec
}

// Morsel is a pellet on its way into a mouth.
type Morsel struct {
	Pellet   world.Pellet
	At       Vec
	Progress float32 // from 0 to 1

	eater world.Seat
}

func (s *Scene) emit(p Particle) {
	if len(s.Particles) == MaxParticles || p.Kind == Flower && s.count(Flower) == maxFlowers {
		return
	}
	if s.Frame.ReducedMotion {
		if p.Kind == Ripple || p.Kind == Flash {
			return
		}
		p.velocity = Vec{}
	}
	p.Angle = s.dice.angle()
	s.Particles = append(s.Particles, p)
}

func (s *Scene) count(kind ParticleKind) (n int) {
	for i := range s.Particles {
		if s.Particles[i].Kind == kind {
			n++
		}
	}
	return n
}

// age moves all that is in the air, and drops what is over. It keeps their order, which is the order of drawing.
func (s *Scene) age() {
	const drag, morselSeconds = 3.2, 0.2
	slowing := easing(drag, s.seconds)
	particles := s.Particles[:0]
	for i := range s.Particles {
		p := &s.Particles[i]
		if p.Age += s.seconds; p.Age > 0 {
			p.At = p.At.Add(p.velocity.Times(slowing / drag))
			p.velocity = p.velocity.Times(1 - slowing)
		}
		if p.Age < p.Lifetime {
			particles = append(particles, *p)
		}
	}
	s.Particles = particles

	morsels := s.Morsels[:0]
	for _, m := range s.Morsels {
		if m.Progress += s.seconds / morselSeconds; m.Progress < 1 {
			m.At = Place(m.Pellet.At).Toward(s.seat(m.eater).mouth, Smooth(m.Progress))
			morsels = append(morsels, m)
		}
	}
	s.Morsels = morsels
}

// dice are the effects' own random numbers (xorshift), so that drawing never touches the world's.
type dice uint32

func (d *dice) angle() world.Angle {
	*d ^= *d << 13
	*d ^= *d >> 17
	*d ^= *d << 5
	return world.Angle(*d >> 8)
}

func (d *dice) between(low, high float32) float32 {
	return low + (high-low)*float32(d.angle())/(1<<16)
}

// scatter returns a vector in any direction, with a length in that range.
func (d *dice) scatter(low, high float32) Vec {
	return Direction(d.angle()).Times(d.between(low, high))
}
