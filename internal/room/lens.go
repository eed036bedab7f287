package room

import (
	"slices"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const (
	// A snake enters before it can eat anything in sight: its reach, and its travel between two looks around.
	approach = 64 * world.Unit
	// It stays a little further out, so that one on the edge is not sent again and again.
	lingering = 128 * world.Unit
)

// lens is what one client knows, and so what it has yet to be told.
type lens struct {
	update          proto.Update
	due, summaryDue world.Tick
	ownSkin         skin.Skin

	focus     sighted
	watching  bool       // the focus is another's snake
	lastAlive world.Tick // of the focus
	eye       world.Point
	reach     world.Dist
	sight     proto.Sight

	snakes []sighted
	places []int16  // by seat: one more than its index in snakes
	named  []uint32 // by seat: the life whose name the client has
	missed *obituary
}

// sighted is a snake in a client's sight, with the input that the client believes it has.
type sighted struct {
	seat  world.Seat
	life  uint32
	input world.Input
}

// in returns the snake, or nil if it is dead.
func (s sighted) in(w *world.World) *world.Snake {
	if s.life == 0 {
		return nil
	}
	if snake := &w.Snakes()[s.seat]; snake.Alive && snake.Life == s.life {
		return snake
	}
	return nil
}

func newLens(seats int, guest Guest) lens {
	return lens{
		ownSkin: guest.Skin, focus: sighted{seat: world.NoSeat}, eye: guest.At, reach: view.FarthestSight(world.MinBodyRadius),
		places: make([]int16, seats), named: make([]uint32, seats),
	}
}

func (l *lens) sees(seat world.Seat) bool { return l.places[seat] != 0 }

func (l *lens) snakeBox() world.Box { return l.sight.Box().Padded(approach) }

// who names a snake, in full if the client needs that.
func (l *lens) who(seat world.Seat, name *proto.Name) proto.Who {
	if l.named[seat] == name.Life {
		return proto.Who{Seat: seat}
	}
	l.named[seat] = name.Life
	shown := *name
	if shown.Bot {
		shown.Skin = skin.ForBot(int(shown.BotName), l.ownSkin)
	}
	return proto.Who{Seat: seat, Name: &shown}
}

// inputOf returns an input that repeats a snake's last move.
func inputOf(s *world.Snake) world.Input {
	return proto.Rounded(world.Input{Heading: s.Aim, Boost: s.Boosting})
}

func (l *lens) noteTurns(record *proto.Record, w *world.World) {
	last := -1
	for i := range l.snakes {
		seen := &l.snakes[i]
		if s := seen.in(w); s != nil && inputOf(s) != seen.input {
			record.Turns = append(record.Turns, proto.TurnBetween(seen.input, inputOf(s), i-last-1))
			seen.input, last = inputOf(s), i
		}
	}
}

func (l *lens) noteFood(record *proto.Record, n *news, w *world.World) {
	box := l.sight.Box()
	for i := range n.sown {
		if box.Contains(n.sown[i].At) {
			record.Sown = append(record.Sown, proto.SeedOf(n.sown[i], w.Tick()))
		}
	}
	for i := range n.meals {
		if e := &n.meals[i]; l.sees(e.Seat) {
			meal := proto.Meal{Eater: int(l.places[e.Seat] - 1), Kind: e.Pellet.Kind, Seen: box.Contains(e.Pellet.At)}
			meal.Offset = proto.SpotOf(e.Pellet.At).Sub(proto.SpotOf(e.head))
			record.Meals = append(record.Meals, meal)
		}
	}
}

// noteDeaths tells of those in sight, and of as many elsewhere as a normal room has.
func (l *lens) noteDeaths(record *proto.Record, deaths []*obituary) {
	note := func(o *obituary) {
		d := o.death
		if d.Victim = l.who(o.victimSeat, o.victim); o.killer != nil {
			d.Killer = new(l.who(o.killerSeat, o.killer))
		}
		record.Deaths = append(record.Deaths, d)
	}
	if l.missed != nil {
		note(l.missed)
	}
	for _, o := range deaths {
		if o.death.Rank <= NormalSeats || l.sees(o.victimSeat) || o.killer != nil && l.sees(o.killerSeat) {
			note(o)
		}
	}
	l.missed = nil
}

// dropSnakes forgets the dead, and those of the living that are unwanted.
func (l *lens) dropSnakes(record *proto.Record, w *world.World, unwanted func(*world.Snake) bool) {
	l.snakes = slices.DeleteFunc(l.snakes, func(seen sighted) bool {
		s := seen.in(w)
		drop := s == nil || unwanted(s)
		if drop {
			l.places[seen.seat] = 0
			record.Left = append(record.Left, seen.seat)
		}
		return drop
	})
	for i, seen := range l.snakes {
		l.places[seen.seat] = int16(i + 1)
	}
}

// moveSight follows the eye, and reveals the pellets of the new cells. An edge may trail by one cell,
// so that a snake which circles is not sent the same pellets on every lap.
func (l *lens) moveSight(record *proto.Record, n *news, w *world.World) {
	was, need := l.sight, proto.SightOf(world.Around(l.eye, l.reach))
	now := proto.Sight{
		Left: clamp(was.Left, need.Left-1, need.Left), Right: clamp(was.Right, need.Right, need.Right+1),
		Top: clamp(was.Top, need.Top-1, need.Top), Bottom: clamp(was.Bottom, need.Bottom, need.Bottom+1),
	}
	if now == was {
		return
	}
	l.sight, record.Sight = now, &l.sight
	top, bottom := clamp(was.Top, now.Top, now.Bottom), clamp(was.Bottom, now.Top, now.Bottom)
	for _, strip := range [...]proto.Sight{
		{Left: now.Left, Right: now.Right, Top: now.Top, Bottom: top},
		{Left: now.Left, Right: now.Right, Top: bottom, Bottom: now.Bottom},
		{Left: now.Left, Right: min(now.Right, was.Left), Top: top, Bottom: bottom},
		{Left: max(now.Left, was.Right), Right: now.Right, Top: top, Bottom: bottom},
	} {
		if strip.Left >= strip.Right || strip.Top >= strip.Bottom {
			continue
		}
		n.pellets = w.AppendPellets(n.pellets[:0], strip.Box())
		seeds := make(proto.Scatter, len(n.pellets))
		for i, pellet := range n.pellets {
			seeds[i] = proto.SeedOf(pellet, w.Tick())
		}
		record.Revealed = append(record.Revealed, seeds)
	}
}

func clamp(n, lowest, highest int32) int32 { return max(lowest, min(highest, n)) }
