package room

import (
	"slices"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// seatPeople lets go of those who have left or been away too long, and grants the wishes of the rest.
func (r *Room) seatPeople() {
	now := r.world.Tick()
	r.players = slices.DeleteFunc(r.players, func(p *player) bool {
		if now-p.active > idleLimit {
			p.expel(api.RoomIdle)
		}
		gone := p.wish == proto.Leave || now-p.attended > proto.StandInFor
		if gone {
			r.dismiss(p)
		}
		return gone
	})
	for len(r.bots) > r.botsWanted() {
		r.unseatBot()
	}
	for _, p := range r.players {
		if p.seat == world.NoSeat && p.wish == proto.Respawn {
			p.seat, p.death, p.stoodIn = r.arena.Join(match.Person), nil, 0
			r.identities[p.seat] = view.Identity{Nickname: p.Nickname, Skin: p.Skin}
		}
		if p.seat != world.NoSeat {
			p.wish = proto.NoWish
		}
	}
}

func (r *Room) dismiss(p *player) {
	if p.seat != world.NoSeat {
		if r.world.Snakes()[p.seat].Alive {
			r.score(p)
		}
		r.unseat(p)
	}
	p.hangUp("")
	p.release()
}

func (r *Room) unseat(p *player) {
	r.arena.Leave(p.seat)
	p.seat, p.standIn = world.NoSeat, nil
}

// score passes on a life that grew, unless a bot played much of it. Even a poor one may be the best of a new day.
func (r *Room) score(p *player) {
	s := &r.world.Snakes()[p.seat]
	points := s.Peak.Whole()
	ranked := !r.plan.Private && p.Nickname != "" && p.Player != match.PlayerID{}
	ownWork := p.stoodIn <= proto.StandInFor+(r.world.Tick()-s.Born)/4
	if ranked && ownWork && points > r.world.Rules().StartLength.Whole() {
		r.Scored(Score{p.Player, p.Nickname, points})
	}
}

func (r *Room) botsWanted() int { return min(r.plan.Bots, r.Seats-len(r.players)) }

// seatBots fills empty seats, each with the first kind that the room's mix lacks.
func (r *Room) seatBots() {
	if len(r.bots) >= r.botsWanted() {
		return
	}
	var playing [botai.Kinds]int
	for _, seat := range r.bots {
		playing[r.arena.Driver(seat)]++
	}
	for _, kind := range r.plan.Difficulty.Roster(r.plan.Bots) {
		if playing[kind]--; playing[kind] < 0 && len(r.bots) < r.botsWanted() {
			seat := r.arena.Join(kind)
			r.bots = append(r.bots, seat)
			r.identities[seat] = match.BotIdentity(seat, kind, r.Seed, skin.Skin{}) // each lens repaints it
		}
	}
}

// unseatBot takes out the bot that will be missed least: a dead one, or else the smallest that nobody can see.
func (r *Room) unseatBot() {
	missed := func(seat world.Seat) world.Length {
		s := &r.world.Snakes()[seat]
		switch {
		case !s.Alive:
			return 0
		case slices.ContainsFunc(r.players, func(p *player) bool { return p.link != nil && p.link.lens.sees(seat) }):
			return world.MaxLength + s.Length
		}
		return s.Length
	}
	costs := make([]world.Length, len(r.bots))
	for i, seat := range r.bots {
		costs[i] = missed(seat)
	}
	least := slices.Index(costs, slices.Min(costs))
	r.arena.Leave(r.bots[least])
	r.bots = slices.Delete(r.bots, least, least+1)
}

// nextToWatch returns the living snake after current, going through the people first and the longest first.
func (r *Room) nextToWatch(current world.Seat) world.Seat {
	var people, bots []world.Seat
	for _, seat := range r.ranking() {
		if r.identities[seat].Bot {
			bots = append(bots, seat)
		} else {
			people = append(people, seat)
		}
	}
	order := slices.Concat(people, bots)
	if len(order) == 0 {
		return world.NoSeat
	}
	return order[(slices.Index(order, current)+1)%len(order)]
}
