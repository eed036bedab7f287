package netmgr_test

import (
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

var (
	noBots = proto.Plan{Private: true}
	// laggy is the bad link without its stalls, which tests then cause when they choose.
	laggy = roomtest.Quality{RoundTrip: roomtest.Bad.RoundTrip, Jitter: roomtest.Bad.Jitter}
	ada   = netmgr.Ticket{Nickname: "Ada", Token: "ada"}
)

// alone returns a client that has been circling in an empty room for a while.
func alone(q roomtest.Quality) (*roomtest.Net, *roomtest.Client) {
	net := roomtest.New(noBots, room.NormalSeats, 1)
	c := net.Join(net.Link(q), ada)
	net.Run(4 * time.Second)
	return net, c
}

func toward(goal world.Point) func(*view.View) world.Input {
	return func(v *view.View) world.Input { return world.Input{Heading: goal.Sub(v.Focus.Head).Angle()} }
}

func outward(v *view.View) world.Input { return world.Input{Heading: v.Focus.Head.Angle()} }

func runUntil(t *testing.T, net *roomtest.Net, done func() bool) {
	t.Helper()
	for end := net.Now() + time.Minute; !done(); net.Run(time.Second / 60) {
		if net.Now() > end {
			t.Fatal("a minute was not enough")
		}
	}
}

func wantPlaying(t *testing.T, c *roomtest.Client, life uint32) {
	t.Helper()
	if f := c.View.Focus; c.Status().State != netmgr.Online || !f.Own || !f.Alive || f.Life != life || len(c.Deaths) > 0 {
		t.Fatalf("it is %+v, following %+v, want life %d", c.Status(), f, life)
	}
}

func TestOwnSteeringShowsOnTheNextFrame(t *testing.T) {
	net, c := alone(laggy)
	frames, turn := 0, int32(world.QuarterTurn)
	c.Steer = func(v *view.View) world.Input {
		if frames++; frames%7 == 0 {
			turn = -turn
		}
		return world.Input{Heading: v.Focus.Heading + world.Angle(turn)}
	}
	c.Drawn = func(v *view.View, _ []view.Event) {
		if own := c.Snake(v.Focus.Life); own.Heading.To(own.Aim)*turn <= 0 || frames%7 != 0 && own.HeadingBefore.To(own.Heading)*turn <= 0 {
			t.Fatalf("frame %d turned by %d when asked for %d", frames, own.HeadingBefore.To(own.Heading), turn)
		}
	}
	net.Run(5 * time.Second)
}

func TestSnakesGlideFromFrameToFrame(t *testing.T) {
	net := roomtest.New(proto.Plan{}, room.NormalSeats, 2)
	c := net.Join(net.Link(laggy), ada)
	c.Steer = roomtest.NewHand(1).Steer
	heads, glides := map[uint32]world.Point{}, 0
	c.Drawn = func(v *view.View, _ []view.Event) {
		c.Respawn()
		last := heads
		heads = map[uint32]world.Point{}
		for _, s := range v.Snakes {
			heads[s.Life] = s.Body[0]
			was, seen := last[s.Life]
			if len(s.Before) != len(s.Body) || seen && (was != s.Before[0] || s.Body[0].Sub(was).Len() > 3*world.BoostStep) {
				t.Fatalf("at %v life %d was at %v, and goes from %v to %v", net.Now(), s.Life, was, s.Before[0], s.Body[0])
			}
			glides++
		}
	}
	if net.Run(2 * time.Minute); glides < 10000 {
		t.Errorf("only %d snakes were drawn", glides)
	}
}

func TestTheBufferFollowsTheJitter(t *testing.T) {
	net, c := alone(roomtest.Quality{RoundTrip: 150 * time.Millisecond})
	delayAt := func(jitter time.Duration) world.Tick {
		c.Link.Jitter = jitter
		net.Run(10 * time.Second)
		return net.Room.World().Tick() - c.View.Tick
	}
	if calm, rough, calmAgain := delayAt(0), delayAt(70*time.Millisecond), delayAt(0); rough < calm+3 || calmAgain > calm+1 {
		t.Errorf("others are shown %d ticks late, then %d, then %d", calm, rough, calmAgain)
	}
	if ping := c.Status().Ping; (ping - 150*time.Millisecond).Abs() > 2*time.Millisecond {
		t.Errorf("the ping is %v", ping)
	}
}

func TestTheRunSurvivesAStallOnTheWayToTheWall(t *testing.T) {
	net, c := alone(laggy)
	c.Steer = outward
	runUntil(t, net, func() bool { return c.View.Focus.Head.Len() > c.View.Radius-90*world.Unit })
	c.Link.StallFor(500 * time.Millisecond)
	c.Steer = toward(world.Point{}) // in time, if only the server could hear it
	life := c.View.Focus.Life
	net.Run(3 * time.Second)
	wantPlaying(t, c, life)
}

func TestTheRunSurvivesAChangeOfNetwork(t *testing.T) {
	net, c := alone(laggy)
	life := c.View.Focus.Life
	c.Link.Sever()
	c.Link.Unreachable = true
	if net.Run(12 * time.Second); c.Status().State != netmgr.Reconnecting || c.View == nil {
		t.Fatalf("with no network it is %+v", c.Status())
	}
	c.Link.Unreachable = false
	net.Run(4 * time.Second)
	wantPlaying(t, c, life)
}

func TestAReloadGetsTheSameSnakeBack(t *testing.T) {
	net, c := alone(laggy)
	c.Hidden = true
	c.Link.Sever()
	net.Run(15 * time.Second)
	reloaded := net.Join(net.Link(laggy), ada)
	net.Run(time.Second)
	wantPlaying(t, reloaded, c.View.Focus.Life)
}

func TestABotSteersAHiddenTabForTwentySeconds(t *testing.T) {
	net, c := alone(laggy)
	life := c.View.Focus.Life
	hide := func(span time.Duration) {
		c.Hidden = true
		net.Run(span)
		c.Hidden = false
		net.Run(2 * time.Second)
	}
	hide(19 * time.Second)
	wantPlaying(t, c, life)

	hide(10 * time.Minute)
	if len(c.Deaths) != 1 || c.Deaths[0].Death.Cause != 0 || c.Status().State != netmgr.Online || c.View.Focus.Alive {
		t.Fatalf("it is %+v, after the deaths %+v", c.Status(), c.Deaths)
	}
	c.Respawn()
	if net.Run(time.Second); !c.View.Focus.Alive || c.View.Focus.Life == life {
		t.Errorf("after a respawn it follows %+v", c.View.Focus)
	}
}

func TestADeathIsToldOnceWhateverBecomesOfTheLink(t *testing.T) {
	net, c := alone(laggy)
	c.Steer = outward
	runUntil(t, net, func() bool { return !net.Room.World().Snakes()[c.View.Focus.Seat].Alive })
	for range 2 {
		c.Link.Sever()
		net.Run(6 * time.Second)
		if len(c.Deaths) != 1 || c.Deaths[0].Death.Cause != world.HitWall || c.Status().State != netmgr.Online || c.View.Focus.Alive {
			t.Fatalf("it is %+v, after the deaths %+v", c.Status(), c.Deaths)
		}
	}
}

func TestASnakeDiesWhereItHitAndIsNotDrawnBeyond(t *testing.T) {
	net, c := alone(laggy)
	c.Steer = outward
	farthest := world.Dist(0)
	c.Drawn = func(v *view.View, _ []view.Event) { farthest = max(farthest, v.Focus.Head.Len()) }
	runUntil(t, net, func() bool { return len(c.Deaths) > 0 })
	if d := c.Deaths[0].Death; farthest > d.At.Len()+2*world.CruiseStep || d.Severity != 1 || len(d.Body) == 0 {
		t.Errorf("it got %d beyond %+v", farthest-d.At.Len(), d)
	}
}

func TestOneKillsTheOtherWhoThenWatchesAndRespawns(t *testing.T) {
	net, killer := alone(laggy)
	victim := net.Join(net.Link(laggy), netmgr.Ticket{Nickname: "Bo"})
	net.Run(time.Second)
	var credited []*view.Death
	killer.Drawn = func(_ *view.View, events []view.Event) {
		for _, e := range events {
			if e.Kind == view.Died && e.Death.ByFocus {
				credited = append(credited, e.Death)
			}
		}
	}
	victim.Steer = func(v *view.View) world.Input {
		body := killer.Snake(killer.View.Focus.Life).Body
		return toward(body[len(body)/2])(v)
	}
	runUntil(t, net, func() bool { return len(victim.Deaths) > 0 && len(credited) > 0 })
	victim.Steer = roomtest.Circle
	if d := victim.Deaths[0].Death; d.Killer.Nickname != "Ada" || credited[0].Victim.Nickname != "Bo" || killer.View.Focus.Kills != 1 {
		t.Fatalf("the victim saw %+v, and the killer %+v", d, credited[0])
	}
	if !slices.ContainsFunc(victim.View.Pellets, func(p world.Pellet) bool { return p.Kind == world.Remains }) {
		t.Error("the victim sees no remains")
	}

	victim.Spectate()
	if net.Run(time.Second); victim.View.Focus.Own || victim.View.Focus.Nickname != "Ada" {
		t.Errorf("the spectator follows %+v", victim.View.Focus)
	}
	victim.Respawn()
	if net.Run(time.Second); !victim.View.Focus.Own || !victim.View.Focus.Alive || victim.Link.Dials != 1 {
		t.Errorf("after %d connections it follows %+v", victim.Link.Dials, victim.View.Focus)
	}
}

func TestASpectatorGoesThroughEverySnakePeopleFirst(t *testing.T) {
	net := roomtest.New(proto.Plan{Private: true, Bots: 2}, room.NormalSeats, 1)
	net.Join(net.Link(roomtest.Good), ada)
	net.Run(time.Second / 2)
	c := net.Join(net.Link(roomtest.Good), netmgr.Ticket{Wait: true})
	var followed []uint32
	for range 4 {
		net.Run(time.Second / 4)
		if f := c.View.Focus; f.Own || f.Bot != (len(followed)%3 > 0) || c.Snake(f.Life) == nil {
			t.Fatalf("after %v it follows %+v", followed, f)
		}
		followed = append(followed, c.View.Focus.Life)
		c.Spectate()
	}
	if followed[1] == followed[2] || c.Status().Players != 2 {
		t.Errorf("it followed %v, and is %+v", followed, c.Status())
	}
}

func TestEachPelletIsShownEatenOnceAndAsTheHeadReachesIt(t *testing.T) {
	net, c := alone(laggy)
	c.Steer = toward(c.View.Meadows[0])
	before, shown, rules := c.View.Focus.Length, world.Length(0), net.Room.World().Rules()
	c.Drawn = func(v *view.View, events []view.Event) {
		for _, e := range events {
			shown += rules.Value(e.Pellet.Kind)
			late := e.Pellet.At.Sub(v.Focus.Head).Len() > v.Focus.Radius+rules.EatReach+20*world.CruiseStep
			if !e.Focused || late || slices.ContainsFunc(v.Pellets, func(p world.Pellet) bool { return p.ID == e.Pellet.ID }) {
				t.Fatalf("%+v was eaten by a head at %v", e, v.Focus.Head)
			}
		}
	}
	net.Run(25 * time.Second)
	if grown := c.View.Focus.Length - before; grown < 10*world.LengthUnit || shown < grown-world.LengthUnit || shown > grown*11/10 {
		t.Errorf("it grew by %d, and was shown eating %d", grown, shown)
	}
}

func TestWhenTheServerIsGoneThePlayerIsTold(t *testing.T) {
	net, c := alone(laggy)
	c.Link.Sever()
	c.Link.Unreachable = true
	newcomer := net.Join(c.Link, netmgr.Ticket{})
	if net.Run(6 * time.Second); newcomer.Status().State != netmgr.Gone || newcomer.View != nil || c.Status().State != netmgr.Reconnecting {
		t.Errorf("a newcomer is %+v, and a player %+v", newcomer.Status(), c.Status())
	}
	net.Run(20 * time.Second)
	dials := c.Link.Dials
	if net.Run(time.Minute); c.Status().State != netmgr.Gone || c.Link.Dials != dials || dials > 20 {
		t.Errorf("after %d connections the player is %+v", c.Link.Dials, c.Status())
	}
}

func TestAMistypedCodeIsRefusedWithoutAsking(t *testing.T) {
	if got := netmgr.NewRemote(nil, netmgr.Ticket{Code: "../scores"}, func() time.Duration { return 0 }).Status(); got.Refusal != api.NoSuchRoom {
		t.Errorf("it is %+v", got)
	}
}

type mute struct{}

func (mute) Send([]byte) {}
func (mute) Close()      {}

// No message from a server, after any two real ones, may crash the page.
func FuzzMessagesToAPage(f *testing.F) {
	net := roomtest.New(proto.Plan{}, room.NormalSeats, 1)
	link := net.Link(roomtest.Good)
	var heard [][]byte
	link.Delivered = func(message []byte) { heard = append(heard, message) }
	net.Join(link, ada)
	net.Run(2 * time.Second)
	for _, message := range heard[1:] {
		f.Add(message, heard[3])
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		var on netmgr.SocketEvents
		var now time.Duration
		r := netmgr.NewRemote(func(_ string, events netmgr.SocketEvents) netmgr.Socket { on = events; return mute{} }, ada, func() time.Duration { return now })
		for _, message := range [][]byte{heard[0], heard[1], first, second} {
			on.Message(message)
			for range 3 {
				now += time.Second / 60
				r.Step(world.Input{Boost: true})
				if v := r.Look(world.Box{}); v != nil && slices.ContainsFunc(v.Snakes, func(s view.Snake) bool { return len(s.Before) != len(s.Body) }) {
					t.Fatal("a snake cannot be drawn")
				}
			}
		}
	})
}
