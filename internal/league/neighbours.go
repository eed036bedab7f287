package league

import "slitherbloom/internal/world"

// neighbours remembers whose head was nearest to each snake's, between one and two seconds ago.
type neighbours struct{ then, lately []world.Seat }

func (n *neighbours) note(w *world.World) {
	if w.Tick()%world.Second != 0 {
		return
	}
	n.then, n.lately = n.lately, n.then[:0]
	snakes := w.Snakes()
	for i := range snakes {
		nearest, least := world.NoSeat, world.MaxRadius.Squared()
		for j := range snakes {
			if d := snakes[i].Head().Sub(snakes[j].Head()).Squared(); j != i && snakes[j].Alive && d < least {
				nearest, least = world.Seat(j), d
			}
		}
		n.lately = append(n.lately, nearest)
	}
}

// passedOver reports whether a killer had a nearer snake to go for than one that it has just killed.
func (n *neighbours) passedOver(killer world.Seat, events []world.Event) bool {
	for _, e := range events {
		if e.Kind == world.Died && e.Killer == killer && len(n.then) > 0 && n.then[killer] != e.Seat {
			return true
		}
	}
	return false
}
