// Package room is online play: the one authority over an arena, for any number of clients, over any transport.
package room

import (
	"math"
	"time"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// NormalSeats is the size of a private room, and of a public one unless the operator chooses another.
const NormalSeats = proto.MaxBots + 1

// A room that falls further behind than this skips time, rather than run its players into things unseen.
const longestCatchUp = 250 * time.Millisecond

// Config describes a room to open.
type Config struct {
	Code   proto.Code
	Seats  int
	Seed   uint64
	Now    func() time.Duration
	Scored func(Score) // for a life in a public room. It must not block
}

// Score is what one life came to.
type Score struct {
	Player   match.PlayerID
	Nickname string
	Points   int
}

// Room is one arena and the people in it. It starts no goroutines, and is not safe for concurrent use.
type Room struct {
	Config
	plan    proto.Plan
	arena   *match.Arena
	world   *world.World
	players []*player
	bots    []world.Seat

	identities []view.Identity // by seat
	names      []*proto.Name   // of each seat's newest life

	origin    time.Duration // when tick 0 was due
	lateTicks int
	news      news
	steering  proto.Steering
}

// New opens a room, with its bots already playing.
func New(config Config) *Room {
	rules := rulesFor(config.Seats)
	r := &Room{
		Config: config, plan: config.Code.Plan(), arena: match.NewArena(rules, config.Seed, nil),
		identities: make([]view.Identity, config.Seats), names: make([]*proto.Name, config.Seats),
	}
	if !r.plan.Private {
		r.plan.Bots, r.plan.Difficulty = config.Seats-1, botai.Normal
	}
	r.world = r.arena.World()
	r.world.OnDrop(func(p world.Pellet) { r.news.sown = append(r.news.sown, p) })
	r.seatBots()
	r.nameNewborns()
	r.origin = r.Now()
	return r
}

// rulesFor gives each seat as much room and food as it has in the standard arena.
func rulesFor(seats int) world.Rules {
	rules := world.DefaultRules()
	scale := max(1, float64(seats)/float64(rules.Seats))
	rules = rules.Resized(world.Dist(float64(rules.Radius) * math.Sqrt(scale)))
	rules.Seats, rules.Food = int32(seats), int32(float64(rules.Food)*scale)
	return rules
}

// World returns the arena's world, for reading.
func (r *Room) World() *world.World { return r.world }

// Empty reports whether nobody is in the room or expected back.
func (r *Room) Empty() bool { return len(r.players) == 0 }

// Advance runs every tick that is due, and returns how long it is until the next.
func (r *Room) Advance() time.Duration {
	now := r.Now()
	if behind := now - r.due(r.world.Tick()+1); behind > longestCatchUp {
		r.origin += behind
		r.lateTicks += int(proto.Ticks(behind))
	}
	for r.due(r.world.Tick()+1) <= now {
		r.tick()
		if r.Now() > r.due(r.world.Tick()+1) {
			r.lateTicks++
		}
	}
	return r.due(r.world.Tick()+1) - r.Now()
}

func (r *Room) due(tick world.Tick) time.Duration {
	return r.origin + time.Duration(tick)*time.Second/time.Duration(world.Second)
}

// tick seats and unseats snakes only between the step and the report, so that no snake acts before clients know of it.
func (r *Room) tick() {
	r.news.forget()
	for _, p := range r.players {
		r.steer(p)
	}
	r.hear(r.arena.Step())
	r.seatPeople()
	r.seatBots()
	r.nameNewborns()
	for _, p := range r.players {
		if p.link != nil {
			r.report(p)
		}
	}
}

// Close sends everybody away, with their scores.
func (r *Room) Close() {
	for _, p := range r.players {
		r.dismiss(p)
	}
	r.players = nil
}
