package room

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/proto"
)

const (
	helloPatience    = 5 * time.Second
	scorePatience    = 10 * time.Second
	longestRetryWait = 8 * time.Second
)

// Socket is a host's end of a WebSocket. Read and Write may be called at once, and Close ends them both.
type Socket interface {
	// Read returns the next binary message, which is valid until the next call. It fails on one over proto.MaxClientMessage.
	Read() ([]byte, error)
	Write(message []byte) error
	Close()
}

// Registry is what rooms need from the leaderboard.
type Registry interface {
	// Admit checks a Hello. An *api.Error is passed on to the client.
	Admit(ctx context.Context, hello proto.Hello) (Guest, error)
	// Record may be called again with the same score.
	Record(ctx context.Context, score Score) error
}

// Hall runs rooms in real time: all of a native server's, or a Durable Object's one.
// A room opens with its first guest and stops after its last.
type Hall struct {
	registry    Registry
	publicSeats int
	log         *slog.Logger

	mu      sync.Mutex
	rooms   map[proto.Code]*running
	closed  bool
	working sync.WaitGroup // rooms, and scores on their way
}

// running is a Room and the lock that its clock and its connections share.
type running struct {
	sync.Mutex
	room    *Room // nil until its first guest has built it
	stopped bool
}

// NewHall returns a hall with no room open.
func NewHall(registry Registry, publicSeats int, log *slog.Logger) *Hall {
	return &Hall{registry: registry, publicSeats: publicSeats, log: log, rooms: map[proto.Code]*running{}}
}

// TurnAway sends a refusal, and closes the socket.
func TurnAway(socket Socket, why api.Code) {
	_ = socket.Write(proto.Refusal(why)) // if it fails, there is nobody to tell
	socket.Close()
}

// Serve carries one connection until it ends. It calls release once, when the client's place is free again.
func (h *Hall) Serve(ctx context.Context, socket Socket, code proto.Code, release func()) {
	release = sync.OnceFunc(release)
	guest, err := h.greet(ctx, socket)
	if err != nil {
		release()
		if why, ok := errors.AsType[*api.Error](err); ok {
			TurnAway(socket, why.Code)
		}
		socket.Close()
		return
	}
	out := &outbox{socket: socket, queue: make(chan []byte, Backlog), release: release}
	var writing sync.WaitGroup
	writing.Go(out.drain)
	defer writing.Wait()

	r, link := h.join(code, guest, out)
	if link == nil {
		out.Close()
		release()
		return
	}
	defer h.within(r, func() { r.room.Drop(link) })
	for {
		message, err := socket.Read()
		if err != nil {
			return
		}
		h.within(r, func() { r.room.Receive(link, message) })
	}
}

func (h *Hall) greet(ctx context.Context, socket Socket) (Guest, error) {
	ctx, cancel := context.WithTimeout(ctx, helloPatience)
	defer cancel()
	defer context.AfterFunc(ctx, socket.Close)()
	message, err := socket.Read()
	if err != nil {
		return Guest{}, err
	}
	hello, err := proto.ReadHello(message)
	switch {
	case errors.Is(err, proto.ErrVersion):
		return Guest{}, &api.Error{Code: api.OtherVersion}
	case err != nil:
		return Guest{}, &api.Error{Code: api.BadRequest}
	}
	return h.registry.Admit(ctx, hello)
}

// join returns no link if the hall has closed.
func (h *Hall) join(code proto.Code, guest Guest, peer Peer) (r *running, link *Link) {
	for tried := false; !tried; { // again only if the room stopped as the guest arrived
		h.mu.Lock()
		if h.closed {
			h.mu.Unlock()
			return nil, nil
		}
		if r = h.rooms[code]; r == nil {
			r = &running{}
			h.rooms[code] = r
			h.working.Add(1)
		}
		h.mu.Unlock()
		h.within(r, func() {
			if tried = true; r.room == nil {
				r.room = h.open(code)
				h.working.Go(func() { h.run(r) })
			}
			link = r.room.Join(guest, peer)
		})
	}
	return r, link
}

func (h *Hall) open(code proto.Code) *Room {
	opened, seats := time.Now(), h.publicSeats
	if code.Plan().Private {
		seats = NormalSeats
	}
	return New(Config{
		Code: code, Seats: seats, Seed: rand.Uint64(),
		Now:    func() time.Duration { return time.Since(opened) },
		Scored: func(score Score) { h.working.Go(func() { h.record(score) }) },
	})
}

// record tries again, because no client holds a copy of the score, and D1 retries no write that fails in passing.
func (h *Hall) record(score Score) {
	for wait := time.Second; ; wait *= 2 {
		ctx, cancel := context.WithTimeout(context.Background(), scorePatience)
		err := h.registry.Record(ctx, score)
		if cancel(); err == nil {
			return
		}
		if wait > longestRetryWait {
			h.log.Error("an online score was lost", "player", score.Player.String(), "score", score.Points, "error", err)
			return
		}
		time.Sleep(wait)
	}
}

func (h *Hall) run(r *running) {
	for wait, going := time.Duration(0), true; going; {
		time.Sleep(wait)
		going = h.within(r, func() {
			if wait = r.room.Advance(); r.room.Empty() {
				h.stop(r)
			}
		})
	}
}

// within calls f with the room to itself, unless it has stopped. A panic stops that room alone, and its clients reconnect.
func (h *Hall) within(r *running, f func()) (called bool) {
	r.Lock()
	defer r.Unlock()
	if r.stopped {
		return false
	}
	if called = h.survive(f); !called {
		h.stop(r)
	}
	return called
}

func (h *Hall) survive(f func()) (finished bool) {
	defer func() {
		if cause := recover(); cause != nil {
			h.log.Error("a room failed", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	f()
	return true
}

func (h *Hall) stop(r *running) {
	defer h.working.Done()
	r.stopped = true
	h.mu.Lock()
	maps.DeleteFunc(h.rooms, func(_ proto.Code, other *running) bool { return other == r })
	h.mu.Unlock()
	if r.room != nil {
		h.survive(r.room.Close) // a room that has failed may fail again
	}
}

// Close stops every room, and waits until the scores of the snakes in them are stored.
func (h *Hall) Close() {
	h.mu.Lock()
	h.closed = true
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	for _, r := range rooms {
		h.within(r, func() { h.stop(r) })
	}
	h.working.Wait()
}
