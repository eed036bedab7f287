package netmgr

import (
	"slices"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// A pellet that a guess ate comes back if the server has not agreed this long after.
const mealDoubt = world.Second / 10

// take shows a pellet eaten, once.
func (s *stage) take(m *proto.Morsel, by *actor, tick world.Tick) {
	if m.Taken == 0 {
		m.Taken = tick
		s.events = append(s.events, view.Event{Kind: view.Ate, Seat: by.Seat, Life: by.Life, Focused: by.Life == s.view.Focus.Life, Pellet: m.Pellet})
	}
}

// serveMeals shows each of the server's meals when its eater gets there, unless a guess has shown it already.
func (s *stage) serveMeals() {
	for i := range s.mirror.Morsels {
		switch m := &s.mirror.Morsels[i]; {
		case m.Eater == 0:
			if m.Taken != 0 && s.mirror.Tick > m.Taken+mealDoubt {
				m.Taken = 0
			}
		case m.Taken == 0:
			if eater := s.actor(m.Eater); eater == nil {
				m.Taken = m.Until
			} else if eater.at >= float64(m.Until) {
				s.take(m, eater, m.Until)
			}
		}
	}
}

// announceDeaths ends each snake when its own time has come.
func (s *stage) announceDeaths() {
	s.actors = slices.DeleteFunc(s.actors, func(a *actor) bool {
		due := a.death != nil && a.at >= float64(a.death.Tick)
		if due {
			s.follow(a)
			s.announce(a.death, a.Body())
		}
		return due
	})
	for i := range s.unseen {
		s.announce(&s.unseen[i], nil)
	}
	s.unseen = s.unseen[:0]

	// On a new connection, the server may no longer know what became of the player's snake.
	if f := &s.view.Focus; f.Own && f.Alive && s.actor(f.Life) == nil {
		s.announce(&proto.Obituary{
			Length: f.Length, Peak: f.Peak, Kills: int32(f.Kills), Rank: f.Rank, At: f.Head,
			Victim: proto.Known{Name: proto.Name{Identity: f.Identity, Life: f.Life}, Seat: f.Seat},
			Killer: proto.Known{Seat: world.NoSeat},
		}, nil)
	}
}

func (s *stage) announce(o *proto.Obituary, body []world.Point) {
	f := &s.view.Focus
	focused := o.Victim.Life == f.Life
	if focused && !f.Alive {
		return // a new connection repeats the player's last death, in case it was missed
	}
	d := &view.Death{
		Victim: view.Standing{Identity: o.Victim.Identity, Seat: o.Victim.Seat, Life: o.Victim.Life, Rank: o.Rank, Length: o.Length},
		Cause:  o.Cause, At: o.At, Radius: world.RadiusAt(o.Length), Body: body,
		Killer: o.Killer.Identity, KillerSeat: o.Killer.Seat, ByFocus: f.Life != 0 && o.Killer.Life == f.Life,
	}
	if focused {
		f.Standing, f.Alive, f.Head, f.Peak, f.Kills = d.Victim, false, o.At, o.Peak, int(o.Kills)
	}
	focus := world.Snake{Alive: f.Alive}
	focus.Lay([]world.Point{f.Head}, max(1, f.Length), &s.mirror.Rules)
	d.Severity = view.Severity(d, &focus, focused)
	s.events = append(s.events, view.Event{Kind: view.Died, Seat: o.Victim.Seat, Life: o.Victim.Life, Focused: focused, Death: d})
}
