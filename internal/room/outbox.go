package room

import (
	"slices"
	"sync"
	"time"
)

// Backlog is how many messages may wait for one client: six seconds of updates.
const Backlog = 120

// partingGrace is how long the last messages of a connection may take.
const partingGrace = 2 * time.Second

// outbox is a Peer that writes from a goroutine of its own, so that a slow client holds up nobody.
type outbox struct {
	socket  Socket
	queue   chan []byte
	release func()
	closing sync.Once
}

func (o *outbox) Send(message []byte) bool {
	select {
	case o.queue <- slices.Clone(message):
		return true
	default:
		return false
	}
}

func (o *outbox) Close() {
	o.closing.Do(func() {
		close(o.queue)
		time.AfterFunc(partingGrace, o.socket.Close) // in case a write is stuck
	})
}

func (o *outbox) Release() { go o.release() }

func (o *outbox) drain() {
	defer o.socket.Close()
	for message := range o.queue {
		if o.socket.Write(message) != nil {
			return
		}
	}
}
