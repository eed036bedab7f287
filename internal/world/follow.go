package world

import "math/bits"

// Pulling bodies along is the world's greatest cost. Each segment waits on the one before it, so the
// arithmetic of one pull is kept short, and four bodies are pulled in one loop to fill the waits.

// pair is a Point in one word, Y above X, so that one operation works on both.
// A negative X borrows from Y, which shifts the arena's left half by a harmless 1/256 unit while it is pulled.
type pair uint64

const bothHalves pair = 1<<32 | 1

func (p *Point) pair() pair { return pair(uint32(p.X)) | pair(uint32(p.Y))<<32 }

func (p *Point) set(to pair) { p.X, p.Y = Dist(to), Dist(to>>32) }

// A link's stretch is the square of its length over the gap. Boost takes it to 5.1 at most.
const (
	stretchSteps = 1 << 10 // for a stretch of 1
	stretchBits  = 13      // which leaves room for a stretch of 8
	shareBits    = 16
)

// excessShare holds, for each stretch, how much of the link is over the gap. It saves a square root and a division.
var excessShare = func() (table [1 << stretchBits]uint16) {
	const extraBits = 4
	for i := int64(stretchSteps); i < int64(len(table)); i++ {
		kept := Sqrt(2 * stretchSteps << (2 * (shareBits + extraBits)) / (2*i + 1))
		table[i] = uint16(1<<shareBits - roundedShift(kept, extraBits))
	}
	return table
}()

// stretchScale returns the factor that puts a squared distance's stretch in the top bits of a word,
// where a shift takes it out with no bounds check.
func stretchScale(gap Dist) pair { return stretchSteps << (64 - stretchBits) / pair(gap.Squared()) }

// pull returns the segment, drawn toward the one before it by the excess of their distance over the gap.
func (segment pair) pull(before, scale pair) pair {
	const (
		lift  = 1 << 31 // keeps X positive through the shift
		half  = bothHalves << (shareBits - 1)
		spill = (1<<shareBits - 1) << (32 - shareBits) // where the shift puts Y's fraction
	)
	link := segment - before
	// (x + y·2³²)(y + x·2³²) has x² + y² in its upper half.
	squared := link * pair(bits.RotateLeft64(uint64(link), 32)) >> 32
	share := pair(excessShare[squared*scale>>(64-stretchBits)])
	return segment + lift>>shareBits - pair(int64(link*share+(lift+half))>>shareBits)&^spill
}

// chain is the part of a body that has yet to follow: its first segment has already moved.
type chain struct {
	segments []Point
	scale    pair
}

func (s *Snake) chain() chain { return chain{s.Body(), s.scale} }

// lanes are the chains that are being pulled together. One chain may be in several.
type lanes [4]chain

// advance pulls each lane until the shortest is finished, and returns which that is.
func (l *lanes) advance() (finished int) {
	shortest := min(len(l[0].segments)<<2, len(l[1].segments)<<2|1, len(l[2].segments)<<2|2, len(l[3].segments)<<2|3)
	n := shortest >> 2
	a, b, c, d := l[0].segments[:n], l[1].segments[:n], l[2].segments[:n], l[3].segments[:n]
	aScale, bScale, cScale, dScale := l[0].scale, l[1].scale, l[2].scale, l[3].scale
	aAt, bAt, cAt, dAt := a[0].pair(), b[0].pair(), c[0].pair(), d[0].pair()
	for i := 1; i < n; i++ {
		aAt = a[i].pair().pull(aAt, aScale)
		bAt = b[i].pair().pull(bAt, bScale)
		cAt = c[i].pair().pull(cAt, cScale)
		dAt = d[i].pair().pull(dAt, dScale)
		a[i].set(aAt)
		b[i].set(bAt)
		c[i].set(cAt)
		d[i].set(dAt)
	}
	l[0].segments, l[1].segments = l[0].segments[n-1:], l[1].segments[n-1:]
	l[2].segments, l[3].segments = l[2].segments[n-1:], l[3].segments[n-1:]
	return shortest & 3
}

// follow pulls every chain to its end. It is fastest with the longest first, which keeps the lanes full until the last.
func follow(chains ...chain) {
	var l lanes
	if len(chains) == 0 {
		return
	}
	for i := range l {
		l[i] = chains[min(i, len(chains)-1)]
	}
	for _, next := range chains[min(len(l), len(chains)):] {
		l[l.advance()] = next
	}
	for {
		finished, longest := l.advance(), l[0]
		for i := range l {
			if len(l[i].segments) > len(longest.segments) {
				longest = l[i]
			}
		}
		if len(longest.segments) == 1 {
			return
		}
		l[finished] = longest
	}
}
