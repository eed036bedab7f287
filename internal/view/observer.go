package view

import (
	"slices"

	"slitherbloom/internal/world"
)

// Observer makes the views and events of one seat. It reuses its memory, and never changes the world.
type Observer struct {
	Identities []Identity // by seat
	Seat       world.Seat // in focus
	Own        bool

	view   View
	events []Event
	poses  []pose // by seat
	nearby []world.Seat
}

// pose is where a snake was before the last step.
type pose struct {
	life    uint32
	tick    world.Tick
	heading world.Angle
	body    []world.Point
}

func (o *Observer) sight(w *world.World) world.Box {
	focus := &w.Snakes()[o.Seat]
	return world.Around(focus.Head(), FarthestSight(max(world.MinBodyRadius, focus.Radius)))
}

// Remember notes where the snakes in sight are. Call it before each step that may be drawn.
func (o *Observer) Remember(w *world.World) {
	if len(o.poses) < len(w.Snakes()) {
		o.poses = make([]pose, len(w.Snakes()))
	}
	o.nearby = w.AppendNear(o.nearby[:0], o.sight(w), world.NoSeat)
	for _, seat := range o.nearby {
		s, p := &w.Snakes()[seat], &o.poses[seat]
		*p = pose{s.Life, w.Tick(), s.Heading, append(p.body[:0], s.Body()...)}
	}
}

// Witness returns what the seat learns of a step's events. They are valid until the next call.
func (o *Observer) Witness(w *world.World, happened []world.Event) []Event {
	o.events = o.events[:0]
	sight := o.sight(w)
	for _, e := range happened {
		seen := Event{Seat: e.Seat, Life: w.Snakes()[e.Seat].Life, Focused: e.Seat == o.Seat}
		switch {
		case e.Kind == world.Ate && sight.Contains(e.Pellet.At):
			seen.Kind, seen.Pellet = Ate, e.Pellet
		case e.Kind == world.Died:
			seen.Kind, seen.Death = Died, o.death(w, e, happened, sight)
		default:
			continue
		}
		o.events = append(o.events, seen)
	}
	return o.events
}

func (o *Observer) death(w *world.World, e world.Event, happened []world.Event, sight world.Box) *Death {
	victim := &w.Snakes()[e.Seat]
	d := &Death{
		Victim: o.standing(w, e.Seat), Cause: e.Cause, At: victim.Head(), Radius: victim.Radius,
		KillerSeat: e.Killer, ByFocus: e.Killer == o.Seat,
	}
	for _, other := range happened { // those who died with it were ahead of it until now
		if s := &w.Snakes()[other.Seat]; other.Kind == world.Died && ahead(s.Length, s.Life, victim) {
			d.Victim.Rank++
		}
	}
	if e.Killer != world.NoSeat {
		d.Killer = o.Identities[e.Killer]
	}
	if enters(victim, sight) {
		d.Body = slices.Clone(victim.Body())
	}
	d.Severity = Severity(d, &w.Snakes()[o.Seat], e.Seat == o.Seat)
	return d
}

// Look returns the part of the world that is in window and within the seat's sight.
func (o *Observer) Look(w *world.World, window world.Box) *View {
	v, rules, s := &o.view, w.Rules(), &w.Snakes()[o.Seat]
	v.Tick, v.Radius, v.WiltAfter = w.Tick(), rules.Radius, rules.WiltAfter
	v.Meadows, v.MeadowRadius = w.Meadows(), rules.MeadowRadius
	v.Focus = Focus{
		Standing: o.standing(w, o.Seat), Own: o.Own, Alive: s.Alive, Head: s.Head(), Heading: s.Heading,
		Radius: s.Radius, Peak: s.Peak, Kills: int(s.Kills), Born: s.Born, CanBoost: s.Length > rules.BoostMinimum,
	}
	o.rank(w)

	// A window that has lost the snake, as at the start or after a jump, gets all that can be seen.
	box := o.sight(w)
	if window.Contains(s.Head()) {
		box.Min.X, box.Min.Y = max(box.Min.X, window.Min.X), max(box.Min.Y, window.Min.Y)
		box.Max.X, box.Max.Y = min(box.Max.X, window.Max.X), min(box.Max.Y, window.Max.Y)
	}
	v.Pellets = w.AppendPellets(v.Pellets[:0], box)
	v.Snakes = v.Snakes[:0]
	box = box.Padded(world.MaxBodyRadius)
	o.nearby = w.AppendNear(o.nearby[:0], box, world.NoSeat)
	for _, seat := range o.nearby {
		if enters(&w.Snakes()[seat], box) {
			v.Snakes = append(v.Snakes, o.snake(w, seat))
		}
	}
	return v
}

// enters reports whether any segment's centre is in box.
func enters(s *world.Snake, box world.Box) bool {
	body := s.Body()
	for i := 0; i < len(body); {
		p := body[i]
		outside := max(box.Min.X-p.X, p.X-box.Max.X, box.Min.Y-p.Y, p.Y-box.Max.Y)
		if outside <= 0 {
			return true
		}
		i += s.Skip(outside)
	}
	return false
}

func (o *Observer) snake(w *world.World, seat world.Seat) Snake {
	s := &w.Snakes()[seat]
	seen := Snake{
		Identity: o.Identities[seat], Seat: seat, Life: s.Life, Radius: s.Radius, Length: s.Length, Born: s.Born,
		Body: s.Body(), Before: s.Body(), Heading: s.Heading, HeadingBefore: s.Heading, Aim: s.Aim,
		Boosting: s.Boosting, Leader: o.view.Top[0].Seat == seat,
	}
	if int(seat) >= len(o.poses) {
		return seen
	}
	if p := &o.poses[seat]; p.life == s.Life && p.tick == w.Tick()-1 {
		for len(p.body) < len(seen.Body) {
			p.body = append(p.body, p.body[len(p.body)-1])
		}
		seen.Before, seen.HeadingBefore = p.body[:len(seen.Body)], p.heading
	}
	return seen
}
