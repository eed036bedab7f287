package world

import (
	"math/bits"
	"sort"
)

// The bounds of a body.
const (
	MaxSegments   = 320
	MinBodyRadius = 8 * Unit
	MaxBodyRadius = 26 * Unit

	leastSegments = 8
)

// Snake is one life in one seat.
type Snake struct {
	Alive    bool
	Boosting bool
	Heading  Angle
	Aim      Angle  // the heading last asked for. It is the driver's intent, so bots must not read another's
	Turn     Angle  // the most that Heading changes in a tick
	Life     uint32 // unique among all the snakes that a world ever has; 0 before the seat's first
	Born     Tick
	Length   Length
	Peak     Length // the greatest Length so far: the score
	Kills    int32
	Radius   Dist

	boosted  Tick // ticks of boost since the last trail pellet
	segments int32
	gap      Dist  // segments are pulled to within this of each other
	scale    pair  // the gap, as pull needs it
	perLink  int64 // the reciprocal of Link, to save a division in every search
	body     [MaxSegments]Point
}

// Head returns the first segment.
func (s *Snake) Head() Point { return s.body[0] }

// Body returns the segments, head first.
func (s *Snake) Body() []Point { return s.body[:s.segments] }

// Link returns a distance that neighbouring segments never exceed: the gap, and the rounding in pull.
func (s *Snake) Link() Dist { return s.gap + pullRounding }

const pullRounding Dist = 4

const perLinkShift = 24

// Skip says how far a search along the body may jump from a segment that is clearance too far from what it seeks.
// The segments jumped over are all too far as well.
func (s *Snake) Skip(clearance Dist) int {
	return 1 + int(max(0, int64(clearance))*s.perLink>>perLinkShift)
}

// resize sets the length and all that follows from it. New segments appear stacked on the tail.
func (s *Snake) resize(length Length, rules *Rules) {
	s.Length = min(length, MaxLength)
	s.Peak = max(s.Peak, s.Length)
	s.Radius = RadiusAt(s.Length)
	s.gap = (s.Radius*52 + 50) / 100
	s.scale, s.perLink = stretchScale(s.gap), int64(1<<perLinkShift/uint64(s.Link()))
	thickness := int32(s.Radius - MinBodyRadius)
	s.Turn = Angle(rules.TurnThin + (rules.TurnThick-rules.TurnThin)*thickness/int32(MaxBodyRadius-MinBodyRadius))

	for s.segments < MaxSegments && s.Length >= lengthForSegments[s.segments+1] {
		s.body[s.segments] = s.body[s.segments-1]
		s.segments++
	}
	for s.Length < lengthForSegments[s.segments] {
		s.segments--
	}
}

// RadiusAt returns 8 + min(18, 0.5 × √length).
func RadiusAt(length Length) Dist {
	const halfUnitSquared = uint64(Unit / 2 * Unit / 2)
	return min(MaxBodyRadius, MinBodyRadius+Dist(Sqrt(int64(uint64(length)*halfUnitSquared/uint64(LengthUnit)))))
}

// lengthForSegments[n] is the least length at which floor(8 + 0.7 × length^0.8) reaches n.
var lengthForSegments = func() (table [MaxSegments + 1]Length) {
	const unit = uint64(LengthUnit)
	for n := leastSegments; n <= MaxSegments; n++ {
		// To the fifth power, 0.7 × length^0.8 ≥ k is 7^5 × length^4 ≥ (10k)^5, which fits in 128 bits.
		k := uint64(10 * (n - leastSegments))
		needHigh, needLow := bits.Mul64(k*k*k*k*k, unit*unit*unit*unit)
		table[n] = Length(sort.Search(int(4000*LengthUnit), func(length int) bool {
			square := uint64(length) * uint64(length)
			high, low := bits.Mul64(7*7*7*7*7*square, square)
			return high > needHigh || high == needHigh && low >= needLow
		}))
	}
	return table
}()
