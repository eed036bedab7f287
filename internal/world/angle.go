package world

// Angle is a direction in 1/65536 turns, from +X toward +Y. It wraps by overflowing.
type Angle uint16

// Parts of a turn.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = 1 << 15
)

// TrigShift is the number of fractional bits in Sin and Cos.
const TrigShift = 14

const (
	sineSteps = 4096
	sineShift = 4 // from an Angle to a step
)

var sines = makeSines()

// makeSines sums the Taylor series in integers, because math.Sin may differ between machines.
func makeSines() (table [sineSteps]int16) {
	const (
		bits   = 30
		halfPi = 1686629713 // π/2 × 2^30
	)
	for i := range sineSteps/4 + 1 {
		x := halfPi * int64(i) / (sineSteps / 4)
		sum, term := x, x
		for n := int64(2); term != 0; n += 2 {
			term = -(term * x >> bits * x >> bits) / (n * (n + 1))
			sum += term
		}
		sine := int16(roundedShift(sum, bits-TrigShift))
		table[i], table[sineSteps/2-i] = sine, sine
		table[sineSteps/2+i], table[(sineSteps-i)%sineSteps] = -sine, -sine
	}
	return table
}

// roundedShift divides by a power of two. Rounding, not flooring, keeps bodies from drifting up and to the left.
func roundedShift(n int64, bits uint) int64 { return (n + 1<<(bits-1)) >> bits }

// Sin returns the sine, times 1<<TrigShift.
func (a Angle) Sin() int64 { return int64(sines[(a+1<<(sineShift-1))>>sineShift]) }

// Cos returns the cosine, times 1<<TrigShift.
func (a Angle) Cos() int64 { return (a + QuarterTurn).Sin() }

// Ray returns the point at distance d in direction a.
func (a Angle) Ray(d Dist) Point {
	const half = 1 << (TrigShift - 1)
	return Point{Dist((int64(d)*a.Cos() + half) >> TrigShift), Dist((int64(d)*a.Sin() + half) >> TrigShift)}
}

// To returns the shorter turn from a to b: positive toward +Y.
func (a Angle) To(b Angle) int32 { return int32(int16(b - a)) }

// Toward returns a, turned toward target by at most limit.
func (a Angle) Toward(target, limit Angle) Angle {
	return a + Angle(max(-int32(limit), min(int32(limit), a.To(target))))
}

// Angle returns p's direction from zero, to within 0.1°.
func (p Point) Angle() Angle {
	x, y := abs(int64(p.X)), abs(int64(p.Y))
	// Within an octant, atan t ≈ πt/4 + t(1−t)(0.2447 + 0.0663t).
	const bits, one = 15, 1 << 15
	t := int64(uint64(min(x, y)<<bits) / uint64(max(x, y, 1)))
	a := Angle(t>>2 + t*(one-t)>>bits*(2552+692*t>>bits)>>bits)
	if y > x {
		a = QuarterTurn - a
	}
	if p.X < 0 {
		a = HalfTurn - a
	}
	if p.Y < 0 {
		a = -a
	}
	return a
}

func abs(n int64) int64 { return max(n, -n) }
