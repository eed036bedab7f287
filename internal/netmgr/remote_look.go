package netmgr

import (
	"slices"

	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

func (s *stage) followFocus() {
	if a := s.actor(s.mirror.Focus.Life); a != nil {
		s.follow(a)
	}
}

// follow describes the snake in focus, if a is it.
func (s *stage) follow(a *actor) {
	m, p := s.mirror, &a.drawn
	if a.Life != m.Focus.Life {
		return
	}
	s.view.Focus = view.Focus{
		Identity: a.Identity, Seat: a.Seat, Life: a.Life, Rank: max(1, m.Summary.Rank), Length: p.length,
		Own: m.Own, Alive: true, Head: p.body[0], Heading: p.heading, Radius: world.RadiusAt(p.length),
		Peak: a.Peak, Kills: int(a.Kills), Born: min(a.Born, world.Tick(s.behind)), CanBoost: p.length > m.Rules.BoostMinimum,
	}
}

// moveBlips eases the minimap toward each summary, and is exact for the snakes in sight.
func (s *stage) moveBlips() {
	const (
		easing = 0.04
		leap   = 600 * world.Unit // further than a snake goes between summaries, so it is a new one
	)
	s.lastBlips, s.view.Blips = s.view.Blips, s.lastBlips[:0]
	for _, told := range s.mirror.Summary.Blips {
		blip := told.In(s.view.Radius)
		if i := slices.IndexFunc(s.actors, func(a *actor) bool { return a.Seat == blip.Seat }); i >= 0 {
			blip.At = s.actors[i].drawn.body[0]
		} else if i := slices.IndexFunc(s.lastBlips, func(b view.Blip) bool { return b.Seat == blip.Seat }); i >= 0 {
			if was := s.lastBlips[i].At; blip.At.Sub(was).Squared() < leap.Squared() {
				blip.At = was.Add(scaled(blip.At.Sub(was), easing))
			}
		}
		s.view.Blips = append(s.view.Blips, blip)
	}
}

func (s *stage) look(window world.Box) *view.View {
	v, m := &s.view, s.mirror
	v.Tick, v.Top, v.Alive = world.Tick(s.behind), m.Top, m.Summary.Alive
	if !window.Contains(v.Focus.Head) { // it has lost the snake, as at the start or after a jump
		window = m.Sight.Box()
	}

	v.Snakes = v.Snakes[:0]
	padded := window.Padded(world.MaxBodyRadius)
	for _, a := range s.actors {
		if p := &a.drawn; slices.ContainsFunc(p.body, padded.Contains) {
			v.Snakes = append(v.Snakes, view.Snake{
				Identity: a.Identity, Seat: a.Seat, Life: a.Life, Body: p.body, Before: a.before.body[:len(p.body)],
				Radius: world.RadiusAt(p.length), Length: p.length, Born: min(a.Born, v.Tick),
				Heading: p.heading, HeadingBefore: a.before.heading, Aim: p.aim,
				Boosting: p.boosting, Leader: len(m.Top) > 0 && m.Top[0].Life == a.Life,
			})
		}
	}

	v.Pellets = v.Pellets[:0]
	for i := range m.Morsels {
		morsel := &m.Morsels[i]
		if morsel.Taken == 0 && (morsel.Eater != 0 || morsel.Until > v.Tick) && window.Contains(morsel.At) && !s.premature(&morsel.Pellet) {
			pellet := morsel.Pellet
			pellet.Born = min(pellet.Born, v.Tick)
			v.Pellets = append(v.Pellets, pellet)
		}
	}
	return v
}

// premature reports whether a pellet is the remains of a snake that is still on the screen.
func (s *stage) premature(p *world.Pellet) bool {
	return p.Kind == world.Remains && slices.ContainsFunc(s.actors, func(a *actor) bool {
		return a.death != nil && a.Seat == world.Seat(p.From) && p.Born == a.death.Tick-1
	})
}
