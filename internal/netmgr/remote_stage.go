package netmgr

import (
	"slices"
	"time"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// One's own snake is shown in the server's future, and the others in its past. Drawn so, a head that has already cut
// across one's path would still seem to be on its way. So as another head nears, it is brought forward to one's own time.
const (
	levelWithin = 220 * world.Unit
	pastBeyond  = 520 * world.Unit
	catchingUp  = 1.35 // the most ticks that it moves in one
	fallingBack = 0.85 // and the least
)

// stage turns what a Mirror knows into what the screen shows.
type stage struct {
	mirror   *proto.Mirror
	welcomed world.Tick
	pace     *pace
	helm     helm

	ahead, behind float64 // the ticks shown, for one's own snake and for distant ones
	actors        []*actor
	unseen        []proto.Obituary // of snakes that have no actor
	news          bool             // since the last step
	correction    world.Dist       // of one's own head in the last step, or −1 if there was no news

	view      view.View
	events    []view.Event
	lastBlips []view.Blip
	was       pose
}

func newStage(welcome proto.Welcome, p *pace) *stage {
	return &stage{mirror: proto.NewMirror(welcome), welcomed: welcome.Tick, pace: p, view: view.View{
		Radius: welcome.Rules.Radius, Meadows: welcome.Meadows, MeadowRadius: welcome.Rules.MeadowRadius, WiltAfter: welcome.Rules.WiltAfter,
		Focus: view.Focus{Standing: view.Standing{Seat: world.NoSeat}, Radius: world.MinBodyRadius},
	}}
}

// succeed takes over from the stage of a lost connection, if there was one.
func (s *stage) succeed(old *stage) {
	if old != nil {
		s.view.Focus = old.view.Focus
	}
}

// ticked follows the mirror. It also runs while the tab is hidden, so nothing here may pile up.
func (s *stage) ticked() {
	const keptDeaths = 16
	m := s.mirror
	s.news = true
	for _, o := range m.Deaths {
		if a := s.actor(o.Victim.Life); a != nil {
			a.death = &o
			a.remember(m.Tick)
		} else if len(s.unseen) < keptDeaths {
			s.unseen = append(s.unseen, o)
		}
	}
	s.actors = slices.DeleteFunc(s.actors, func(a *actor) bool {
		if a.death == nil {
			return m.Find(a.Life) == nil
		}
		return a.last < m.Tick-proto.Hindsight && a.Life != m.Focus.Life
	})
	for _, replica := range m.Snakes {
		a := s.actor(replica.Life)
		if a == nil {
			a = &actor{Replica: replica, first: m.Tick}
			s.actors = append(s.actors, a)
		}
		a.remember(m.Tick)
	}
}

func (s *stage) actor(life uint32) *actor {
	if i := slices.IndexFunc(s.actors, func(a *actor) bool { return a.Life == life }); i >= 0 {
		return s.actors[i]
	}
	return nil
}

// own returns the player's snake, while the server says that it lives.
func (s *stage) own() *actor {
	if a := s.actor(s.mirror.Focus.Life); a != nil && a.Alive && s.mirror.Own {
		return a
	}
	return nil
}

func (s *stage) steersOwn() bool { return s.own() != nil }

func (s *stage) step(in world.Input, now time.Duration) []view.Event {
	s.events = s.events[:0]
	own := s.own()
	s.takeNews(own)
	s.ahead, s.behind = s.within(chase(s.ahead, s.pace.ahead(now))), s.within(chase(s.behind, s.pace.behind(now)))
	if own == nil {
		s.helm.steer(0, in, world.Tick(s.ahead), world.Input{})
	} else {
		s.helm.steer(own.Life, in, world.Tick(s.ahead), own.Input)
		s.showOwn(own)
	}
	for _, a := range s.actors {
		if a != own {
			s.showOther(a, own)
		}
	}
	s.serveMeals()
	s.announceDeaths()
	s.followFocus()
	s.moveBlips()
	return s.events
}

// within keeps a time to what is remembered or may be guessed.
func (s *stage) within(at float64) float64 {
	newest := s.mirror.Tick
	return max(float64(max(s.welcomed+1, newest-proto.Hindsight+1)), min(float64(newest+longestGuess), at))
}

func (s *stage) takeNews(own *actor) {
	if s.correction = -1; !s.news {
		return
	}
	s.news = false
	for _, a := range s.actors {
		if a.at == 0 || !a.Alive {
			continue
		}
		if out := s.correct(a); a == own {
			s.correction = out
		}
	}
}

// jumped reports whether a time is too far from the one last shown to glide there.
func (a *actor) jumped(to float64) bool { return a.at == 0 || to-a.at > float64(proto.Hindsight) }

func (s *stage) showOwn(own *actor) {
	at, cut := max(own.at, s.ahead), own.jumped(s.ahead)
	switch {
	case own.at > 0 && s.crashed(own):
		at, cut = own.at, false
	case !cut && at-own.at > 2: // it was spared after all, or frames were dropped
		own.at = at - 1
		s.correction = max(0, s.correction) + s.correct(own)
	}
	s.show(own, at, cut)
}

// crashed reports whether one's own head is deep in something that is sure to be there. It then waits where it hit
// for the server's word, rather than slide through and be pulled back to die.
func (s *stage) crashed(own *actor) bool {
	const (
		depth = 2 * world.Unit
		grace = 2 // ticks
	)
	guessed, head := own.at-float64(s.mirror.Tick), own.exact.body[0]
	if guessed < -grace {
		return false
	}
	return head.Len() > s.mirror.Rules.Radius-own.Radius+depth || slices.ContainsFunc(s.actors, func(a *actor) bool {
		if a == own || !a.Alive {
			return false
		}
		segment, _ := a.Nearest(head, world.HitReach(own.Radius, a.Radius)-depth)
		passing := int(max(0, guessed+grace) * float64(world.BoostStep) / float64(a.Link())) // the tail may have gone by
		return segment >= 0 && segment < len(a.Body())-passing
	})
}

func (s *stage) showOther(a, own *actor) {
	want := s.behind
	if own != nil {
		head := a.Head()
		if a.at > 0 {
			head = a.drawn.body[0]
		}
		apart := head.Sub(own.drawn.body[0]).Len()
		want += (own.at - s.behind) * max(0, min(1, float64(pastBeyond-apart)/float64(pastBeyond-levelWithin)))
	}
	cut := a.jumped(want)
	if !cut {
		want = a.at + max(fallingBack, min(catchingUp, want-a.at))
	}
	s.show(a, max(a.at, s.within(want)), cut)
}
