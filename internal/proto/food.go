package proto

import (
	"cmp"
	"math/bits"
	"slices"

	"slitherbloom/internal/world"
)

const (
	spotShift = 9  // pellets are placed on a grid of 2 units
	cellShift = 15 // and come into sight in cells of 128

	farthestSpot = int32(farthest >> spotShift)
	maxSeeds     = 1 << 20 // the longest snake's remains, and more
)

// Spot is a square of the grid that pellets are placed on.
type Spot struct{ X, Y int32 }

// SpotOf returns the square that p is in.
func SpotOf(p world.Point) Spot { return Spot{int32(p.X >> spotShift), int32(p.Y >> spotShift)} }

// Sub returns s − t.
func (s Spot) Sub(t Spot) Spot { return Spot{s.X - t.X, s.Y - t.Y} }

// Middle returns where a client puts a pellet that is in s.
func (s Spot) Middle() world.Point {
	const half = 1 << (spotShift - 1)
	return world.Point{X: world.Dist(s.X<<spotShift + half), Y: world.Dist(s.Y<<spotShift + half)}
}

// Sight is the cells whose pellets a client knows. Right and Bottom are just beyond it, so its zero value is empty.
type Sight struct{ Left, Top, Right, Bottom int32 }

// SightOf returns the fewest cells that cover box.
func SightOf(box world.Box) Sight {
	return Sight{int32(box.Min.X >> cellShift), int32(box.Min.Y >> cellShift), int32(box.Max.X>>cellShift) + 1, int32(box.Max.Y>>cellShift) + 1}
}

// Box returns the points in the cells.
func (s Sight) Box() world.Box {
	return world.Box{
		Min: world.Point{X: world.Dist(s.Left << cellShift), Y: world.Dist(s.Top << cellShift)},
		Max: world.Point{X: world.Dist(s.Right<<cellShift - 1), Y: world.Dist(s.Bottom<<cellShift - 1)},
	}
}

func (s *Sight) transcribe(c *bitCodec) {
	for _, edge := range [...]*int32{&s.Left, &s.Top, &s.Right, &s.Bottom} {
		signed(c, edge, 6, int32(farthest>>cellShift))
	}
}

// Seed is a pellet as it travels.
type Seed struct {
	At Spot
	Sort
}

// Sort is what neighbouring pellets often share. From and Age are only for those that snakes dropped.
type Sort struct {
	Kind world.FoodKind
	From world.Seat
	Age  world.Tick
}

// SeedOf returns a pellet as it is at a tick.
func SeedOf(p world.Pellet, now world.Tick) Seed {
	seed := Seed{SpotOf(p.At), Sort{Kind: p.Kind}}
	if p.Kind >= world.Remains {
		seed.From, seed.Age = world.Seat(p.From), now-p.Born
	}
	return seed
}

func (s *Sort) transcribe(c *bitCodec) {
	if fixed(c, &s.Kind, 2); s.Kind >= world.Remains {
		signed(c, &s.From, 5, world.MaxSeats)
		natural(c, &s.Age, 1, world.MaxTick)
	}
}

// Scatter is a set of pellets. Writing one sorts it into rows, and sends the gaps between them in their bounding box.
type Scatter []Seed

func (s *Scatter) transcribe(c *bitCodec) {
	count := len(*s)
	if natural(c, &count, 0, maxSeeds); count == 0 {
		return
	}
	var corner Spot
	var spare int32 // the box's width, less one
	var order int
	if !c.reading {
		corner, spare, order = s.arrange()
	}
	signed(c, &corner.X, 12, farthestSpot)
	signed(c, &corner.Y, 12, farthestSpot)
	if count > 1 {
		natural(c, &spare, 7, 2*farthestSpot)
		fixed(c, &order, 4)
	}
	width := int64(spare) + 1
	var place int64
	var last Sort
	for i := 0; i < count && c.err == nil; i++ {
		var seed Seed
		if !c.reading {
			seed = (*s)[i]
		}
		within := seed.At.Sub(corner)
		gap := int64(within.Y)*width + int64(within.X) - place
		natural(c, &gap, order, 2*int64(farthestSpot)*width-place)
		place += gap
		if c.flag(seed.Sort != last) {
			seed.transcribe(c)
			last = seed.Sort
		}
		if c.reading {
			*s = append(*s, Seed{Spot{corner.X + int32(place%width), corner.Y + int32(place/width)}, last})
		}
	}
}

// arrange sorts the seeds, and returns their box and the Golomb order that suits their mean gap.
func (s Scatter) arrange() (corner Spot, spare int32, order int) {
	slices.SortFunc(s, func(a, b Seed) int { return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X)) })
	corner = s[0].At
	right := corner.X
	for _, seed := range s {
		corner.X, right = min(corner.X, seed.At.X), max(right, seed.At.X)
	}
	spare = right - corner.X
	area := uint64(spare+1) * uint64(s[len(s)-1].At.Y-corner.Y+1)
	return corner, spare, min(15, bits.Len64(area/uint64(len(s))/2))
}
