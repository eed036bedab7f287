package room

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
)

// Twice what a client sends, and in one burst all that a stalled link can have held back.
const (
	messagesPerSecond = 30
	messageBurst      = 320
)

// Peer is a room's end of one connection. No method may block, or call the room.
type Peer interface {
	// Send copies a message into a queue, or returns false if the client is too far behind to take it.
	Send(message []byte) bool
	// Close ends the connection, once the queue is empty.
	Close()
	// Release says that the place which the connection was given is free, which may be long after it ended.
	Release()
}

// Guest is somebody who may come in.
type Guest struct {
	proto.Hello                // with the nickname checked
	Player      match.PlayerID // zero if they gave no secret
}

// Link is one connection to a room.
type Link struct {
	peer      Peer
	player    *player // nil once it has ended
	lens      lens
	allowance *rate.Limiter

	heard   uint8
	heardAt time.Duration
	echoed  bool
}

// Join lets a guest in, or gives them back the place and the snake that their token has. It sends any refusal itself.
func (r *Room) Join(guest Guest, peer Peer) *Link {
	link := &Link{peer: peer, lens: newLens(r.Seats, guest), allowance: rate.NewLimiter(messagesPerSecond, messageBurst), heardAt: r.Now()}
	var p *player
	switch i := slices.IndexFunc(r.players, func(p *player) bool { return p.is(guest) }); {
	case i >= 0:
		p = r.players[i]
		p.hangUp(api.PlayingElsewhere)
		p.release()
	case len(r.players) < r.Seats:
		p = newPlayer()
		r.players = append(r.players, p)
	default:
		turnAway(peer, api.RoomFull)
		peer.Release()
		return link
	}
	link.player = p
	p.arrive(guest, link, r.world.Tick())
	welcome := proto.Welcome{Code: r.Code, Tick: r.world.Tick(), Rules: *r.world.Rules(), Meadows: r.world.Meadows()}
	peer.Send(welcome.Encode())
	return link
}

// Receive takes one message from a client. One that floods or sends nonsense loses its place.
func (r *Room) Receive(link *Link, message []byte) {
	p, now := link.player, r.Now()
	switch {
	case p == nil:
	case !link.allowance.AllowN(time.Unix(0, int64(now)), 1):
		p.expel(api.RateLimited)
	case r.steering.Read(message) != nil:
		p.expel(api.BadRequest)
	default:
		link.heard, link.heardAt, link.echoed = link.heard+1, now, false
		p.listen(&r.steering, r.world.Tick())
	}
}

// Drop notes that a connection has ended. Its snake plays on, for a while.
func (r *Room) Drop(link *Link) {
	if link.player != nil {
		link.player.hangUp("")
	}
}

func turnAway(peer Peer, why api.Code) {
	if why != "" {
		peer.Send(proto.Refusal(why))
	}
	peer.Close()
}

// flush sends the records gathered so far, and drops a client that is not reading them.
func (r *Room) flush(link *Link) {
	var echo *proto.Echo
	if !link.echoed {
		echo, link.echoed = &proto.Echo{Heard: link.heard, Held: r.due(r.world.Tick()) - link.heardAt}, true
	}
	if message, err := link.lens.update.Finish(echo); err != nil || !link.peer.Send(message) {
		r.Drop(link)
	}
}
