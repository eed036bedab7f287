package server

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"slitherbloom/internal/board"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room"
	"slitherbloom/internal/room/door"
)

// roomsHandler serves everything under proto.PathRooms.
func roomsHandler(rooms *door.Door) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc(door.InvitationPattern, rooms.Invitation)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if !rooms.Welcomes(r.Header.Get("Origin"), r.Host) {
			board.Refuse(w, door.ErrOrigin)
			return
		}
		conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the origin is checked above
		if err != nil {
			return // Accept has answered
		}
		conn.SetReadLimit(proto.MaxClientMessage)
		pass, refusal := rooms.Admit(r.URL, r.RemoteAddr, time.Now())
		if refusal != "" {
			room.TurnAway(&socket{conn: conn}, refusal)
			return
		}
		rooms.Hall.Serve(r.Context(), &socket{conn: conn}, pass.Code, func() { rooms.Lobby.Release(pass.ID) })
	})
	return mux
}

// socket is a room.Socket. It needs no deadlines, since a room closes the sockets that fall silent or fill up.
type socket struct {
	conn    *websocket.Conn
	message bytes.Buffer
}

func (s *socket) Read() ([]byte, error) {
	kind, reader, err := s.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	if kind != websocket.MessageBinary {
		return nil, errors.New("the message is text")
	}
	s.message.Reset()
	_, err = s.message.ReadFrom(reader)
	return s.message.Bytes(), err
}

func (s *socket) Write(message []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageBinary, message)
}

// Close waits a few seconds for the client's answer. To close with its messages unread would reset the
// connection, and could lose a refusal that is on its way.
func (s *socket) Close() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }
