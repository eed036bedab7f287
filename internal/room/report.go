package room

import (
	"slices"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// A spectator sees the end of the snake that they follow for this long, and then follows another.
const mourning = 2 * world.Second

// report tells one client of the newest tick, in the order that a proto.Mirror applies it.
func (r *Room) report(p *player) {
	l, record, now := &p.link.lens, &r.news.record, r.world.Tick()
	record.Reset()
	l.noteTurns(record, r.world)
	l.noteFood(record, &r.news, r.world)
	l.noteDeaths(record, r.news.deaths)
	l.dropSnakes(record, r.world, func(*world.Snake) bool { return false })

	moved := r.aim(p, record) || l.sight == proto.Sight{}
	due := now >= l.due
	if due || moved || slices.ContainsFunc(r.news.newborns, l.snakeBox().Contains) {
		l.moveSight(record, &r.news, r.world)
		r.findSnakes(l, record)
	}
	if moved || now >= l.summaryDue {
		record.Summary, l.summaryDue = r.summary(l), now+world.Second
	}
	l.update.Add(record)
	if due {
		l.due = now + proto.UpdateEvery
		r.flush(p.link)
	}
}

// aim keeps a client's camera on its own snake, or on the one that it watches, and reports whether that is a new one.
func (r *Room) aim(p *player, record *proto.Record) (changed bool) {
	l, now := &p.link.lens, r.world.Tick()
	seat, own := p.seat, p.seat != world.NoSeat
	if !own && (p.wish == proto.Spectate || l.watching && now-l.lastAlive > mourning) {
		seat, p.wish, l.watching, l.lastAlive = r.nextToWatch(l.focus.seat), proto.NoWish, true, now
	}
	if seat != world.NoSeat {
		if s := &r.world.Snakes()[seat]; s.Alive && s.Life != l.focus.life {
			l.focus, l.watching, changed = sighted{seat: seat, life: s.Life}, !own, true
			record.Focus = &proto.Focus{Who: l.who(seat, r.names[seat]), Own: own}
		}
	}
	if s := l.focus.in(r.world); s != nil {
		l.eye, l.reach, l.lastAlive = s.Head(), view.FarthestSight(s.Radius), now
	}
	return changed
}

// findSnakes brings in the snakes that have come into sight, and lets go of those that are well out of it.
func (r *Room) findSnakes(l *lens, record *proto.Record) {
	box := l.snakeBox()
	kept := box.Padded(lingering)
	l.dropSnakes(record, r.world, func(s *world.Snake) bool { return !slices.ContainsFunc(s.Body(), kept.Contains) })
	r.news.nearby = r.world.AppendNear(r.news.nearby[:0], box, world.NoSeat)
	for _, seat := range r.news.nearby {
		s := &r.world.Snakes()[seat]
		if l.sees(seat) || !slices.ContainsFunc(s.Body(), box.Contains) {
			continue
		}
		l.snakes = append(l.snakes, sighted{seat, s.Life, inputOf(s)})
		l.places[seat] = int16(len(l.snakes))
		record.Entered = append(record.Entered, proto.Entry{
			Who: l.who(seat, r.names[seat]), Career: proto.CareerOf(s), Heading: s.Heading, Input: inputOf(s), Body: s.Body(),
		})
	}
}

func (r *Room) summary(l *lens) *proto.Summary {
	ranking, snakes := r.ranking(), r.world.Snakes()
	s := &proto.Summary{
		People: r.people(), Alive: len(ranking), Rank: slices.Index(ranking, l.focus.seat) + 1,
		Blips: r.blips(), LateTicks: r.lateTicks,
	}
	for _, seat := range ranking[:min(len(ranking), view.TopCount)] {
		s.Top = append(s.Top, proto.Rung{Who: l.who(seat, r.names[seat]), Length: snakes[seat].Length.Whole()})
	}
	for _, seen := range l.snakes {
		s.Check.Add(&snakes[seen.seat])
	}
	return s
}
