package netmgr_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

var (
	linkPeople = flag.Int("people", 4, "in the ten-minute game")
	linkGames  = flag.Int("games", 1, "how many ten-minute games to measure")
	goodLink   = flag.Bool("good-link", false, "measure on a good link instead of the bad one")
)

// tally is what ten-minute games came to. Distances are in head radii.
type tally struct {
	corrections, ownErrors, otherErrors []float64
	bytesPerSecond                      []float64
	deaths, unseen, seenLate            [2]int // outside stalls, and in them
}

// witness compares one client's screen with the server.
type witness struct {
	*tally
	net    *roomtest.Net
	client *roomtest.Client
	heads  *headLog

	touches []touch // of this life
	pending []drawnHead
}

// touch is a frame that showed the own head on another snake or, with no seat, on the wall.
type touch struct {
	seat world.Seat
	tick float64 // of the own snake
}

type drawnHead struct {
	life   uint32
	tick   float64
	at     world.Point
	radius world.Dist
	into   *[]float64
}

// headLog holds the server's heads of the last few seconds.
type headLog [256][room.NormalSeats]struct {
	life uint32
	at   world.Point
}

func (h *headLog) note(w *world.World) {
	for seat := range w.Snakes() {
		s, entry := &w.Snakes()[seat], &h[int(w.Tick())%len(h)][seat]
		if entry.life, entry.at = s.Life, s.Head(); !s.Alive {
			entry.life = 0
		}
	}
}

func (h *headLog) at(tick int, life uint32) (world.Point, bool) {
	for _, entry := range h[tick%len(h)] {
		if entry.life == life {
			return entry.at, true
		}
	}
	return world.Point{}, false
}

// stalled covers a stall and its wake: the half second until both ends have heard from each other again.
func (w *witness) stalled() bool {
	return w.net.Now() < w.client.Link.StalledUntil+time.Second/2 && w.client.Link.StalledUntil > 0
}

func (w *witness) drawn(v *view.View, events []view.Event) {
	for _, e := range events {
		if e.Kind == view.Died && e.Focused {
			w.died(e)
		}
	}
	w.settle()
	f := &v.Focus
	if !f.Alive {
		return
	}
	if out := w.client.Correction(); out >= 0 && !w.stalled() {
		w.corrections = append(w.corrections, float64(out)/float64(f.Radius))
	}
	ownTick, _ := w.client.ShownTick(f.Life)
	if f.Head.Len() >= v.Radius-f.Radius {
		w.touches = append(w.touches, touch{world.NoSeat, ownTick})
	}
	for _, s := range v.Snakes {
		tick, guessed := w.client.ShownTick(s.Life)
		head := drawnHead{s.Life, tick, s.Body[0], s.Radius, &w.ownErrors}
		if s.Life != f.Life {
			head.into = &w.otherErrors
			if slices.ContainsFunc(s.Body, func(p world.Point) bool { return p.Sub(f.Head).Squared() < (s.Radius + f.Radius).Squared() }) {
				w.touches = append(w.touches, touch{s.Seat, ownTick})
			}
		}
		if !w.stalled() && v.Tick%4 == 0 && (s.Life == f.Life || !guessed) {
			w.pending = append(w.pending, head)
		}
	}
}

// settle measures drawn heads against the server's, once the server has got to their ticks.
func (w *witness) settle() {
	w.pending = slices.DeleteFunc(w.pending, func(d drawnHead) bool {
		tick, part := math.Modf(d.tick)
		if world.Tick(tick) >= w.net.Room.World().Tick() {
			return false
		}
		from, lived := w.heads.at(int(tick), d.life)
		if to, lives := w.heads.at(int(tick)+1, d.life); lived && lives && !w.stalled() {
			dx, dy := float64(d.at.X-from.X)-part*float64(to.X-from.X), float64(d.at.Y-from.Y)-part*float64(to.Y-from.Y)
			*d.into = append(*d.into, math.Hypot(dx, dy)/float64(d.radius))
		}
		return true
	})
}

