package room_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

var noBots = proto.Plan{Private: true}

// join returns a client that is already in the room.
func join(net *roomtest.Net, ticket netmgr.Ticket) *roomtest.Client {
	c := net.Join(net.Link(roomtest.Good), ticket)
	net.Run(time.Second / 2)
	return c
}

func countBlips(v *view.View) (people, bots int) {
	for _, blip := range v.Blips {
		if blip.Person {
			people++
		}
	}
	return people, len(v.Blips) - people
}

func TestBotsGiveWayToPeopleAndComeBack(t *testing.T) {
	net := roomtest.New(proto.Plan{}, 6, 1)
	var clients []*roomtest.Client
	for people := 1; people <= 6; people++ {
		clients = append(clients, join(net, netmgr.Ticket{}))
		net.Run(time.Second)
		if gotPeople, bots := countBlips(clients[0].View); gotPeople != people || bots != 6-people || clients[0].Status().Players != people {
			t.Fatalf("with %d people, the first sees %d and %d bots, and is told %+v", people, gotPeople, bots, clients[0].Status())
		}
	}
	if got := join(net, netmgr.Ticket{}).Status(); got.Refusal != api.RoomFull {
		t.Errorf("a seventh is %+v", got)
	}
	for _, c := range clients[1:] {
		c.Close()
	}
	net.Run(1200 * time.Millisecond)
	if people, bots := countBlips(clients[0].View); people != 1 || bots != 5 {
		t.Errorf("the last one left sees %d people and %d bots", people, bots)
	}
	clients[0].Close()
	if net.Run(time.Second / 2); !net.Room.Empty() {
		t.Error("the room is not empty")
	}
}

func TestABotOutOfSightLeavesBeforeASmallerOneInSight(t *testing.T) {
	net := roomtest.New(proto.Plan{}, 3, 1)
	w, own := net.Room.World(), join(net, netmgr.Ticket{Token: "t"}).View.Focus
	near, far := (own.Seat+1)%3, (own.Seat+2)%3
	w.Stage(own.Seat, 10*world.LengthUnit, 0, world.Point{})
	w.Stage(near, 10*world.LengthUnit, 0, world.Point{Y: 200 * world.Unit})
	w.Stage(far, 200*world.LengthUnit, 0, world.Point{Y: 3000 * world.Unit})
	join(net, netmgr.Ticket{Token: "t"}) // to hear of all that
	if newcomer := join(net, netmgr.Ticket{}).View.Focus; newcomer.Seat != far {
		t.Errorf("the newcomer has seat %d, want %d", newcomer.Seat, far)
	}
}

func TestAPrivateRoomHasItsMakersBotsAndLabelsThem(t *testing.T) {
	net := roomtest.New(proto.Plan{Private: true, Bots: 3, Difficulty: botai.Hard}, room.NormalSeats, 1)
	var got, want []string
	for _, s := range join(net, netmgr.Ticket{Wait: true}).View.Top {
		got = append(got, fmt.Sprint(s.Bot, s.Personality))
	}
	for _, kind := range botai.Hard.Roster(3) {
		want = append(want, fmt.Sprint(true, kind.String()))
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the room has %v, want %v", got, want)
	}
}

func TestAClientLearnsNothingFarBeyondItsView(t *testing.T) {
	net := roomtest.New(proto.Plan{}, room.NormalSeats, 1)
	c := join(net, netmgr.Ticket{})
	c.Steer = roomtest.NewHand(1).Steer
	for range 30 {
		net.Run(time.Second)
		c.Respawn()
		v := c.Look(world.Box{})
		const cellsAndLingering = 500 * world.Unit
		limit := world.Around(v.Focus.Head, view.FarthestSight(v.Focus.Radius)+cellsAndLingering)
		if slices.ContainsFunc(v.Pellets, func(p world.Pellet) bool { return !limit.Contains(p.At) }) ||
			slices.ContainsFunc(v.Snakes, func(s view.Snake) bool { return !slices.ContainsFunc(s.Body, limit.Contains) }) {
			t.Fatalf("at %v the client knows of something outside %v", net.Now(), limit)
		}
	}
}

