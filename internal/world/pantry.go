package world

import "iter"

// FoodKind says where a pellet came from, and so what it is worth.
type FoodKind uint8

// The kinds of food. Pollen and blossoms grow; remains and trails are dropped by snakes, and wilt.
const (
	Pollen FoodKind = iota
	Blossom
	Remains
	Trail
	FoodKinds
)

// Pellet is one piece of food.
type Pellet struct {
	At   Point
	ID   uint32 // counts up from 1
	Born Tick
	From int16 // the seat that dropped it, for remains and trails
	Kind FoodKind
}

// Patch counts the pellets of each kind in one square of the arena, so that bots need not look at them one by one.
type Patch [FoodKinds]int32

// The sizes of patch, as shifts of a Dist: 64 and 256 units. Patches are aligned on the arena's centre.
const (
	FineShift   = 14
	CoarseShift = 16
)

// PatchGrid covers the arena, and a little more, with patches of one size.
type PatchGrid struct {
	Patches []Patch // row by row
	Side    int
	Shift   uint
}

// Line returns the column of an X or the row of a Y, or the nearest one if it is off the grid.
func (g *PatchGrid) Line(d Dist) int { return max(0, min(g.Side-1, int(d>>(g.Shift&31))+g.Side>>1)) }

// Middle returns the X of a column's centre, or the Y of a row's.
func (g *PatchGrid) Middle(line int) Dist { return Dist(2*line+1-g.Side) << ((g.Shift - 1) & 31) }

func (g *PatchGrid) index(p Point) int { return g.Line(p.Y)*g.Side + g.Line(p.X) }

// slot holds a pellet in its fine patch's list. Slot 0 is never used, so that zero means none.
type slot struct {
	Pellet
	next, previous int32
	claim          int32 // during feed, one more than its index in World.claims
}

// pantry holds the food. Each fine patch lists its pellets newest first, an order that Restore can repeat.
type pantry struct {
	slots        []slot
	free         int32
	first        []int32 // for each fine patch
	fine, coarse PatchGrid
	counts       Patch // of the whole arena
	lastID       uint32

	// Dropped pellets, oldest first from wilting[wilted]. Some have been eaten since.
	wilting []wiltEntry
	wilted  int
}

type wiltEntry struct {
	slot int32
	id   uint32
}

func (p *pantry) gone(e wiltEntry) bool { return p.slots[e.slot].ID != e.id }

func newPantry(rules Rules) pantry {
	grid := func(shift uint) PatchGrid {
		side := 2 * (int(rules.Radius>>CoarseShift) + 1) << (CoarseShift - shift)
		return PatchGrid{make([]Patch, side*side), side, shift}
	}
	p := pantry{fine: grid(FineShift), coarse: grid(CoarseShift), slots: make([]slot, 1, 2*rules.Food+1)}
	p.first = make([]int32, len(p.fine.Patches))
	return p
}

func (p *pantry) add(pellet Pellet) {
	i := p.free
	if i != 0 {
		p.free = p.slots[i].next
	} else {
		i = int32(len(p.slots))
		p.slots = append(p.slots, slot{})
	}
	patch := p.count(&pellet, 1)
	p.slots[i] = slot{Pellet: pellet, next: p.first[patch]}
	p.slots[p.first[patch]].previous = i
	p.first[patch] = i
	if pellet.Kind >= Remains {
		p.wilting = append(p.wilting, wiltEntry{i, pellet.ID})
	}
}

func (p *pantry) remove(i int32) {
	s := &p.slots[i]
	patch := p.count(&s.Pellet, -1)
	if s.previous == 0 {
		p.first[patch] = s.next
	} else {
		p.slots[s.previous].next = s.next
	}
	p.slots[s.next].previous = s.previous
	*s = slot{next: p.free}
	p.free = i
}

// maxDropped bounds remains and trails under any rules. It is the remains of a length of 300,000.
const maxDropped = 100_000

func (p *pantry) dropped() int32 { return p.counts[Remains] + p.counts[Trail] }

func (p *pantry) roomToDrop() int32 { return maxDropped - p.dropped() }

func (p *pantry) total() (pellets int32) {
	for _, n := range p.counts {
		pellets += n
	}
	return pellets
}

// count adds change to every sum that the pellet is part of, and returns its fine patch.
func (p *pantry) count(pellet *Pellet, change int32) int {
	patch := p.fine.index(pellet.At)
	p.fine.Patches[patch][pellet.Kind] += change
	p.coarse.Patches[p.coarse.index(pellet.At)][pellet.Kind] += change
	p.counts[pellet.Kind] += change
	return patch
}

// FinePatches returns the food's counts in squares of 64 units.
func (w *World) FinePatches() *PatchGrid { return &w.food.fine }

// CoarsePatches returns the food's counts in squares of 256 units.
func (w *World) CoarsePatches() *PatchGrid { return &w.food.coarse }

// FoodCounts returns how many pellets of each kind the arena holds.
func (w *World) FoodCounts() Patch { return w.food.counts }

// Pellets yields the pellets in box, in an order that depends only on the world's state.
func (w *World) Pellets(box Box) iter.Seq[*Pellet] {
	return func(yield func(*Pellet) bool) {
		p, g := &w.food, &w.food.fine
		left, right := g.Line(box.Min.X), g.Line(box.Max.X)
		for row, last := g.Line(box.Min.Y), g.Line(box.Max.Y); row <= last; row++ {
			for _, i := range p.first[row*g.Side+left : row*g.Side+right+1] {
				for ; i != 0; i = p.slots[i].next {
					if pellet := &p.slots[i].Pellet; box.Contains(pellet.At) && !yield(pellet) {
						return
					}
				}
			}
		}
	}
}

// AppendPellets appends copies of what Pellets yields.
func (w *World) AppendPellets(pellets []Pellet, box Box) []Pellet {
	for p := range w.Pellets(box) {
		pellets = append(pellets, *p)
	}
	return pellets
}
