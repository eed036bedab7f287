package netmgr

import (
	"net/url"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Socket is an open or opening WebSocket, which carries binary messages.
type Socket interface {
	Send([]byte)
	Close()
}

// SocketEvents are called as things happen to a Socket, but never from within Dial or one of its methods.
type SocketEvents struct {
	Open    func()
	Message func([]byte)
	Closed  func() // also if it never opened
}

// Dial opens a Socket to a path that is relative to the server's root.
type Dial func(path string, on SocketEvents) Socket

// Ticket says which room to join, and as whom.
type Ticket struct {
	Code       string // as typed
	Private    bool   // with no Code, make a private room; with neither, join any public one
	Bots       int    // for a new private room, up to proto.MaxBots
	Difficulty botai.Difficulty
	Wait       bool // watch, with no snake, until Respawn

	Nickname string // may be empty
	Skin     skin.Skin
	Secret   string // the device's, for the online board
	Token    string // random for each tab, and kept across its reloads: it gets the same snake back
}

// InvitationPath returns where the server draws the QR code of a room's invitation, for the page at that address.
func InvitationPath(code, page string) string {
	return proto.Code(code).Path() + proto.SuffixQR + "?page=" + url.QueryEscape(page)
}

const (
	stalledAfter = time.Second     // of silence, before the player is told
	deadAfter    = 3 * time.Second // of silence, before a new connection is tried: a change of network closes nothing
	dialPatience = 6 * time.Second
	firstRetry   = 250 * time.Millisecond
	slowestRetry = 2 * time.Second

	// A line that fails sooner than this after its welcome counts as a failed attempt.
	settled = world.Second

	// Attempts end after a time, but never before a few were made: the tab may have been asleep for all of it.
	leastAttempts  = 3
	firstPatience  = 3 * time.Second
	returnPatience = 20 * time.Second
)

// Remote is a session in an online room. It starts no goroutines, and all calls to it must come from one.
type Remote struct {
	dial   Dial
	ticket Ticket
	now    func() time.Duration
	path   string
	status Status

	line     *line  // nil between attempts
	stage    *stage // of the newest line that got as far; nil before the first
	wish     proto.Wish
	wantsOwn bool // a snake was asked for, and has not been seen yet

	attempts       int
	since, retryAt time.Duration
	steppedAt      time.Duration
}

// line is one connection.
type line struct {
	socket  Socket
	heardAt time.Duration
	pace    pace
	stage   *stage // nil until the welcome
}

// NewRemote begins to join a room. The clock must never go back.
func NewRemote(dial Dial, ticket Ticket, now func() time.Duration) *Remote {
	r := &Remote{dial: dial, ticket: ticket, now: now, status: Status{State: Connecting}, wantsOwn: !ticket.Wait, since: now(), steppedAt: now()}
	code, ok := proto.ParseCode(ticket.Code)
	switch {
	case ok:
		r.path = code.Path()
	case ticket.Code != "":
		r.end(Refused, api.NoSuchRoom)
		return r
	case ticket.Private:
		r.path = proto.Plan{Private: true, Bots: ticket.Bots, Difficulty: ticket.Difficulty}.Path()
	default:
		r.path = proto.PathPublic
	}
	if len(ticket.Nickname) > proto.MaxNickname {
		r.end(Refused, api.NicknameTooLong)
		return r
	}
	r.connect()
	return r
}

// Step implements Session. The input shows at once, and the server confirms it a round trip later.
func (r *Remote) Step(in world.Input) []view.Event {
	now := r.now()
	if r.ended() {
		return nil
	}
	r.tend(now)
	if r.stage == nil {
		return nil
	}
	events := r.stage.step(proto.Rounded(in), now)
	if r.stage.steersOwn() {
		r.wantsOwn = false
	}
	if r.line != nil && r.line.stage == r.stage {
		if steering := r.stage.helm.due(r.wish != proto.NoWish); steering != nil {
			steering.Seen, steering.Wish, r.wish = r.stage.mirror.Tick, r.wish, proto.NoWish
			r.send(steering.Encode())
		}
	}
	return events
}

// Look implements Session. It returns nil until the first state has arrived and a Step has taken it in.
func (r *Remote) Look(window world.Box) *view.View {
	if r.stage == nil {
		return nil
	}
	return r.stage.look(window)
}

// Status implements Session.
func (r *Remote) Status() Status { return r.status }

// Respawn asks for a new snake, if the player has none.
func (r *Remote) Respawn() {
	if r.stage == nil || !r.stage.steersOwn() {
		r.wish, r.wantsOwn = proto.Respawn, true
	}
}

// Spectate follows the next living snake, if the player has none.
func (r *Remote) Spectate() {
	if !r.wantsOwn {
		r.wish = proto.Spectate
	}
}

// Close leaves the room for good.
func (r *Remote) Close() {
	if r.line != nil && r.line.stage != nil {
		r.send((&proto.Steering{Wish: proto.Leave}).Encode())
	}
	r.end(Offline, "")
	r.status = Status{State: Offline, Players: 1}
}
