package room

import (
	"cmp"
	"slices"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

// news is what happened in the newest tick, worked out once for all the clients.
type news struct {
	sown     []world.Pellet
	meals    []meal
	deaths   []*obituary
	newborns []world.Point

	// Made when first asked for.
	ranking []world.Seat
	blips   []proto.Blip

	nearby  []world.Seat
	pellets []world.Pellet
	record  proto.Record
}

// meal keeps the head that ate, since its seat may be given to a newcomer before the tick is reported.
type meal struct {
	world.Event
	head world.Point
}

// obituary is a death with the names that its snakes had, since their seats may be taken again at once.
type obituary struct {
	death                  proto.Death
	victim, killer         *proto.Name
	victimSeat, killerSeat world.Seat
}

func (n *news) forget() {
	n.sown, n.meals, n.deaths, n.newborns = n.sown[:0], n.meals[:0], n.deaths[:0], n.newborns[:0]
	n.ranking, n.blips = n.ranking[:0], n.blips[:0]
}

// hear sorts a step's events, and frees the seats of the people who died.
func (r *Room) hear(events []world.Event) {
	for _, e := range events {
		switch e.Kind {
		case world.Ate:
			r.news.meals = append(r.news.meals, meal{e, r.world.Snakes()[e.Seat].Head()})
		case world.Died:
			o := r.obituary(e)
			r.news.deaths = append(r.news.deaths, o)
			if p := r.playerIn(e.Seat); p != nil {
				p.death = o
				r.score(p)
				r.unseat(p)
			}
		}
	}
}

func (r *Room) playerIn(seat world.Seat) *player {
	if i := slices.IndexFunc(r.players, func(p *player) bool { return p.seat == seat }); i >= 0 {
		return r.players[i]
	}
	return nil
}

func (r *Room) obituary(e world.Event) *obituary {
	s := &r.world.Snakes()[e.Seat]
	o := &obituary{
		death:  proto.Death{Career: proto.CareerOf(s), Rank: r.rankOf(s), Cause: e.Cause, At: s.Head()},
		victim: r.names[e.Seat], victimSeat: e.Seat, killerSeat: e.Killer,
	}
	if e.Killer != world.NoSeat {
		o.killer = r.names[e.Killer]
	}
	return o
}

// nameNewborns finds new lives by looking, because a snake that spawns as it joins has no event.
func (r *Room) nameNewborns() {
	snakes := r.world.Snakes()
	for i, name := range r.names {
		s := &snakes[i]
		if !s.Alive || name != nil && name.Life == s.Life {
			continue
		}
		r.names[i] = &proto.Name{Identity: r.identities[i], Life: s.Life}
		r.news.newborns = append(r.news.newborns, s.Head())
		if p := r.playerIn(world.Seat(i)); p != nil {
			p.input, p.scheduled = world.Input{Heading: s.Heading}, [horizon]scheduledInput{}
		}
	}
}

// byRank puts the longer snake first, and of equals the elder.
func byRank(a, b *world.Snake) int {
	if a.Length != b.Length {
		return cmp.Compare(b.Length, a.Length)
	}
	return cmp.Compare(a.Life, b.Life)
}

func (r *Room) rankOf(s *world.Snake) int {
	rank, snakes := 1, r.world.Snakes()
	for i := range snakes {
		if snakes[i].Alive && byRank(&snakes[i], s) < 0 {
			rank++
		}
	}
	return rank
}

// ranking returns the seats of the living snakes, in order.
func (r *Room) ranking() []world.Seat {
	n, snakes := &r.news, r.world.Snakes()
	if len(n.ranking) == 0 {
		for i := range snakes {
			if snakes[i].Alive {
				n.ranking = append(n.ranking, world.Seat(i))
			}
		}
		slices.SortFunc(n.ranking, func(a, b world.Seat) int { return byRank(&snakes[a], &snakes[b]) })
	}
	return n.ranking
}

func (r *Room) blips() []proto.Blip {
	n := &r.news
	if ranking := r.ranking(); len(n.blips) == 0 {
		for _, seat := range ranking[:min(len(ranking), proto.MaxBlips)] {
			n.blips = append(n.blips, proto.BlipOf(seat, &r.world.Snakes()[seat], !r.identities[seat].Bot, r.world.Rules().Radius))
		}
	}
	return n.blips
}

// people counts those who are connected, and those whose snakes play on without them.
func (r *Room) people() (count int) {
	for _, p := range r.players {
		if p.link != nil || p.seat != world.NoSeat {
			count++
		}
	}
	return count
}
