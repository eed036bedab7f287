package render

import (
	"slitherbloom/internal/scene"
	"slitherbloom/internal/world"
)

// The outline of a snake, in radii. Every segment hits at 0.8 of its radius, so the tail stays close to that.
const (
	headSwell   = 0.12
	neckLength  = 2.6
	tailWidth   = 0.62
	taperLength = 5

	pulseLength    = 9 // from one pulse of boost to the next
	pulsePerSecond = 3.2
)

// ownLight is the pool of light around the snake in focus.
var ownLight = rgb(0.03, 0.17, 0.15)

// link is a joint of a body, in pixels.
type link struct {
	at, forward vec // forward points to the joint before
	length      float32
	along       float32 // from the head, in radii
}

func (p *painter) drawSnakes() {
	p.tags.begin(p.tagHeight())
	for i := range p.scene.Husks {
		p.drawBody(&p.scene.Husks[i].Snake, p.arena)
		p.shine(&p.scene.Husks[i].Snake)
	}
	for i := range p.scene.Snakes {
		s := &p.scene.Snakes[i]
		p.drawBody(s, p.arena)
		p.shine(s)
		if head := p.arena.at(s.Body[0]); p.shows(head, 4*s.Radius*p.arena.scale) {
			p.drawFace(s, p.arena)
			p.drawTitles(s, head)
		}
	}
	p.drawNames()
}

// measure lists the joints of a body, leaving out the segments that are still stacked on one another.
func (b *bodies) measure(s *scene.Snake, l lens) []link {
	radius := s.Radius * l.scale
	last := link{at: l.at(s.Body[0]), forward: s.Heading}
	b.links = append(b.links[:0], last)
	for _, segment := range s.Body[1:] {
		at := l.at(segment)
		gap := last.at.Sub(at)
		if length := gap.Len(); length > radius/16 {
			last = link{at, gap.Times(1 / length), length, last.along + length/radius}
			b.links = append(b.links, last)
		}
	}
	return b.links
}

// needless reports whether a joint lies so nearly in line that its rib can be left out.
// Thin triangles are slow to fill, because pixels are shaded in blocks of four.
func needless(links []link, i int, pulsing bool) bool {
	const unseen = 0.25 // pixels
	// Every second joint is compared with its neighbours, and every fourth with theirs.
	span := i & -i
	if span > 2 || span == 2 && pulsing || i+span >= len(links) {
		return false
	}
	chord := links[i+span].at.Sub(links[i-span].at)
	return square(chord.Right().Dot(links[i].at.Sub(links[i-span].at))) < unseen*unseen*chord.Dot(chord)
}

// drawBody goes from the tail to the head, so that a snake crosses over itself.
func (p *painter) drawBody(s *scene.Snake, l lens) {
	b := &p.bodies
	links, radius := b.measure(s, l), s.Radius*l.scale
	last := len(links) - 1
	length := links[last].along
	taper := 1 / (0.01 + min(taperLength, 0.6*length))
	pulse, pulsing := p.scene.Beat(pulsePerSecond), s.Boost > 0.01
	r := rib{base: s.Coat.Base, pattern: s.Coat.Pattern, outlined: s.Own}
	for i := last; i >= 0; i-- {
		k := &links[i]
		if !p.shows(k.at, 4.5*radius) {
			b.open = false
			continue
		}
		fromTail := length - k.along
		atAnEnd := k.along < neckLength || fromTail < taperLength
		if !atAnEnd && b.open && needless(links, i, pulsing) {
			continue
		}
		r.at, r.along, r.radius, r.accent, r.glow = k.at, k.along, radius, s.Coat.Accent, 0
		if atAnEnd {
			face := 1 - scene.Smooth(k.along/neckLength)
			r.radius *= 1 + headSwell*face*(1+s.Gulp/2) - (1-tailWidth)*square(1-scene.Clamp(fromTail*taper))
			// Both ends are plain, since the markings do not go round them.
			r.accent = r.base.Toward(r.accent, scene.Clamp(2*k.along-1)*scene.Clamp(2*fromTail))
			r.glow = 0.6 * face * s.Gulp * (1 - s.Boost)
		}
		if pulsing {
			r.glow += s.Boost * (0.66 + 0.33*scene.Sin(world.Angle(int32(k.along*(1<<16/pulseLength)))-pulse))
		}
		switch {
		case i == last:
			r.forward, r.bend = k.forward, 0
			b.round(&r, -1)
			b.extend(&r)
		case i > 0:
			b.turn(&r, links[i+1].forward, k.forward, (k.length+links[i+1].length)/2)
		default:
			r.forward, r.bend = links[1].forward, 0
			b.extend(&r)
		}
		if i == 0 {
			b.round(&r, 1)
		}
	}
	b.open = false
}

// shine lets a snake light the ground that it passes over.
func (p *painter) shine(s *scene.Snake) {
	const every = 6 // segments
	light := s.Coat.Lights[0]
	if s.Focused {
		p.ground.illuminate(s.Body[0], 240+3*s.Radius, ownLight.Add(light.Times(0.06)))
	}
	if p.plain {
		return
	}
	light = light.Times((0.07 + 0.2*s.Boost) / 36)
	for i := every; i < len(s.Body); i += every {
		// By length, or segments stacked on the tail would make a bright patch.
		p.ground.spill(s.Body[i-every/2], light.Times(s.Body[i].Sub(s.Body[i-every]).Len()))
	}
}
