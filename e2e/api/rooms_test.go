//go:build unix

package api_test

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"slitherbloom/internal/api"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

const friendlyOrigin = "https://friend.example"

func withRooms(t *testing.T) *host {
	return sharedHost(t, moderated, "ROOMS=true", "ROOM_CONNECTIONS=40", "ROOM_ORIGINS="+friendlyOrigin, "BLOCKED_WORDS=turnip")
}

// browser plays the part of the page's one thread, for any number of tabs.
type browser struct {
	t      *testing.T
	root   string
	opened time.Time
	events chan func()
	tabs   []*tab
}

type tab struct {
	*netmgr.Remote
	view   *view.View
	steer  func(*view.View) world.Input
	socket *tabSocket
}

type tabSocket struct {
	conn   *websocket.Conn
	cancel func()
}

func (s *tabSocket) Send(message []byte) {
	_ = s.conn.Write(context.Background(), websocket.MessageBinary, message) // the reader notices a failure
}

func (s *tabSocket) Close() { s.cancel() }

func newBrowser(t *testing.T, h *host) *browser {
	return &browser{t: t, root: h.root, opened: time.Now(), events: make(chan func(), 1<<16)}
}

func (b *browser) open(ticket netmgr.Ticket) *tab {
	page := &tab{steer: roomtest.Circle}
	dial := func(path string, on netmgr.SocketEvents) netmgr.Socket {
		ctx, cancel := context.WithCancel(context.Background())
		socket := &tabSocket{cancel: cancel}
		page.socket = socket
		go func() {
			defer func() { b.events <- on.Closed }()
			conn, _, err := websocket.Dial(ctx, b.root+path, nil) //nolint:bodyclose // Dial closes it
			if err != nil {
				return
			}
			defer func() { _ = conn.CloseNow() }()
			b.events <- func() { socket.conn = conn; on.Open() }
			for {
				_, message, err := conn.Read(ctx)
				if err != nil {
					return
				}
				b.events <- func() { on.Message(message) }
			}
		}()
		return socket
	}
	page.Remote = netmgr.NewRemote(dial, ticket, func() time.Duration { return time.Since(b.opened) })
	b.t.Cleanup(page.Close)
	b.tabs = append(b.tabs, page)
	return page
}

// until runs the tabs for as long as it takes, within reason.
func (b *browser) until(what string, done func() bool) {
	b.t.Helper()
	frames, giveUp := time.NewTicker(time.Second/time.Duration(world.Second)), time.After(2*time.Minute)
	defer frames.Stop()
	for {
		select {
		case event := <-b.events:
			event()
		case <-frames.C:
			for _, page := range b.tabs {
				page.Step(page.steer(page.view))
				page.view = page.Look(world.Box{})
			}
			if done() {
				return
			}
		case <-giveUp:
			b.t.Fatalf("gave up waiting until %s; the last tab is %+v", what, b.tabs[len(b.tabs)-1].Status())
		}
	}
}

func (page *tab) plays() bool {
	return page.Status().State == netmgr.Online && page.view.Focus.Own && page.view.Focus.Alive
}

func (page *tab) ranks(nickname string) bool {
	return page.view != nil && slices.ContainsFunc(page.view.Top, func(s view.Standing) bool { return s.Nickname == nickname })
}

func TestFriendsMeetByCodeAndGetTheirSnakesBack(t *testing.T) {
	b := newBrowser(t, withRooms(t))
	maker := b.open(netmgr.Ticket{Private: true, Nickname: "  지렁이왕 ", Token: "maker"})
	b.until("the maker plays", maker.plays)
	ticket := netmgr.Ticket{Code: " " + strings.ToLower(maker.Status().Code), Nickname: "José", Token: "friend"}
	friend := b.open(ticket)
	b.until("each knows of the other", func() bool { return maker.ranks("José") && friend.ranks("지렁이왕") && friend.plays() })
	if got := maker.Status(); got.Players != 2 || !got.Private || got.Ping <= 0 || maker.view.Alive != 2 {
		t.Errorf("the maker sees %+v and %d snakes", got, maker.view.Alive)
	}

	life := friend.view.Focus.Life
	friend.socket.Close()
	b.until("the loss is noticed", func() bool { return friend.Status().State == netmgr.Reconnecting })
	b.until("the friend is back", friend.plays)
	reloaded := b.open(ticket)
	b.until("a copy of the tab takes over", func() bool { return reloaded.plays() && friend.Status().State == netmgr.Refused })
	if friend.view.Focus.Life != life || reloaded.view.Focus.Life != life || friend.Status().Refusal != api.PlayingElsewhere {
		t.Errorf("life %d became %d and then %d, and the old tab is %+v", life, friend.view.Focus.Life, reloaded.view.Focus.Life, friend.Status())
	}
}

