package room_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/world"
)

// These tests run on the fake clock of a synctest bubble, which also fails them if a goroutine is left over.

type registry struct{ scores, faults atomic.Int32 }

func (*registry) Admit(_ context.Context, hello proto.Hello) (room.Guest, error) {
	if hello.Token == "poison" {
		hello.Start = proto.Rest + 1 // which no decoder lets through, and a room panics at
	}
	return room.Guest{Hello: hello, Player: match.PlayerOf(hello.Token)}, nil
}

func (r *registry) Record(context.Context, room.Score) error {
	time.Sleep(time.Second)
	if r.faults.Add(-1) >= 0 {
		return errors.New("the connection to the database was lost")
	}
	r.scores.Add(1)
	return nil
}

// pipe is a Socket with no buffer toward its client.
type pipe struct {
	up, down chan []byte
	closed   chan struct{}
	closing  sync.Once
}

func (p *pipe) Read() ([]byte, error) {
	select {
	case message := <-p.up:
		return message, nil
	case <-p.closed:
		return nil, io.EOF
	}
}

func (p *pipe) Write(message []byte) error { return p.pass(p.down, message) }

func (p *pipe) pass(way chan []byte, message []byte) error {
	select {
	case way <- message:
		return nil
	case <-p.closed:
		return io.EOF
	}
}

func (p *pipe) Close() { p.closing.Do(func() { close(p.closed) }) }

func (p *pipe) isClosed() bool {
	select {
	case <-p.closed:
		return true
	default:
		return false
	}
}

type hall struct {
	*room.Hall
	registry registry
	held     atomic.Int32 // places not yet released
}

func newHall() *hall {
	h := &hall{}
	h.Hall = room.NewHall(&h.registry, room.NormalSeats, slog.New(slog.DiscardHandler))
	return h
}

func (h *hall) connect(code proto.Code) *pipe {
	p := &pipe{up: make(chan []byte), down: make(chan []byte), closed: make(chan struct{})}
	h.held.Add(1)
	go h.Serve(context.Background(), p, code, func() { h.held.Add(-1) })
	return p
}

// play steers for the nearest meadow, and keeps the newest tick that it has been told of.
func (p *pipe) play(t *testing.T, token string, tick *atomic.Int32) {
	_ = p.pass(p.up, proto.Hello{Nickname: token, Token: token}.Encode())
	var m *proto.Mirror
	for {
		select {
		case <-p.closed:
			return
		case message := <-p.down:
			if _, refused := proto.ReadRefusal(message); refused {
				continue
			}
			if m == nil {
				welcome, _ := proto.ReadWelcome(message)
				m = proto.NewMirror(welcome)
			} else if _, err := m.Read(message, func() {}); err != nil {
				t.Error(err)
			}
			tick.Store(int32(m.Tick))
			steering := proto.Steering{Seen: m.Tick, Through: m.Tick + 3}
			if own := m.Find(m.Focus.Life); own != nil {
				steering.Inputs = []world.Input{{Heading: m.Meadows[0].Sub(own.Head()).Angle()}}
			}
			_ = p.pass(p.up, steering.Encode())
		}
	}
}

func TestASlowReaderIsDroppedWithoutDelayingAnyone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, code := newHall(), proto.NewCode(noBots, 1)
		defer h.Close()
		var tick atomic.Int32
		go h.connect(code).play(t, "quick", &tick)
		slow := h.connect(code)
		slow.up <- proto.Hello{}.Encode()
		time.Sleep(9 * time.Second)
		if !slow.isClosed() || tick.Load() < int32(9*world.Second-proto.UpdateEvery) {
			t.Errorf("after 9 s the quick one is at tick %d, and the slow one's socket is closed: %v", tick.Load(), slow.isClosed())
		}
	})
}

func TestAnEmptyRoomStopsAndItsCodeOpensItAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, code := newHall(), proto.NewCode(noBots, 1)
		for range 2 {
			var tick atomic.Int32
			p := h.connect(code)
			go p.play(t, "token", &tick)
			time.Sleep(time.Second)
			p.Close()
			if time.Sleep(19 * time.Second); tick.Load() > int32(world.Second) || h.held.Load() != 1 {
				t.Errorf("the room got to tick %d in a second, and holds %d places", tick.Load(), h.held.Load())
			}
			if time.Sleep(2 * time.Second); h.held.Load() != 0 {
				t.Error("the place is still held")
			}
		}
	})
}

func TestAPanicStopsOneRoomAndSendsItsClientsAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, code := newHall(), proto.NewCode(noBots, 1)
		defer h.Close()
		inside, elsewhere := h.connect(code), h.connect(proto.NewCode(noBots, 2))
		go inside.play(t, "inside", new(atomic.Int32))
		go elsewhere.play(t, "elsewhere", new(atomic.Int32))
		time.Sleep(time.Second)
		h.connect(code).play(t, "poison", new(atomic.Int32))
		if time.Sleep(time.Second); !inside.isClosed() || elsewhere.isClosed() || h.held.Load() != 1 {
			t.Errorf("closed inside: %v, and elsewhere: %v; %d places are held", inside.isClosed(), elsewhere.isClosed(), h.held.Load())
		}
	})
}

func TestASocketThatSaysNothingIsClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHall()
		p := h.connect(proto.NewCode(noBots, 1))
		if time.Sleep(6 * time.Second); !p.isClosed() || h.held.Load() != 0 {
			t.Errorf("it holds %d places", h.held.Load())
		}
	})
}

func TestClosingAHallStoresTheScoresOfTheLivingThroughAPassingFault(t *testing.T) {
	for faults, want := range map[int32]int32{0: 1, 2: 1, 1000: 0} {
		synctest.Test(t, func(t *testing.T) {
			h := newHall()
			h.registry.faults.Store(faults)
			go h.connect(proto.NewCode(proto.Plan{}, 1)).play(t, "Ada", new(atomic.Int32))
			time.Sleep(20 * time.Second)
			if h.Close(); h.registry.scores.Load() != want {
				t.Errorf("after %d faults, %d scores were stored", faults, h.registry.scores.Load())
			}
		})
	}
}

func TestEveryPlaceIsReleasedOnceWhateverComesAndGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHall()
		var guests sync.WaitGroup
		for i := range 150 {
			guests.Go(func() {
				time.Sleep(time.Duration(i/10) * time.Second / 4)
				p := h.connect(proto.NewCode(noBots, uint64(i%2)))
				time.AfterFunc(time.Duration(i%7)*time.Second/2, p.Close)
				p.play(t, string(rune('A'+i%60)), new(atomic.Int32))
			})
		}
		time.Sleep(3 * time.Second)
		h.Close()
		guests.Wait()
		if time.Sleep(10 * time.Second); h.held.Load() != 0 {
			t.Errorf("%d places are held", h.held.Load())
		}
	})
}
