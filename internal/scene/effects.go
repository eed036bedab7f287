package scene

import (
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// effectMargin is how far outside the screen an effect is still started, since it may drift or scroll in.
const effectMargin = 160

func (s *Scene) swallow(e *view.Event) {
	at, rare := Place(e.Pellet.At), e.Pellet.Kind == world.Blossom
	if e.Focused {
		s.cueMeal(rare)
	}
	eater := s.seat(e.Seat)
	if eater.life != e.Life || !s.Camera.Sees(at, 0) {
		return
	}
	eater.gulp = Clamp(eater.gulp + 0.5)
	if len(s.Morsels) < maxMorsels {
		s.Morsels = append(s.Morsels, Morsel{Pellet: e.Pellet, At: at, eater: e.Seat})
		s.counts[effectSwallow]++
	}
	if rare {
		eater.gulp = 1
		s.counts[effectBlossom]++
		s.emit(Particle{Kind: Ripple, At: at, Size: 46, Colour: Pink, Lifetime: 0.45})
		s.shower(at, 7, 6, 190, Pink, White)
	}
}

// shower throws petals and sparks outward from one place.
func (s *Scene) shower(at Vec, count int, size, speed float32, colour, accent Colour) {
	for i := range count {
		way := Direction(Turns(float64(i)/float64(count)) + s.dice.angle()/16)
		from := at.Add(way.Times(speed / 12))
		s.emit(Particle{
			Kind: Petal, At: from, velocity: way.Times(speed * s.dice.between(0.6, 1.1)),
			Size: size * s.dice.between(0.8, 1.3), Colour: colour, Accent: accent, Lifetime: s.dice.between(0.6, 1) * (0.5 + size/10),
		})
		s.emit(Particle{
			Kind: Spark, At: from, velocity: s.dice.scatter(0.5*speed, 1.5*speed),
			Size: size, Colour: colour, Lifetime: s.dice.between(0.35, 0.8),
		})
	}
}

// burst turns a dead snake into petals and flowers, in a wave from its head to its tail.
func (s *Scene) burst(e *view.Event) {
	d := e.Death
	coat, at, radius := &s.dress(e.Seat, d.Victim.Skin).coat, Place(d.At), Units(d.Radius)
	s.shake(float32(d.Severity))
	switch {
	case e.Focused:
		s.cue(Cue{Sound: SoundDeath, Gain: 1})
	case d.ByFocus:
		s.cue(Cue{Sound: SoundKill, Gain: 1, Pan: s.pan(at)})
	case d.Body != nil:
		s.cueAt(SoundBurst, at, false)
	}
	if s.Camera.Sees(at, effectMargin) {
		s.emit(Particle{Kind: Flash, At: at, Size: 170 + 7*radius, Colour: coat.Lights[0], Lifetime: 0.9})
		s.emit(Particle{Kind: Ripple, At: at, Size: 70 + 5*radius, Colour: coat.Lights[0], Lifetime: 0.6})
		s.shower(at, 14, 6+0.45*radius, 300+8*radius, coat.Lights[0], coat.Lights[1])
	}
	s.leaveHusk(d.Body, radius, coat)
	s.strew(d.Body, radius, coat)
}

func (s *Scene) strew(body []world.Point, radius float32, coat *Coat) {
	const (
		mostPetals  = 90
		flowerEvery = 5 // segments
	)
	petalEvery, petals, flowers := 1+len(body)/mostPetals, 0, 0
	for i, segment := range body {
		at, delay := Place(segment), burnsAt(i, len(body))
		if !s.Camera.Sees(at, effectMargin) {
			continue
		}
		if i%petalEvery == 0 {
			petals++
			colour := coat.Lights[petals%3/2]
			s.emit(Particle{
				Kind: Petal, At: at.Add(s.dice.scatter(0, radius)), velocity: s.dice.scatter(50, 170+6*radius),
				Size: (6 + 0.45*radius) * s.dice.between(0.7, 1.25), Colour: colour, Accent: colour.Toward(White, 0.75),
				Age: -delay, Lifetime: s.dice.between(0.9, 1.6),
			})
		}
		if i%flowerEvery == 0 {
			side := Vec{}
			if link := at.Sub(Place(body[max(i, 1)-1])); link.Len() > 1 {
				side = link.Right().Times(float32(flowers%2*2-1) / link.Len())
			}
			flowers++
			s.emit(Particle{
				Kind: Flower, At: at.Add(side.Times((radius + 14) * s.dice.between(0.8, 1.5))),
				Size: (14 + 0.9*radius) * s.dice.between(0.7, 1.2), Colour: coat.Lights[0], Accent: coat.Lights[1],
				Age: -2*delay - s.dice.between(0, 0.25), Lifetime: s.dice.between(4.5, 6.5),
			})
		}
	}
	s.counts[effectPetals] += min(1, petals)
	s.counts[effectFlowers] += min(1, flowers)
}

func (s *Scene) hatch(at Vec, coat *Coat) {
	s.counts[effectHatch]++
	s.emit(Particle{Kind: Ripple, At: at, Size: 70, Colour: coat.Lights[0], Lifetime: 0.7})
}

// sparkle sheds light from the sides of a boosting snake, at a rate that does not depend on the frame's length.
func (s *Scene) sparkle(snake *Snake, memory *seat) {
	if s.Frame.ReducedMotion {
		return
	}
	for memory.sparks += s.seconds * (18 + float32(len(snake.Body))/4); memory.sparks >= 1; memory.sparks-- {
		at := snake.Body[int(s.dice.angle())%len(snake.Body)]
		// Half of the room is kept for deaths, which matter more.
		if way := s.dice.scatter(1, 1); len(s.Particles) < MaxParticles/2 && s.Camera.Scale > 0 && s.Camera.Sees(at, 0) {
			s.emit(Particle{
				Kind: Spark, At: at.Add(way.Times(snake.Radius)), velocity: way.Times(s.dice.between(30, 90)),
				Size: 4 + snake.Radius/6, Colour: memory.coat.Lights[0], Lifetime: s.dice.between(0.25, 0.5),
			})
		}
	}
}

// adorn starts the celebrations that were asked for.
func (s *Scene) adorn() {
	for sound, asked := range s.occasions {
		if !asked {
			continue
		}
		s.occasions[sound] = false
		s.cue(Cue{Sound: Sound(sound), Gain: 1})
		s.counts[effectCelebration]++
		at, petals := s.Camera.Subject, 16
		if Sound(sound) == SoundNewBest {
			petals = 28
			s.emit(Particle{Kind: Ripple, At: at, Size: 270, Colour: Pink, Age: -0.05, Lifetime: 0.9})
		}
		s.emit(Particle{Kind: Ripple, At: at, Size: 150, Colour: Gold, Lifetime: 0.8})
		s.emit(Particle{Kind: Flash, At: at, Size: 260, Colour: Gold.Times(0.6), Lifetime: 1})
		s.shower(at, petals, 10, 560, Gold, White)
	}
}
