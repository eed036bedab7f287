// Package league plays many arenas of bots and measures them.
package league

import (
	"runtime"
	"sync"
	"sync/atomic"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/world"
)

// Series is a run of seeds.
type Series struct {
	FirstSeed uint64
	Seeds     int
	// Progress, if set, is told after each game how many of the series are done. Calls do not overlap.
	Progress func(done, of int)
}

// each plays every seed, on all cores, and returns the results in the order of the seeds.
func each[T any](s Series, play func(seed uint64) T) []T {
	var (
		results = make([]T, s.Seeds)
		workers sync.WaitGroup
		taken   atomic.Int64
		report  sync.Mutex
		done    int
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(s.Seeds); i = taken.Add(1) - 1 {
				results[i] = play(s.FirstSeed + uint64(i))
				report.Lock()
				if done++; s.Progress != nil {
					s.Progress(done, s.Seeds)
				}
				report.Unlock()
			}
		})
	}
	workers.Wait()
	return results
}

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