func TestOnlyAClientThatStopsReadingFloodsOrSendsNonsenseSuffers(t *testing.T) {
	for name, c := range map[string]struct {
		misbehave func(*roomtest.Link)
		want      netmgr.Status
	}{
		"stops reading": {func(l *roomtest.Link) { l.Deaf, l.Unreachable = true, true }, netmgr.Status{State: netmgr.Gone}},
		"floods": {func(l *roomtest.Link) {
			for range 400 {
				l.Inject(new(proto.Steering).Encode())
			}
		}, netmgr.Status{State: netmgr.Refused, Refusal: api.RateLimited}},
		"sends nonsense": {func(l *roomtest.Link) { l.Inject([]byte("hello?")) }, netmgr.Status{State: netmgr.Refused, Refusal: api.BadRequest}},
	} {
		t.Run(name, func(t *testing.T) {
			net := roomtest.New(noBots, room.NormalSeats, 1)
			bystander, culprit := join(net, netmgr.Ticket{}), join(net, netmgr.Ticket{})
			c.misbehave(culprit.Link)
			bystander.Drawn = func(v *view.View, _ []view.Event) {
				if behind := net.Room.World().Tick() - v.Tick; behind > 8 || !v.Focus.Alive {
					t.Fatalf("the bystander is %d ticks behind, and %+v", behind, v.Focus)
				}
			}
			net.Run(30 * time.Second)
			if got := culprit.Status(); got.State != c.want.State || got.Refusal != c.want.Refusal || bystander.Status().Players != 1 {
				t.Errorf("the culprit is %+v, and the bystander %+v", got, bystander.Status())
			}
		})
	}
}

func TestALongStallIsNotTakenForAFlood(t *testing.T) {
	net := roomtest.New(noBots, room.NormalSeats, 1)
	c := join(net, netmgr.Ticket{Token: "t"})
	c.Link.StallFor(2900 * time.Millisecond)
	if net.Run(5 * time.Second); c.Status().State != netmgr.Online || c.Link.Dials != 1 {
		t.Errorf("after %d connections it is %+v", c.Link.Dials, c.Status())
	}
}

func TestATokenIsNoUseWithAnotherSecret(t *testing.T) {
	net := roomtest.New(noBots, room.NormalSeats, 1)
	owner, other := join(net, netmgr.Ticket{Token: "t", Secret: "mine"}), join(net, netmgr.Ticket{Token: "t", Secret: "theirs"})
	if owner.Status().State != netmgr.Online || owner.View.Focus.Life == other.View.Focus.Life {
		t.Errorf("the owner is %+v, with life %d", owner.Status(), owner.View.Focus.Life)
	}
}

// grow makes a client's snake as long as if it had eaten, and has the client hear of that by joining again.
func grow(net *roomtest.Net, c *roomtest.Client, ticket netmgr.Ticket, length world.Length) *roomtest.Client {
	net.Room.World().Stage(c.View.Focus.Seat, length*world.LengthUnit, 0, world.Point{})
	return join(net, ticket)
}

func TestABotStandsInForAClientThatSteersBlind(t *testing.T) {
	net, ticket := roomtest.New(noBots, 1, 1), netmgr.Ticket{Token: "t"}
	c := grow(net, join(net, ticket), ticket, 300)
	c.Steer = func(*view.View) world.Input { return world.Input{Boost: true} }
	c.Link.Deaf = true
	for second, boosts := range []bool{true, false} { // the bot never does
		if net.Run(time.Second); net.Room.World().Snakes()[0].Boosting != boosts {
			t.Errorf("after %d s, boosting is %v", second+1, !boosts)
		}
	}
}

