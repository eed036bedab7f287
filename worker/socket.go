//go:build js

package main

import (
	"errors"
	"sync"
	"syscall/js"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
)

var errClosed = errors.New("the socket is closed")

// socket is a room.Socket around the runtime's WebSocket, whose events must not block.
type socket struct {
	ws       js.Value
	incoming chan []byte
	closed   chan struct{}
	close    func()
}

var uint8Array = js.Global().Get("Uint8Array")

func toJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func listenTo(ws js.Value) *socket {
	s := &socket{ws: ws, incoming: make(chan []byte, room.Backlog), closed: make(chan struct{})}
	events := []any{"message", "close", "error"}
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if !s.take(args[0].Get("data")) {
			s.Close()
		}
		return nil
	})
	s.close = sync.OnceFunc(func() {
		for _, event := range events {
			ws.Call("removeEventListener", event, listener)
		}
		listener.Release()
		close(s.closed)
		_ = s.call("close", 1000) // it may have closed already
	})
	for _, event := range events {
		ws.Call("addEventListener", event, listener)
	}
	return s
}

// take queues an event's data, if it is a binary message within the limits.
func (s *socket) take(data js.Value) bool {
	if data.Type() != js.TypeObject || data.Get("byteLength").Int() > proto.MaxClientMessage {
		return false
	}
	bytes := uint8Array.New(data)
	message := make([]byte, bytes.Length())
	js.CopyBytesToGo(message, bytes)
	select {
	case s.incoming <- message:
		return true
	default:
		return false
	}
}

// call turns an exception into an error.
func (s *socket) call(method string, argument any) (err error) {
	defer func() {
		if recover() != nil {
			err = errClosed
		}
	}()
	s.ws.Call(method, argument)
	return nil
}

func (s *socket) Read() ([]byte, error) {
	select {
	case message := <-s.incoming:
		return message, nil
	case <-s.closed:
		return nil, errClosed
	}
}

// Write never waits, as the runtime buffers without limit. A room drops a client that does not confirm what it was sent.
func (s *socket) Write(message []byte) error { return s.call("send", toJS(message)) }

func (s *socket) Close() { s.close() }
