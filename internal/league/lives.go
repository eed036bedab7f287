package league

import (
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

// StandInLives returns how long a bot lasts in the person's seat on each seed, up to limit.
func (s Series) StandInLives(standIn botai.Kind, d botai.Difficulty, limit world.Tick) []world.Tick {
	return each(s, func(seed uint64) world.Tick {
		const seat = match.RankedBots
		arena := newArena(append(d.Roster(match.RankedBots), match.Person), seed)
		w, pilot := arena.World(), match.NewPilot(seat, standIn, seed)
		for w.Tick() < limit && w.Snakes()[seat].Alive {
			arena.Steer(seat, pilot.Steer(w))
			arena.Step()
		}
		return w.Tick()
	})
}

const (
	// giant is a length at which a snake has long had all the segments and thickness that it can.
	giant = 3000 * world.LengthUnit
	// leadFor is how long a snake must be the longest to have taken the lead.
	leadFor = 10 * world.Second
)

// History is what became of the longest snakes in one long game.
type History struct {
	Leaders      int
	Giants       int        // by half-time
	Immortals    int        // those of them that are alive at the end
	LongestGiant world.Tick // the most time that any snake lived on as one
	Greatest     world.Length
}

// Histories plays a long game on each seed.
func (s Series) Histories(roster []botai.Kind, ticks world.Tick) []History {
	return each(s, func(seed uint64) (h History) {
		arena := newArena(roster, seed)
		w, grownAt := arena.World(), map[uint32]world.Tick{}
		var leader, longest uint32 // lives
		var since world.Tick
		for w.Tick() < ticks {
			for range world.Second {
				arena.Step()
			}
			if life := h.note(w, grownAt); life != longest {
				longest, since = life, w.Tick()
			} else if life != leader && w.Tick()-since >= leadFor {
				leader, h.Leaders = life, h.Leaders+1
			}
		}
		for _, at := range grownAt {
			if at <= ticks/2 {
				h.Giants++
			}
		}
		for seat := range roster {
			s := &w.Snakes()[seat]
			if at, grown := grownAt[s.Life]; grown && s.Alive && at <= ticks/2 {
				h.Immortals++
			}
		}
		return h
	})
}

// note records the giants, and returns the life of the longest snake.
func (h *History) note(w *world.World, grownAt map[uint32]world.Tick) (longest uint32) {
	var most world.Length
	for seat := range w.Snakes() {
		s := &w.Snakes()[seat]
		if !s.Alive {
			continue
		}
		if s.Length > most {
			longest, most = s.Life, s.Length
		}
		if s.Peak >= giant {
			if grownAt[s.Life] == 0 {
				grownAt[s.Life] = w.Tick()
			}
			h.LongestGiant = max(h.LongestGiant, w.Tick()-grownAt[s.Life])
		}
	}
	h.Greatest = max(h.Greatest, most)
	return longest
}