func TestALifeInAPublicRoomGoesOnTheOnlineBoard(t *testing.T) {
	h := withRooms(t)
	b, player := newBrowser(t, h), h.player(t)
	page := b.open(netmgr.Ticket{Nickname: "Ada", Secret: player.Secret})
	page.steer = roomtest.NewHand(1).Steer
	b.until("the snake has grown", func() bool {
		page.Respawn()
		return page.view != nil && page.view.Focus.Peak.Whole() > 10
	})
	page.Close()
	var online api.Page
	b.until("the score is stored", func() bool {
		player.Get(api.PathScores + "?board=online").OK(&online)
		return len(online.Entries) > 0
	})
	if got := online.Entries[0]; got.Nickname != "Ada" || got.Score < page.view.Focus.Peak.Whole() || !got.Verified {
		t.Errorf("the board has %+v for a peak of %d", got, page.view.Focus.Peak.Whole())
	}
}

// knock opens a bare connection, and sends messages over it.
func knock(t *testing.T, h *host, path string, messages ...[]byte) *websocket.Conn {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), h.root+path, nil) //nolint:bodyclose // Dial closes it
	must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	for _, message := range messages {
		_ = conn.Write(t.Context(), websocket.MessageBinary, message) // the server may have had enough
	}
	return conn
}

// lastWord reads until the server hangs up, and returns its refusal if it gave one.
func lastWord(t *testing.T, conn *websocket.Conn) api.Code {
	for {
		_, message, err := conn.Read(t.Context())
		if why, refused := proto.ReadRefusal(message); err != nil || refused {
			return why
		}
	}
}

func TestOnlyAClientThatMisbehavesIsTurnedAway(t *testing.T) {
	h := withRooms(t)
	b := newBrowser(t, h)
	bystander := b.open(netmgr.Ticket{Private: true})
	b.until("the bystander plays", bystander.plays)
	path, hello := proto.Code(bystander.Status().Code).Path(), proto.Hello{Start: proto.Watch}.Encode()

	for _, c := range []struct {
		name, path string
		messages   [][]byte
		want       api.Code
	}{
		{"another version", path, [][]byte{{2, 0, 0}}, api.OtherVersion},
		{"a broken hello", path, [][]byte{hello[:5]}, api.BadRequest},
		{"nonsense", path, [][]byte{hello, {0xff, 0xff}}, api.BadRequest},
		{"a flood", path, append([][]byte{hello}, slices.Repeat([][]byte{new(proto.Steering).Encode()}, 5000)...), api.RateLimited},
		{"too large a message", path, [][]byte{hello, make([]byte, proto.MaxClientMessage+1)}, ""},
		{"a blocked word", path, [][]byte{proto.Hello{Nickname: "Turnip"}.Encode()}, api.NicknameOffensive},
		{"an invisible name", path, [][]byte{proto.Hello{Nickname: "\u3164"}.Encode()}, api.NicknameEmpty},
		{"a mistyped code", proto.PathRooms + "BBBBBBB", [][]byte{hello}, api.NoSuchRoom},
		{"too many bots", proto.Plan{Private: true, Bots: 23}.Path(), [][]byte{hello}, api.BadRequest},
	} {
		// A host may cut a flood off before it can say why.
		if got := lastWord(t, knock(t, h, c.path, c.messages...)); got != c.want && (c.want != api.RateLimited || got != "") {
			t.Errorf("%s: the refusal is %q, want %q", c.name, got, c.want)
		}
	}
	life, tick := bystander.view.Focus.Life, bystander.view.Tick
	b.until("the bystander plays on, alone", func() bool {
		return bystander.plays() && bystander.view.Tick > tick+world.Second && bystander.Status().Players == 1
	})
	if bystander.view.Focus.Life != life {
		t.Error("the bystander lost their snake")
	}
}

func TestPagesOnOtherOriginsAreKeptOut(t *testing.T) {
	h := withRooms(t)
	code := string(proto.NewCode(proto.Plan{Private: true}, 1))
	for origin, allowed := range map[string]bool{strings.TrimSuffix(h.root, "/"): true, friendlyOrigin: true, "https://stranger.example": false} {
		conn, response, err := websocket.Dial(t.Context(), h.root+proto.PathRooms+code, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}) //nolint:bodyclose // Dial closes it
		if err == nil {
			_ = conn.CloseNow()
		}
		if (err == nil) != allowed || !allowed && response.StatusCode != http.StatusForbidden {
			t.Errorf("%s connects with error %v", origin, err)
		}

		drawing, err := client.Get(h.root + netmgr.InvitationPath(code, origin+"/play/"))
		must(t, err)
		svg, _ := io.ReadAll(drawing.Body)
		drawing.Body.Close()
		if strings.HasPrefix(string(svg), "<svg") != allowed {
			t.Errorf("the invitation for %s is %s %.40s", origin, drawing.Status, svg)
		}
	}
}

func TestRoomsAreOnByDefaultOnlyOnTheNativeServer(t *testing.T) {
	h := verifying(t)
	var health api.Health
	if h.player(t).Get(api.PathHealth).OK(&health); health.Rooms == h.worker {
		t.Errorf("health says that rooms are %v", health.Rooms)
	}
	_, message, err := knock(t, h, proto.PathPublic, proto.Hello{}.Encode()).Read(t.Context())
	must(t, err)
	if why, _ := proto.ReadRefusal(message); (why == api.RoomsOff) != h.worker {
		t.Errorf("the refusal is %q", why)
	}
}
