package world

import "slices"

// How far a head moves in a tick: 190 units a second, and 1.75 times that in boost.
const (
	CruiseStep = (190*Unit + Dist(Second)/2) / Dist(Second)
	BoostStep  = (190*Unit*7/4 + Dist(Second)/2) / Dist(Second)
)

// StepOf returns how far a head moves in a tick.
func StepOf(boosting bool) Dist {
	if boosting {
		return BoostStep
	}
	return CruiseStep
}

// Move drives one snake for one tick, exactly as Step does, with no regard for anything else in the arena.
func (s *Snake) Move(in Input, rules *Rules) {
	s.steer(in, rules)
	follow(s.chain())
}

// steer turns and advances the head, and reports whether boost has shed a pellet.
func (s *Snake) steer(in Input, rules *Rules) (shed bool) {
	s.Aim = in.Heading
	s.Heading = s.Heading.Toward(in.Heading, s.Turn)
	s.Boosting = in.Boost && s.Length > rules.BoostMinimum
	if s.Boosting {
		s.resize(s.Length-rules.BoostCost, rules)
		s.boosted++
		if shed = s.boosted == rules.TrailEvery; shed {
			s.boosted = 0
		}
	}
	s.body[0] = s.body[0].Add(s.Heading.Ray(StepOf(s.Boosting)))
	return shed
}

func (w *World) move(inputs []Input) {
	chains := w.chains[:0]
	for i := range w.snakes {
		s := &w.snakes[i]
		if !s.Alive {
			continue
		}
		if uint(int(w.tick)+i)%refitEvery == 0 {
			w.bodies.fit(Seat(i), s)
		}
		if s.steer(inputs[i], &w.rules) && w.food.roomToDrop() > 0 {
			w.drop(s.body[s.segments-1], Trail, Seat(i))
		}
	}
	if w.tick%sortEvery == 0 {
		w.sortByLength()
	}
	for _, seat := range w.longestFirst {
		if s := &w.snakes[seat]; s.Alive {
			chains = append(chains, s.chain())
		}
	}
	follow(chains...)
}

// sortEvery is how often longestFirst is put right. A stale order costs a little time, and changes no result.
const sortEvery = 4 * Second

func (w *World) sortByLength() {
	slices.SortFunc(w.longestFirst, func(a, b Seat) int { return int(w.snakes[b].segments - w.snakes[a].segments) })
}
