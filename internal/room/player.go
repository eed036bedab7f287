package room

import (
	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

const (
	// Inputs for ticks further off than this come from a clock that is wrong.
	horizon = 2 * world.Second
	// A client that has been told nothing for this long is steering blind, though its own messages arrive.
	blindAfter = 3 * world.Second / 2
	// A new snake has three clear seconds ahead, so it can wait for its client to hear of it.
	newbornGrace = world.Second
	// A forgotten tab must not keep a room running.
	idleLimit = 15 * 60 * world.Second
)

// player is a person's place in the room, which outlasts a connection. It has a seat only while it has a snake.
type player struct {
	Guest
	link    *Link // nil while away
	release func()
	wish    proto.Wish
	seat    world.Seat
	death   *obituary // of the last snake, for a client that was away at the time

	input     world.Input
	scheduled [horizon]scheduledInput
	steered   world.Tick // the newest that the client has spoken for
	promised  world.Tick // how many more its next message will speak for
	seen      world.Tick // the newest that it knows of
	attended  world.Tick // the last at which it was there
	active    world.Tick // the last at which it played, or asked for anything
	standIn   *match.Pilot
	stoodIn   world.Tick // how much of this life a bot has steered
}

type scheduledInput struct {
	world.Input
	tick world.Tick
}

func newPlayer() *player { return &player{seat: world.NoSeat} }

func (p *player) is(guest Guest) bool {
	return guest.Token != "" && guest.Token == p.Token && guest.Player == p.Player && p.wish != proto.Leave
}

func (p *player) arrive(guest Guest, link *Link, now world.Tick) {
	if p.seat != world.NoSeat {
		guest.Nickname, guest.Skin = p.Nickname, p.Skin // a life keeps the looks that others know it by
	}
	p.Guest, p.link, p.release = guest, link, link.peer.Release
	p.seen, p.attended, p.active = now, now, now
	p.wish = [...]proto.Wish{proto.Play: proto.Respawn, proto.Watch: proto.Spectate, proto.Rest: proto.NoWish}[guest.Start]
	if guest.Start == proto.Rest {
		link.lens.missed = p.death
	}
}

func (p *player) hangUp(why api.Code) {
	if link := p.link; link != nil {
		p.link, link.player = nil, nil
		turnAway(link.peer, why)
	}
}

func (p *player) expel(why api.Code) {
	p.hangUp(why)
	p.wish = proto.Leave
}

func (p *player) listen(s *proto.Steering, now world.Tick) {
	p.seen, p.steered = min(now, s.Seen), max(now, min(s.Through, now+horizon))
	p.promised = s.NextWithin()
	if s.Wish != proto.NoWish && p.wish != proto.Leave {
		p.wish, p.active = s.Wish, now
	}
	for i, in := range s.Inputs {
		if tick := s.Through - world.Tick(len(s.Inputs)-1-i); tick <= now {
			p.input = in // better late than never
		} else if tick <= now+horizon {
			p.scheduled[tick%horizon] = scheduledInput{in, tick}
		}
	}
}

// steer sets a player's input for the coming tick, or has the cautious bot stand in while the client is overdue.
func (r *Room) steer(p *player) {
	tick, patience := r.world.Tick()+1, p.promised+1
	if p.seat == world.NoSeat {
		patience = 2 * proto.RestEvery
	}
	present := p.link != nil && tick <= p.steered+patience && tick <= p.seen+blindAfter
	if present {
		p.attended = tick
	}
	if p.seat == world.NoSeat {
		return
	}
	p.active = tick
	if due := p.scheduled[tick%horizon]; due.tick == tick {
		p.input = due.Input
	}
	if present || p.link != nil && tick <= r.world.Snakes()[p.seat].Born+newbornGrace {
		p.standIn = nil
		r.arena.Steer(p.seat, p.input)
		return
	}
	if p.stoodIn++; p.standIn == nil {
		p.standIn = match.NewPilot(p.seat, botai.Evader, r.Seed+uint64(tick))
	}
	// It never boosts: that would spend the player's length, and widen the turn that it was called in to make.
	r.arena.Steer(p.seat, world.Input{Heading: p.standIn.Steer(r.world).Heading})
}