func TestOnlyANamedPlayersOwnLifeInAPublicRoomIsScored(t *testing.T) {
	ada := netmgr.Ticket{Nickname: "Ada", Secret: "s", Token: "t"}
	for name, c := range map[string]struct {
		plan   proto.Plan
		ticket netmgr.Ticket
		absent int // times, for 15 s each
		scored bool
	}{
		"named":           {ticket: ada, scored: true},
		"briefly away":    {ticket: ada, absent: 1, scored: true},
		"played by a bot": {ticket: ada, absent: 3},
		"private":         {ticket: ada, plan: noBots},
		"nameless":        {ticket: netmgr.Ticket{Secret: "s", Token: "t"}},
		"with no secret":  {ticket: netmgr.Ticket{Nickname: "Ada", Token: "t"}},
	} {
		t.Run(name, func(t *testing.T) {
			net := roomtest.New(c.plan, 1, 1)
			client := grow(net, join(net, c.ticket), c.ticket, 300)
			for range c.absent {
				client.Hidden = true
				net.Run(15 * time.Second)
				client.Hidden = false
				net.Run(time.Second)
			}
			s := &net.Room.World().Snakes()[0]
			if !s.Alive {
				t.Fatal("the snake died")
			}
			client.Close()
			net.Run(time.Second)
			var want []room.Score
			if c.scored {
				want = []room.Score{{Player: match.PlayerOf("s"), Nickname: "Ada", Points: s.Peak.Whole()}}
			}
			if !slices.Equal(net.Scores, want) {
				t.Errorf("the scores are %v, want %v", net.Scores, want)
			}
		})
	}
}

func TestAPoorerLifeIsScoredTooSinceTheDayMayHaveChanged(t *testing.T) {
	net, ada := roomtest.New(proto.Plan{}, 1, 1), netmgr.Ticket{Nickname: "Ada", Secret: "s", Token: "t"}
	client := join(net, ada)
	for i, length := range []world.Length{300, 100} {
		client = grow(net, client, ada, length)
		client.Steer = func(*view.View) world.Input { return world.Input{Heading: world.Angle(i << 15)} } // away from its remains
		for client.View.Focus.Alive {                                                                     // until the wall
			net.Run(time.Second)
		}
		client.Respawn()
		net.Run(time.Second)
	}
	if len(net.Scores) != 2 || net.Scores[1].Points >= net.Scores[0].Points {
		t.Errorf("the scores are %v", net.Scores)
	}
}

func TestAForgottenTabDoesNotKeepARoomRunning(t *testing.T) {
	net := roomtest.New(noBots, room.NormalSeats, 1)
	c := join(net, netmgr.Ticket{Wait: true})
	if net.Run(14 * time.Minute); c.Status().State != netmgr.Online {
		t.Fatalf("after 14 minutes it is %+v", c.Status())
	}
	if net.Run(2 * time.Minute); c.Status().Refusal != api.RoomIdle || !net.Room.Empty() {
		t.Errorf("after 16 it is %+v", c.Status())
	}
}

func TestARoomCatchesUpAShortDelayAndSkipsALongOne(t *testing.T) {
	var now time.Duration
	r := room.New(room.Config{Code: proto.NewCode(noBots, 1), Seats: 2, Now: func() time.Duration { return now }})
	for _, step := range []struct {
		wait time.Duration
		tick world.Tick
	}{{10 * time.Millisecond, 0}, {195 * time.Millisecond, 12}, {time.Hour, 13}, {17 * time.Millisecond, 14}} {
		now += step.wait
		if next := r.Advance(); r.World().Tick() != step.tick || next <= 0 || next > 17*time.Millisecond {
			t.Errorf("at %v it is tick %d, want %d, and the next is in %v", now, r.World().Tick(), step.tick, next)
		}
	}
}

// A client may send anything that the decoder accepts, and a bystander must still agree with the server.
func FuzzSteeringARoom(f *testing.F) {
	f.Add((&proto.Steering{Seen: 5, Through: 40, Inputs: make([]world.Input, 9), Wish: proto.Respawn}).Encode(), []byte{})
	f.Add((&proto.Steering{Seen: world.MaxTick, Through: world.MaxTick, Inputs: make([]world.Input, 1)}).Encode(), (&proto.Steering{Inputs: make([]world.Input, 32), Wish: proto.Spectate}).Encode())
	f.Fuzz(func(t *testing.T, first, second []byte) {
		net := roomtest.New(proto.Plan{Private: true, Bots: 1}, 3, 1)
		bystander, sender := net.Join(net.Link(roomtest.Good), netmgr.Ticket{Wait: true}), join(net, netmgr.Ticket{})
		for _, message := range [][]byte{first, second} {
			sender.Link.Inject(message)
			net.Run(time.Second / 2)
		}
		if bystander.Status().State != netmgr.Online || bystander.Link.Dials != 1 {
			t.Errorf("the bystander is %+v", bystander.Status())
		}
	})
}
