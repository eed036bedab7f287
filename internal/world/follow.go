package world

// Pulling bodies along is the world's greatest cost, so a table stands in for a square root and a division.
const (
	inverseBits  = 26
	inverseShift = 12 // from a squared distance to an entry
	inverseSize  = 8192
)

// inverseRoot holds 2^26 / distance, up to 22 units: no segment is further than that from the one that pulls it.
var inverseRoot = func() (table [inverseSize]uint16) {
	const extraBits = 8
	for i := range table {
		squared := int64(i)<<inverseShift + 1<<(inverseShift-1)
		table[i] = uint16(min(1<<16-1, 1<<(inverseBits+extraBits)/Sqrt(squared<<(2*extraBits))))
	}
	return table
}()

// slack returns the share of the offset (dx, dy) that is left once it is no longer than gap.
func slack(dx, dy, gap int64) int64 {
	return min(1<<inverseBits, gap*int64(inverseRoot[(dx*dx+dy*dy)>>inverseShift&(inverseSize-1)]))
}

// pull draws the segment toward (x, y) by the excess of their distance over gap, and returns where it ends.
func (p *Point) pull(x, y, gap int64) (int64, int64) {
	dx, dy := int64(p.X)-x, int64(p.Y)-y
	share := slack(dx, dy, gap)
	return x + (dx*share+1<<(inverseBits-1))>>inverseBits, y + (dy*share+1<<(inverseBits-1))>>inverseBits
}

// chain is the part of a body that has yet to follow: its first segment has already moved.
type chain struct {
	segments []Point
	gap      int64
}

func (s *Snake) chain() chain { return chain{s.Body(), int64(s.gap)} }

func (c chain) follow() {
	for i := 1; i < len(c.segments); i++ {
		before := c.segments[i-1]
		x, y := c.segments[i].pull(int64(before.X), int64(before.Y), c.gap)
		c.segments[i] = Point{Dist(x), Dist(y)}
	}
}

// followBoth follows two chains in one loop, and returns what is left of the longer. Each segment
// waits on the one before it, so the processor has time to work on another body meanwhile.
func followBoth(long, short chain) chain {
	if len(long.segments) < len(short.segments) {
		long, short = short, long
	}
	a := short.segments
	if len(a) == 0 {
		return long
	}
	b := long.segments[:len(a)]
	ax, ay, bx, by := int64(a[0].X), int64(a[0].Y), int64(b[0].X), int64(b[0].Y)
	for i := 1; i < len(a); i++ {
		ax, ay = a[i].pull(ax, ay, short.gap)
		bx, by = b[i].pull(bx, by, long.gap)
		a[i], b[i] = Point{Dist(ax), Dist(ay)}, Point{Dist(bx), Dist(by)}
	}
	return chain{long.segments[len(a)-1:], long.gap}
}