// died looks for the contact in the frames before the death was announced, from a tenth of a second before it happened.
func (w *witness) died(e view.Event) {
	const moment = float64(world.Second / 10)
	during, tick := 0, int(w.net.Room.World().Tick())
	if w.stalled() {
		during = 1
	}
	for _, lived := w.heads.at(tick-1, e.Life); !lived; _, lived = w.heads.at(tick-1, e.Life) {
		tick--
	}
	w.deaths[during]++
	switch i := slices.IndexFunc(w.touches, func(t touch) bool { return t.seat == e.Death.KillerSeat && t.tick >= float64(tick)-moment }); {
	case i < 0:
		w.unseen[during]++
	case w.touches[i].tick > float64(tick)+moment:
		w.seenLate[during]++
	}
	w.touches = nil
	w.net.After(time.Second, w.client.Respawn)
}

func (tally *tally) play(t *testing.T, seed uint64) {
	const span = 10 * time.Minute
	net, heads, quality := roomtest.New(proto.Plan{}, room.NormalSeats, seed), new(headLog), roomtest.Bad
	if *goodLink {
		quality = roomtest.Good
	}
	net.Ticked = func() { heads.note(net.Room.World()) }
	var clients []*roomtest.Client
	for i := range *linkPeople {
		c := net.Join(net.Link(quality), netmgr.Ticket{Nickname: fmt.Sprint("Player ", i), Token: fmt.Sprint(i)})
		w := &witness{tally: tally, net: net, client: c, heads: heads}
		c.Steer, c.Drawn = roomtest.NewHand(seed<<8+uint64(i)).Steer, w.drawn
		clients = append(clients, c)
	}
	for range span / (20 * time.Second) {
		net.Run(20 * time.Second)
		checkAgreement(t, net, clients)
	}
	for _, c := range clients {
		tally.bytesPerSecond = append(tally.bytesPerSecond, float64(c.Link.Received)/net.Now().Seconds())
		if rate := float64(c.Link.Sent) / net.Now().Seconds(); rate > 15.01 || c.Link.Dials != 1 {
			t.Errorf("a client sent %.2f messages a second, over %d connections", rate, c.Link.Dials)
		}
	}
}

func quantile(values []float64, q float64) float64 {
	slices.Sort(values)
	return values[int(q*float64(len(values)-1))]
}

func TestTenMinutesOnABadLink(t *testing.T) {
	var sum tally
	for seed := range uint64(*linkGames) {
		sum.play(t, seed+1)
	}
	describe := func(name string, values []float64) {
		t.Logf("%s: median %.2f, 99%% %.2f, most %.2f (of %d)", name, quantile(values, 0.5), quantile(values, 0.99), quantile(values, 1), len(values))
	}
	moves := slices.DeleteFunc(slices.Clone(sum.corrections), func(out float64) bool { return out == 0 })
	describe("own head's move on each update, in radii", sum.corrections)
	describe("the same, where it moved at all", moves)
	describe("own drawn head from the server's", sum.ownErrors)
	describe("others' interpolated heads from the server's", sum.otherErrors)
	describe("bytes a second to a client", sum.bytesPerSecond)
	for i, when := range []string{"outside stalls", "in stalls"} {
		t.Logf("%d deaths %s: %d with no contact on screen, %d with it shown over 0.1 s late", sum.deaths[i], when, sum.unseen[i], sum.seenLate[i])
	}

	if got := quantile(sum.corrections, 0.99); got >= 0.5 {
		t.Errorf("1%% of corrections are %.2f radii or more", got)
	}
	if got := quantile(sum.otherErrors, 0.99); got >= 0.5 {
		t.Errorf("1%% of interpolated heads are %.2f radii or more from the server's", got)
	}
	if got := quantile(sum.bytesPerSecond, 1); got > 1000 {
		t.Errorf("a client received %.0f bytes a second", got)
	}
	if sum.unseen[0] > 1+sum.deaths[0]/10 {
		t.Errorf("%d of %d deaths came with no contact on screen", sum.unseen[0], sum.deaths[0])
	}
}
