// Package roomtest joins real clients to a real room through bad links, on a simulated clock.
package roomtest

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
)

// Net is one room, a clock, and whatever is on its way.
type Net struct {
	Room   *room.Room
	Scores []room.Score
	Ticked func() // if set, called after each tick of the room

	now    time.Duration
	rand   *rand.Rand
	agenda []appointment // soonest first
}

type appointment struct {
	at time.Duration
	do func()
}

// New opens a room.
func New(plan proto.Plan, seats int, seed uint64) *Net {
	n := &Net{rand: rand.New(rand.NewPCG(seed, 0))}
	n.Room = room.New(room.Config{
		Code: proto.NewCode(plan, seed), Seats: seats, Seed: seed, Now: n.Now,
		Scored: func(s room.Score) { n.Scores = append(n.Scores, s) },
	})
	var advance func()
	advance = func() {
		n.After(n.Room.Advance(), advance)
		if n.Ticked != nil {
			n.Ticked()
		}
	}
	advance()
	return n
}

// Now returns the simulated time.
func (n *Net) Now() time.Duration { return n.now }

// After has do called later. Calls for the same moment keep their order.
func (n *Net) After(wait time.Duration, do func()) {
	at := n.now + wait
	n.agenda = slices.Insert(n.agenda, sort.Search(len(n.agenda), func(i int) bool { return n.agenda[i].at > at }), appointment{at, do})
}

// Run lets time pass.
func (n *Net) Run(span time.Duration) {
	end := n.now + span
	for n.agenda[0].at <= end {
		next := n.agenda[0]
		n.agenda, n.now = n.agenda[1:], next.at
		next.do()
	}
	n.now = end
}

// Quality describes a link. Like TCP it loses nothing and keeps order, so a delayed message holds up the next.
type Quality struct {
	RoundTrip  time.Duration
	Jitter     time.Duration // each message, each way, is early or late by up to this
	Stall      time.Duration // nothing moves either way for this long
	StallEvery time.Duration // on average; 0 for never
}

// Links that tests share.
var (
	Good = Quality{RoundTrip: 30 * time.Millisecond, Jitter: 3 * time.Millisecond}
	Bad  = Quality{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Stall: 500 * time.Millisecond, StallEvery: 20 * time.Second}
)

// Link is one device's way to the room.
type Link struct {
	Quality
	Unreachable bool         // new connections fail
	Deaf        bool         // the device has stopped reading
	Delivered   func([]byte) // if set, called after each message to the device

	Received, Sent, Dials int // bytes, messages and connections
	StalledUntil          time.Duration

	net     *Net
	current *connection
}

// Link returns a new one.
func (n *Net) Link(q Quality) *Link {
	l := &Link{Quality: q, net: n}
	var plan func()
	plan = func() {
		n.After(time.Duration((0.5+n.rand.Float64())*float64(q.StallEvery)), func() {
			l.StallFor(q.Stall)
			plan()
		})
	}
	if q.StallEvery > 0 {
		plan()
	}
	return l
}

// StallFor holds up everything, what is already on its way too.
func (l *Link) StallFor(span time.Duration) { l.StalledUntil = l.net.now + span }

// Sever makes the open connection swallow everything and tell neither end, as a change of network does.
func (l *Link) Sever() { l.current.severed = true }

// Inject sends a message that the client never made.
func (l *Link) Inject(message []byte) { l.current.Send(message) }

// Dial is a netmgr.Dial. Every path leads to the one room.
func (l *Link) Dial(_ string, on netmgr.SocketEvents) netmgr.Socket {
	c := &connection{link: l, on: on}
	l.current = c
	l.Dials++
	if l.Unreachable {
		l.net.After(l.RoundTrip, on.Closed)
	} else {
		l.net.After(2*l.RoundTrip, on.Open)
	}
	return c
}

// connection is the client's end, and as a peer the room's.
type connection struct {
	link     *Link
	on       netmgr.SocketEvents
	joined   *room.Link
	up, down pipe
	unread   int
	severed  bool
}

// pipe is one direction of a connection.
type pipe struct {
	queue []func() // on their way, oldest first
	last  time.Duration
}

func (c *connection) carry(p *pipe, arrive func()) {
	l, n := c.link, c.link.net
	var deliver func()
	deliver = func() {
		if wait := l.StalledUntil - n.now; wait > 0 {
			n.After(wait, deliver)
			return
		}
		first := p.queue[0]
		if p.queue = p.queue[1:]; !c.severed {
			first()
		}
	}
	p.queue = append(p.queue, arrive)
	p.last = max(p.last, n.now+l.RoundTrip/2+time.Duration((2*n.rand.Float64()-1)*float64(l.Jitter)))
	n.After(p.last-n.now, deliver)
}

func (c *connection) Send(message []byte) {
	c.link.Sent++
	c.carry(&c.up, func() {
		if c.joined != nil {
			c.link.net.Room.Receive(c.joined, message)
			return
		}
		hello, err := proto.ReadHello(message)
		if err != nil {
			panic(err)
		}
		guest := room.Guest{Hello: hello}
		if hello.Secret != "" {
			guest.Player = match.PlayerOf(hello.Secret)
		}
		c.joined = c.link.net.Room.Join(guest, (*peer)(c))
	})
}

func (c *connection) Close() {
	c.carry(&c.up, func() {
		if c.joined != nil {
			c.link.net.Room.Drop(c.joined)
		}
	})
}

type peer connection

func (p *peer) Send(message []byte) bool {
	if p.link.Deaf {
		p.unread++
		return p.unread <= room.Backlog
	}
	message = slices.Clone(message)
	(*connection)(p).carry(&p.down, func() {
		p.link.Received += len(message)
		if p.on.Message(message); p.link.Delivered != nil {
			p.link.Delivered(message)
		}
	})
	return true
}

func (p *peer) Close()   { (*connection)(p).carry(&p.down, p.on.Closed) }
func (p *peer) Release() {}
