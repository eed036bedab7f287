package proto

import (
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// MaxBlips is how many snakes a minimap shows. A large room sends the longest.
const MaxBlips = 48

// Summary is the arena at large, once a second.
type Summary struct {
	People, Alive int
	Rank          int // of the snake in focus
	Top           []Rung
	Blips         []Blip
	LateTicks     int      // how many the room has ever finished after the next was due
	Check         Checksum // of the snakes in sight
}

func (s *Summary) transcribe(c *bitCodec) {
	natural(c, &s.People, 3, world.MaxSeats)
	natural(c, &s.Alive, 5, world.MaxSeats)
	natural(c, &s.Rank, 4, world.MaxSeats)
	list(c, &s.Top, 4, view.TopCount, (*Rung).transcribe)
	list(c, &s.Blips, 5, MaxBlips, (*Blip).transcribe)
	natural(c, &s.LateTicks, 0, int(world.MaxTick))
	fixed(c, &s.Check, 16)
}

// Rung is a place in the ranking.
type Rung struct {
	Who
	Length int // whole
}

func (r *Rung) transcribe(c *bitCodec) {
	r.Who.transcribe(c)
	natural(c, &r.Length, 9, world.MaxLength.Whole())
}

// Blip is a head on the minimap.
type Blip struct {
	Seat   world.Seat
	X, Y   uint8 // in 128ths of the arena's width
	Size   uint8
	Person bool
}

const (
	blipBits     = 7
	blipSizeBits = 3
	blipSizeStep = (world.MaxBodyRadius - world.MinBodyRadius) / (1<<blipSizeBits - 1)
)

// BlipOf returns the blip of a living snake in an arena of that radius.
func BlipOf(seat world.Seat, s *world.Snake, person bool, radius world.Dist) Blip {
	part := func(d world.Dist) uint8 { return uint8(int64(d+radius) << blipBits / int64(2*radius+1)) }
	size := (s.Radius - world.MinBodyRadius + blipSizeStep/2) / blipSizeStep
	return Blip{seat, part(s.Head().X), part(s.Head().Y), uint8(size), person}
}

// In returns the blip as it is drawn.
func (b Blip) In(radius world.Dist) view.Blip {
	whole := func(part uint8) world.Dist { return world.Dist((2*int64(part)+1)*int64(radius)>>blipBits) - radius }
	return view.Blip{
		Seat: b.Seat, At: world.Point{X: whole(b.X), Y: whole(b.Y)},
		Radius: world.MinBodyRadius + world.Dist(b.Size)*blipSizeStep, Person: b.Person,
	}
}

func (b *Blip) transcribe(c *bitCodec) {
	transcribeSeat(&b.Seat, c)
	fixed(c, &b.X, blipBits)
	fixed(c, &b.Y, blipBits)
	fixed(c, &b.Size, blipSizeBits)
	boolean(c, &b.Person)
}

// Checksum lets a client notice that its copies of the snakes have strayed, and start afresh.
type Checksum uint16

// Add takes in one more snake.
func (k *Checksum) Add(s *world.Snake) {
	for _, n := range [...]int32{int32(s.Head().X), int32(s.Head().Y), int32(s.Heading), int32(s.Length)} {
		*k = *k*31 + Checksum(n)
	}
}
