//go:build js

package main

import (
	"context"
	"errors"
	"net/url"
	"sync"
	"syscall/js"
	"time"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/room/door"
)

// A room renews its passes every minute. If it does not, it has been reset, and its places are free.
const passLifetime = 3 * time.Minute

// offerRooms gives rooms.js its functions: the lobby's object calls some, and each room's object the other.
func offerRooms(binding js.Value, rooms *door.Door) {
	offer := func(name string, f func(args []js.Value) any) {
		binding.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) }))
	}
	renew := func(ids []string) { rooms.Lobby.Renew(ids, time.Now(), time.Now().Add(-passLifetime)) }

	offer("restoreLobby", func(args []js.Value) any { return rooms.Lobby.Restore([]byte(args[0].String())) == nil })
	offer("saveLobby", func([]js.Value) any { return string(rooms.Lobby.Save()) })
	offer("admit", func(args []js.Value) any {
		target, err := url.Parse(args[0].String())
		if err != nil || !rooms.Welcomes(args[1].String(), target.Host) {
			return map[string]any{"forbidden": map[string]any{"code": string(door.ErrOrigin.Code), "message": door.ErrOrigin.Message}}
		}
		renew(nil)
		pass, refusal := rooms.Admit(target, args[2].String(), time.Now())
		if refusal != "" {
			return map[string]any{"refusal": string(proto.Refusal(refusal))}
		}
		return map[string]any{"pass": pass.ID, "code": string(pass.Code)}
	})
	offer("release", func(args []js.Value) any {
		rooms.Lobby.Release(args[0].String())
		return nil
	})
	offer("renew", func(args []js.Value) any {
		ids := make([]string, len(args))
		for i, id := range args {
			ids[i] = id.String()
		}
		renew(ids)
		return nil
	})
	offer("serve", func(args []js.Value) any {
		s, code, release := listenTo(args[0]), proto.Code(args[1].String()), args[2]
		go rooms.Hall.Serve(context.Background(), s, code, func() { release.Invoke() })
		return nil
	})
}

var errClosed = errors.New("the socket is closed")

// socket is a room.Socket around the runtime's WebSocket, whose events must not block.
type socket struct {
	ws       js.Value
	incoming chan []byte
	closed   chan struct{}
	close    func()
}

var uint8Array = js.Global().Get("Uint8Array")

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
func (s *socket) Write(message []byte) error {
	bytes := uint8Array.New(len(message))
	js.CopyBytesToJS(bytes, message)
	return s.call("send", bytes)
}

func (s *socket) Close() { s.close() }
