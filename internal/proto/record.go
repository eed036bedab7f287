package proto

import (
	"math"

	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Record is what one client learns of one tick. Its parts apply in this order.
// An index counts the snakes in sight, in the order that they entered.
type Record struct {
	Turns []Turn
	Sown  Scatter
	Meals []Meal

	Deaths   []Death
	Left     []world.Seat // dead, or out of sight
	Focus    *Focus
	Sight    *Sight
	Revealed []Scatter // what the new Sight has and the old one had not
	Entered  []Entry
	Summary  *Summary
}

// Reset empties the record, and keeps its memory.
func (r *Record) Reset() {
	*r = Record{
		Turns: r.Turns[:0], Sown: r.Sown[:0], Meals: r.Meals[:0],
		Deaths: r.Deaths[:0], Left: r.Left[:0], Revealed: r.Revealed[:0], Entered: r.Entered[:0],
	}
}

const (
	maxMeals  = 1 << 16
	maxStrips = 4 // one box less another
)

func (r *Record) transcribe(c *bitCodec) {
	list(c, &r.Turns, 0, world.MaxSeats, (*Turn).transcribe)
	r.Sown.transcribe(c)
	list(c, &r.Meals, 0, maxMeals, (*Meal).transcribe)
	rare := len(r.Deaths)+len(r.Left)+len(r.Revealed)+len(r.Entered) > 0 || r.Focus != nil || r.Sight != nil || r.Summary != nil
	if !c.flag(rare) {
		return
	}
	list(c, &r.Deaths, 0, world.MaxSeats, (*Death).transcribe)
	list(c, &r.Left, 0, world.MaxSeats, transcribeSeat)
	optional(c, &r.Focus, (*Focus).transcribe)
	optional(c, &r.Sight, (*Sight).transcribe)
	list(c, &r.Revealed, 0, maxStrips, (*Scatter).transcribe)
	list(c, &r.Entered, 0, world.MaxSeats, (*Entry).transcribe)
	optional(c, &r.Summary, (*Summary).transcribe)
}

// Turn is a change in one snake's input.
type Turn struct {
	Skip  int   // how many indexes since the last Turn have none
	By    int16 // headings
	Boost bool
}

// TurnBetween returns the change from one rounded input to another.
func TurnBetween(from, to world.Input, skip int) Turn {
	return Turn{skip, int16(to.Heading-from.Heading) >> headingShift, to.Boost}
}

func (t *Turn) after(in world.Input) world.Input {
	return world.Input{Heading: in.Heading + world.Angle(t.By<<headingShift), Boost: t.Boost}
}

func (t *Turn) transcribe(c *bitCodec) {
	natural(c, &t.Skip, 0, world.MaxSeats)
	signed(c, &t.By, 4, headings/2)
	boolean(c, &t.Boost)
}

// Meal is one pellet eaten by a snake in sight.
type Meal struct {
	Eater  int // an index
	Kind   world.FoodKind
	Seen   bool // the pellet was in sight too
	Offset Spot // if so, from the Spot of the head
}

func (m *Meal) transcribe(c *bitCodec) {
	const reach = 128
	natural(c, &m.Eater, 1, world.MaxSeats)
	natural(c, &m.Kind, 0, world.FoodKinds-1)
	if boolean(c, &m.Seen); m.Seen {
		signed(c, &m.Offset.X, 5, reach)
		signed(c, &m.Offset.Y, 5, reach)
	}
}

// Who names a snake: in full the first time, and by its seat alone for the rest of its life.
type Who struct {
	Seat world.Seat
	Name *Name
}

// Name is one life, and how it appears.
type Name struct {
	view.Identity
	Life uint32
}

func (w *Who) transcribe(c *bitCodec) {
	transcribeSeat(&w.Seat, c)
	optional(c, &w.Name, (*Name).transcribe)
}

func (n *Name) transcribe(c *bitCodec) {
	const longestPersonality = 32
	natural(c, &n.Life, 8, math.MaxUint32)
	for _, part := range skinParts(&n.Skin) {
		natural(c, part, 3, math.MaxUint8)
	}
	if boolean(c, &n.Bot); n.Bot {
		natural(c, &n.BotName, 8, math.MaxUint16)
		text(c, &n.Personality, longestPersonality)
	} else {
		text(c, &n.Nickname, MaxNickname)
	}
}

// Focus says which snake the client's camera follows from now on.
type Focus struct {
	Who
	Own bool
}

func (f *Focus) transcribe(c *bitCodec) {
	f.Who.transcribe(c)
	boolean(c, &f.Own)
}

// Career is what a life has come to so far.
type Career struct {
	Length, Peak world.Length
	Kills        int32
	Born         world.Tick
}

// CareerOf returns a snake's.
func CareerOf(s *world.Snake) Career { return Career{s.Length, s.Peak, s.Kills, s.Born} }

func (k *Career) transcribe(c *bitCodec) {
	natural(c, &k.Length, 12, world.MaxLength)
	natural(c, &k.Peak, 12, world.MaxLength)
	natural(c, &k.Kills, 0, math.MaxInt32)
	natural(c, &k.Born, 14, world.MaxTick)
}

// Death is a snake's end, in sight or not.
type Death struct {
	Victim Who
	Career
	Rank   int
	Cause  world.Cause
	At     world.Point
	Killer *Who // nil at the wall
}

func (d *Death) transcribe(c *bitCodec) {
	d.Victim.transcribe(c)
	d.Career.transcribe(c)
	natural(c, &d.Rank, 4, world.MaxSeats)
	fixed(c, &d.Cause, 2)
	transcribePoint(c, &d.At)
	optional(c, &d.Killer, (*Who).transcribe)
}

// Entry is a snake that comes into sight. Its head arrives exactly, and its body to within half a unit.
type Entry struct {
	Who
	Career
	Heading world.Angle
	Input   world.Input // rounded
	Body    []world.Point
}

func (e *Entry) transcribe(c *bitCodec) {
	e.Who.transcribe(c)
	e.Career.transcribe(c)
	fixed(c, &e.Heading, 16)
	fixed(c, &e.Input.Heading, 16)
	boolean(c, &e.Input.Boost)
	transcribeBody(c, &e.Body)
}

// transcribeBody sends how each link differs from the one before it, which in a smooth body is next to nothing.
func transcribeBody(c *bitCodec, body *[]world.Point) {
	const (
		grain    = 7 // half a unit, as a shift
		sharpest = 256
	)
	links := len(*body) - 1
	if natural(c, &links, 5, world.MaxSegments-1); c.reading {
		*body = make([]world.Point, links+1)
	}
	head := &(*body)[0]
	transcribePoint(c, head)
	var at, link world.Point // in grains, from the head
	for i := 1; i <= links; i++ {
		segment := &(*body)[i]
		exact := segment.Sub(*head)
		bend := world.Point{X: (exact.X + 1<<(grain-1)) >> grain, Y: (exact.Y + 1<<(grain-1)) >> grain}.Sub(at).Sub(link)
		signed(c, &bend.X, 1, sharpest)
		signed(c, &bend.Y, 1, sharpest)
		link = link.Add(bend)
		if at = at.Add(link); c.reading {
			*segment = head.Add(world.Point{X: at.X << grain, Y: at.Y << grain})
		}
	}
}

func transcribeSeat(seat *world.Seat, c *bitCodec) { natural(c, seat, 4, world.MaxSeats-1) }

func transcribePoint(c *bitCodec, p *world.Point) {
	signed(c, &p.X, 21, farthest)
	signed(c, &p.Y, 21, farthest)
}
