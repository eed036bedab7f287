// Package league plays many arenas of bots and measures them.
package league

import (
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/world"
)

// Tally is what all the bots of one kind did in one game.
type Tally struct {
	Alive              world.Tick
	Lives              int // those unfinished at the end too
	PeakLength         int // summed over the lives
	Deaths, WallDeaths int
	Kills              int
	Picks              int // cut-offs, coils and pincers of a snake that had not been the nearest
	Blossoms           int
	Feats              [referee.Feats]int
}

// Game is the tallies of one arena, by kind.
type Game [botai.Kinds]Tally

// Play returns one game for each seed.
func (s Series) Play(roster []botai.Kind, ticks world.Tick) []Game {
	return each(s, func(seed uint64) Game { return play(roster, seed, ticks) })
}

// VersusClassic returns a roster with two bots of every personality in each brain, as near the standard 22 as that can be.
func VersusClassic() (roster []botai.Kind) {
	for kind := botai.Novice; kind < botai.Kinds; kind++ {
		roster = append(roster, kind, kind)
	}
	return roster
}

func newArena(roster []botai.Kind, seed uint64) *match.Arena {
	rules := world.DefaultRules()
	rules.Seats = int32(len(roster))
	return match.NewArena(rules, seed, roster)
}

func play(roster []botai.Kind, seed uint64, ticks world.Tick) (game Game) {
	arena := newArena(roster, seed)
	w := arena.World()
	watches := make([]referee.Watch, len(roster))
	for seat := range watches {
		watches[seat].Seat = world.Seat(seat)
	}
	var neighbours neighbours
	for range ticks {
		neighbours.note(w)
		events := arena.Step()
		for seat, kind := range roster {
			t := &game[kind]
			if w.Snakes()[seat].Alive {
				t.Alive++
			}
			for _, feat := range watches[seat].Observe(w, events) {
				t.Feats[feat]++
				if feat <= referee.Pincer && neighbours.passedOver(world.Seat(seat), events) {
					t.Picks++
				}
			}
		}
		for _, e := range events {
			game.count(w, roster, e)
		}
	}
	for seat, kind := range roster {
		if s := &w.Snakes()[seat]; s.Alive {
			game[kind].endLife(s)
		}
	}
	return game
}

func (g *Game) count(w *world.World, roster []botai.Kind, e world.Event) {
	t := &g[roster[e.Seat]]
	switch {
	case e.Kind == world.Ate && e.Pellet.Kind == world.Blossom:
		t.Blossoms++
	case e.Kind == world.Died:
		t.Deaths++
		t.endLife(&w.Snakes()[e.Seat])
		if e.Cause == world.HitWall {
			t.WallDeaths++
		} else {
			g[roster[e.Killer]].Kills++
		}
	}
}

func (t *Tally) endLife(s *world.Snake) {
	t.Lives++
	t.PeakLength += s.Peak.Whole()
}
