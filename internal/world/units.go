package world

// Tick counts steps of 1/60 s.
type Tick int32

// Second is the number of ticks in one.
const Second Tick = 60

// Length is a snake's size, and the worth of food, in sixtieths: both 0.45 and 4 a second are then exact.
type Length int32

// LengthUnit is a length of 1, as the player counts it.
const LengthUnit Length = 60

// Whole returns the length as the player sees it.
func (l Length) Whole() int { return int(l / LengthUnit) }

// Dist is a distance in 1/256 units. Its square needs an int64.
type Dist int32

// Unit is a distance of 1: a pixel of a 1280×720 window at zoom 1.
const Unit Dist = 256

// Squared returns d × d.
func (d Dist) Squared() int64 { return int64(d) * int64(d) }

// Point is a position, or the difference of two. The arena's centre is zero, and Y grows downward.
type Point struct{ X, Y Dist }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Squared returns the square of p's distance from zero.
func (p Point) Squared() int64 { return p.X.Squared() + p.Y.Squared() }

// Len returns p's distance from zero, rounded down.
func (p Point) Len() Dist { return Dist(Sqrt(p.Squared())) }

// Box is a rectangle that includes its edges.
type Box struct{ Min, Max Point }

// Around returns the square that reaches reach from p.
func Around(p Point, reach Dist) Box { return Box{p, p}.Padded(reach) }

// Padded returns b, larger by pad on every side.
func (b Box) Padded(pad Dist) Box {
	return Box{Point{b.Min.X - pad, b.Min.Y - pad}, Point{b.Max.X + pad, b.Max.Y + pad}}
}

// Contains reports whether p is in b.
func (b Box) Contains(p Point) bool {
	return p.X >= b.Min.X && p.X <= b.Max.X && p.Y >= b.Min.Y && p.Y <= b.Max.Y
}

func (b Box) including(p Point) Box {
	return Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}
