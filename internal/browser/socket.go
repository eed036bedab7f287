//go:build js

package browser

import (
	"strings"
	"syscall/js"

	"slitherbloom/internal/netmgr"
)

// socket is the browser's own WebSocket, which costs the download nothing.
type socket struct {
	js.Value
	handlers map[string]js.Func
}

func dial(path string, on netmgr.SocketEvents) netmgr.Socket {
	s := &socket{handlers: map[string]js.Func{}}
	closed := func(js.Value) {
		s.detach()
		on.Closed()
	}
	// It throws where a secure page may not open an insecure socket.
	if try(func() { s.Value = window.Get("WebSocket").New("ws" + strings.TrimPrefix(ServerURL(path), "http")) }) != nil {
		Await(window.Get("Promise").Call("resolve"), func(js.Value, error) { on.Closed() })
		return s
	}
	s.Set("binaryType", "arraybuffer")
	for name, handle := range map[string]func(js.Value){
		"onopen":    func(js.Value) { on.Open() },
		"onmessage": func(event js.Value) { on.Message(ToBytes(event.Get("data"))) },
		"onclose":   closed,
	} {
		s.handlers[name] = callback(handle)
		s.Set(name, s.handlers[name])
	}
	return s
}

func (s *socket) Send(message []byte) {
	const open = 1
	if s.Truthy() && s.Get("readyState").Int() == open {
		s.Call("send", FromBytes(message))
	}
}

func (s *socket) Close() {
	if s.detach(); s.Truthy() {
		s.Call("close")
	}
}

func (s *socket) detach() {
	for name, handler := range s.handlers {
		s.Set(name, js.Null())
		handler.Release()
	}
	s.handlers = nil
}
