package netmgr

import (
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/proto"
)

func (r *Remote) ended() bool {
	return r.status.State == Offline || r.status.State == Gone || r.status.State == Refused
}

func (r *Remote) end(state State, why api.Code) {
	r.hangUp()
	r.status.State, r.status.Refusal = state, why
}

func (r *Remote) hangUp() {
	if l := r.line; l != nil {
		r.line = nil
		l.socket.Close()
	}
}

func (r *Remote) send(message []byte) {
	r.line.pace.sent(r.now())
	r.line.socket.Send(message)
}

func (r *Remote) connect() {
	l := &line{heardAt: r.now()}
	r.line = l
	r.attempts++
	ifCurrent := func(f func()) {
		if r.line == l {
			f()
		}
	}
	l.socket = r.dial(r.path, SocketEvents{
		Open:    func() { ifCurrent(r.greet) },
		Message: func(message []byte) { ifCurrent(func() { r.receive(message) }) },
		Closed:  func() { ifCurrent(r.lose) },
	})
}

func (r *Remote) greet() {
	t := r.ticket
	hello := proto.Hello{Nickname: t.Nickname, Secret: t.Secret, Token: t.Token, Skin: t.Skin}
	switch {
	case r.wantsOwn:
		hello.Start = proto.Play
	case r.stage != nil && r.stage.view.Focus.Own:
		hello.Start, hello.At = proto.Rest, r.stage.view.Focus.Head
	default:
		hello.Start = proto.Watch
	}
	r.send(hello.Encode())
}

// lose gives up one connection. The next is made by Step, so a hidden tab makes none.
func (r *Remote) lose() {
	r.hangUp()
	now := r.now()
	if r.attempts == 0 {
		r.since = now
	}
	patience := firstPatience
	if r.stage != nil {
		patience, r.status.State = returnPatience, Reconnecting
	}
	if r.attempts >= leastAttempts && now-r.since >= patience {
		r.end(Gone, "")
	}
	r.retryAt = now + min(slowestRetry, time.Duration(r.attempts*r.attempts)*firstRetry)
}

// tend notices a line that has gone quiet, and makes a new one when it is time.
func (r *Remote) tend(now time.Duration) {
	if now-r.steppedAt > stalledAfter { // the page was asleep, and messages may be waiting their turn
		r.since = now
		if r.line != nil {
			r.line.heardAt = now
		}
	}
	r.steppedAt = now
	if r.line == nil {
		if now >= r.retryAt {
			r.connect()
		}
		return
	}
	silence, joined := now-r.line.heardAt, r.line.stage != nil && r.line.stage.mirror.Tick > r.line.stage.welcomed
	switch {
	case silence > dialPatience || joined && silence > deadAfter:
		r.lose()
	case joined && silence > stalledAfter:
		r.status.State = Reconnecting
	case joined:
		r.enter(r.line)
	}
}

// enter puts a line that is delivering on the screen.
func (r *Remote) enter(l *line) {
	if r.stage != l.stage {
		l.stage.succeed(r.stage)
		r.stage = l.stage
	}
	m := l.stage.mirror
	if m.Tick-l.stage.welcomed > settled {
		r.attempts = 0
	}
	r.status = Status{State: Online, Players: m.Summary.People, Ping: l.pace.ping, Code: string(m.Code), Private: m.Code.Plan().Private}
}

func (r *Remote) receive(message []byte) {
	l, now := r.line, r.now()
	l.heardAt = now
	if why, refused := proto.ReadRefusal(message); refused {
		r.end(Refused, why)
		return
	}
	if l.stage == nil {
		welcome, err := proto.ReadWelcome(message)
		if err != nil {
			r.lose()
			return
		}
		l.stage, r.path = newStage(welcome, &l.pace), welcome.Code.Path()
		return
	}
	echo, err := l.stage.mirror.Read(message, l.stage.ticked)
	if err != nil {
		r.lose() // a new connection starts from a clean slate
		return
	}
	l.pace.received(now, l.stage.mirror.Tick, echo)
}
