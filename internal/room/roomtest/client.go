package roomtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Client is a page with a room open: it steps 60 times a second, by a clock that is a little off the server's.
type Client struct {
	*netmgr.Remote
	Link   *Link
	Hidden bool
	Steer  func(*view.View) world.Input // the view is nil at first
	Drawn  func(*view.View, []view.Event)

	View   *view.View
	Deaths []view.Event // of its own snakes
}

// Join opens a page. It circles until Steer is set.
func (n *Net) Join(link *Link, ticket netmgr.Ticket) *Client {
	skew, drift := time.Duration(n.rand.Int64N(int64(time.Hour))), 1+(n.rand.Float64()-0.5)/1000
	clock := func() time.Duration { return skew + time.Duration(float64(n.now)*drift) }
	c := &Client{Remote: netmgr.NewRemote(link.Dial, ticket, clock), Link: link, Steer: Circle}
	frame := time.Duration(float64(time.Second) / float64(world.Second) / drift)
	var step func()
	step = func() {
		if n.After(frame, step); !c.Hidden {
			c.step()
		}
	}
	n.After(time.Duration(n.rand.Int64N(int64(frame))), step)
	return c
}

func (c *Client) step() {
	events := c.Step(c.Steer(c.View))
	for _, e := range events {
		if e.Kind == view.Died && e.Focused && !e.Death.Victim.Bot {
			c.Deaths = append(c.Deaths, e)
		}
	}
	window := world.Box{}
	if c.View != nil {
		window = world.Around(c.View.Focus.Head, 720*world.Unit)
	}
	if c.View = c.Look(window); c.View != nil && c.Drawn != nil {
		c.Drawn(c.View, events)
	}
}

// Snake returns the drawn snake that has this life, or nil.
func (c *Client) Snake(life uint32) *view.Snake {
	if i := slices.IndexFunc(c.View.Snakes, func(s view.Snake) bool { return s.Life == life }); i >= 0 {
		return &c.View.Snakes[i]
	}
	return nil
}

// Circle keeps a snake turning on the spot.
func Circle(v *view.View) world.Input {
	if v == nil {
		return world.Input{}
	}
	return world.Input{Heading: v.Focus.Heading + world.QuarterTurn}
}

// Hand plays from the screen alone, as a keen person with a mouse does: it decides five times a second,
// goes for food, tries to cut others off, boosts in bursts, and never holds quite still.
type Hand struct {
	rand       *rand.Rand
	goal       world.Input
	cursor     world.Angle
	wait, mood int
}

// NewHand returns a hand with its own whims.
func NewHand(seed uint64) *Hand { return &Hand{rand: rand.New(rand.NewPCG(seed, 1))} }

// Steer is for Client.Steer.
func (h *Hand) Steer(v *view.View) world.Input {
	const sweep, tremor = 3000, 200 // of the cursor, in a tick
	if v == nil || !v.Focus.Alive {
		return world.Input{}
	}
	if h.wait--; h.wait <= 0 {
		h.wait = 9 + h.rand.IntN(7)
		h.decide(v)
	}
	h.cursor = h.cursor.Toward(h.goal.Heading, sweep) + world.Angle(h.rand.IntN(2*tremor)-tremor)
	return world.Input{Heading: h.cursor, Boost: h.goal.Boost}
}

func (h *Hand) decide(v *view.View) {
	const directions = 16
	if h.rand.IntN(12) == 0 {
		h.mood = h.rand.IntN(4)
	}
	hunting, rushing := h.mood >= 2, h.mood == 3
	best := math.Inf(-1)
	for i := range directions {
		heading := v.Focus.Heading + world.Angle(i<<16/directions)
		if worth := h.worth(v, heading, hunting); worth > best {
			best, h.goal = worth, world.Input{Heading: heading, Boost: rushing}
		}
	}
}

func (h *Hand) worth(v *view.View, heading world.Angle, hunting bool) float64 {
	f := &v.Focus
	apart := func(p, q world.Point) float64 { return math.Sqrt(float64(p.Sub(q).Squared())) / float64(world.Unit) }
	near, far := f.Head.Add(heading.Ray(45*world.Unit)), f.Head.Add(heading.Ray(110*world.Unit))
	worth := -math.Abs(float64(f.Heading.To(heading))) / float64(world.QuarterTurn)
	worth -= max(0, apart(far, world.Point{})-float64(v.Radius/world.Unit-150))
	around := world.Around(far, 60*world.Unit)
	for i := range v.Pellets {
		if around.Contains(v.Pellets[i].At) {
			worth += 0.3
		}
	}
	for i := range v.Snakes {
		s := &v.Snakes[i]
		if s.Life == f.Life {
			continue
		}
		room := 60.0
		for k := 0; k < len(s.Body); k += 2 {
			room = min(room, apart(near, s.Body[k]), apart(far, s.Body[k])+15)
		}
		worth -= 2 * (60 - room)
		if cut := s.Body[0].Add(s.Heading.Ray(130 * world.Unit)); hunting && apart(cut, f.Head) < 500 {
			worth += (apart(cut, f.Head) - apart(cut, far)) / 25
		}
	}
	return worth
}
