package door

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/skip2/go-qrcode"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/proto"
)

var (
	noon    = time.Unix(1_800_000_000, 0)
	private = proto.Plan{Private: true, Bots: 5, Difficulty: botai.Hard}
	quiet   = slog.New(slog.DiscardHandler)
)

func configured(options ...string) (*Door, error) {
	settings, flags := DefaultSettings(true), flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	settings.DefineFlags(flags)
	if err := flags.Parse(options); err != nil {
		return nil, err
	}
	return New(settings, brokenBoard{}, quiet)
}

func newDoor(t testing.TB, options ...string) *Door {
	d, err := configured(options...)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// want knocks, and checks the refusal, which is empty for none.
func (d *Door) want(t *testing.T, refusal api.Code, path, from string) Pass {
	t.Helper()
	target, _ := url.Parse("/" + path)
	pass, got := d.Admit(target, from, noon)
	if got != refusal {
		t.Fatalf("%s from %s: the refusal is %q, want %q", path, from, got, refusal)
	}
	return pass
}

func TestStrangersFillOnePublicRoomBeforeAnotherOpens(t *testing.T) {
	d := newDoor(t, "--room-seats=2")
	friends := d.want(t, "", private.Path(), "192.0.2.1")
	var passes []Pass
	for range 4 {
		passes = append(passes, d.want(t, "", proto.PathPublic, "192.0.2.1"))
	}
	if a, b := passes[0].Code, passes[2].Code; a != passes[1].Code || b != passes[3].Code || a == b || a.Plan().Private || friends.Code.Plan() != private {
		t.Fatalf("the friends are in %s, and the strangers in %v", friends.Code, passes)
	}
	d.Lobby.Release(passes[0].ID)
	if got := d.want(t, "", proto.PathPublic, "192.0.2.1").Code; got != passes[0].Code {
		t.Errorf("the next stranger goes to %s, not to the free seat in %s", got, passes[0].Code)
	}
}

func TestAStrangerJoinsTheFullestPublicRoom(t *testing.T) {
	d := newDoor(t)
	for room, people := range []int{1, 3, 2} {
		for range people {
			d.want(t, "", proto.NewCode(proto.Plan{}, uint64(room)).Path(), "192.0.2.1")
		}
	}
	if got, want := d.want(t, "", proto.PathPublic, "192.0.2.2").Code, proto.NewCode(proto.Plan{}, 1); got != want {
		t.Errorf("the stranger goes to %s, want %s", got, want)
	}
}

func TestOneAddressHasOnlySoManyConnectionsAndRooms(t *testing.T) {
	d := newDoor(t, "--room-connections=8")
	first := d.want(t, "", private.Path(), "[2001:db8::1]:1")
	d.want(t, "", private.Path(), "[2001:db8::2]:2")
	d.want(t, api.TooManyConnections, private.Path(), "[2001:db8::3]:3")
	for range 6 {
		d.want(t, "", first.Code.Path(), "2001:db8::4")
	}
	d.want(t, api.TooManyConnections, first.Code.Path(), "2001:db8::5")
	d.want(t, "", first.Code.Path(), "2001:db8:0:1::1")
	d.Lobby.Release(first.ID)
	d.want(t, "", first.Code.Path(), "2001:db8::5")
}

func TestOneAddressCannotComeAndGoForEver(t *testing.T) {
	d := newDoor(t, "--room-connections=4")
	for range 8 {
		d.Lobby.Release(d.want(t, "", proto.PathPublic, "192.0.2.1").ID)
	}
	d.want(t, api.TooManyConnections, proto.PathPublic, "192.0.2.1")
	if _, refusal := d.Admit(&url.URL{Path: proto.PathPublic}, "192.0.2.1", noon.Add(16*time.Second)); refusal != "" {
		t.Errorf("a little later the refusal is %q", refusal)
	}
}

func TestAClassroomFitsWithinTheDefaults(t *testing.T) {
	d := newDoor(t)
	for range 20 {
		d.want(t, "", d.want(t, "", private.Path(), "192.0.2.1").Code.Path(), "192.0.2.1")
	}
}

func TestAtTheLimitOnlyRunningRoomsCanBeJoined(t *testing.T) {
	d := newDoor(t, "--room-limit=1")
	running := d.want(t, "", private.Path(), "192.0.2.1")
	d.want(t, api.RoomsBusy, proto.PathPublic, "192.0.2.2")
	d.want(t, api.RoomsBusy, proto.NewCode(proto.Plan{}, 1).Path(), "192.0.2.2")
	d.want(t, "", running.Code.Path(), "192.0.2.2")
	newDoor(t, "--rooms=false").want(t, api.RoomsOff, proto.PathPublic, "192.0.2.1")
}

func TestALobbyThatSleptKeepsThePassesThatWereRenewed(t *testing.T) {
	before, after := newDoor(t, "--room-connections=1"), newDoor(t, "--room-connections=1")
	kept := before.want(t, "", private.Path(), "192.0.2.1")
	before.want(t, "", private.Path(), "192.0.2.2")
	if saved := before.Lobby.Save(); after.Lobby.Restore(saved) != nil || strings.Contains(string(saved), "192.0") || kept.Address >= 1<<24 {
		t.Fatalf("it saved %s", saved)
	}
	after.Lobby.Renew([]string{kept.ID}, noon.Add(time.Hour), noon.Add(time.Minute))
	after.want(t, api.TooManyConnections, private.Path(), "192.0.2.1")
	after.want(t, "", private.Path(), "192.0.2.2")
}

func TestOriginsMatchHoweverTheOperatorWroteThem(t *testing.T) {
	d := newDoor(t, "--room-origins", " HTTPS://Games.Example:443/slither/ , http://b.example:81")
	for origin, want := range map[string]bool{
		"": true, "https://own.example": true, "https://games.example": true, "http://b.example:81": true,
		"http://games.example": false, "http://b.example": false, "https://own.example.org": false, "https://own.example:444": false, "null": false,
	} {
		if d.Welcomes(origin, "own.example") != want {
			t.Errorf("%q is welcome: %v", origin, !want)
		}
	}
	if !d.Welcomes("https://own.example", "Own.Example:443") {
		t.Error("a proxy that spells the port out keeps the server's own page out")
	}
	if !newDoor(t, "--room-origins=*").Welcomes("null", "own.example") {
		t.Error("* keeps a sandboxed frame out")
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for _, option := range []string{"room-seats=1", "room-seats=9999", "room-limit=0", "room-connections=0", "room-origins=example.org"} {
		name, _, _ := strings.Cut(option, "=")
		if _, err := configured("--" + option); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: the error is %v", option, err)
		}
	}
}

func TestAnInvitationLeadsOnlyToThisSitesPage(t *testing.T) {
	mux, code := http.NewServeMux(), proto.NewCode(private, 1)
	mux.HandleFunc(InvitationPattern, newDoor(t).Invitation)
	get := func(code, page string) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		mux.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://own.example/api/rooms/"+code+"/qr?page="+url.QueryEscape(page), nil))
		return w
	}
	want, _ := qrcode.New(fmt.Sprint("https://own.example/play/?room=", code), qrcode.Medium)
	if got := get(strings.ToLower(string(code)), "https://own.example/play/?stats&room=OLD#top"); got.Body.String() != string(svgOf(want.Bitmap())) {
		t.Errorf("the drawing is %d %.60s", got.Code, got.Body)
	}
	for page, status := range map[string]int{
		"https://stranger.example/": http.StatusForbidden, "https://own.example@stranger.example/": http.StatusBadRequest,
		"javascript://own.example/": http.StatusBadRequest, "https://own.example/" + strings.Repeat("a", longestPage): http.StatusBadRequest,
	} {
		if got := get(string(code), page).Code; got != status {
			t.Errorf("%.40s: the status is %d, want %d", page, got, status)
		}
	}
}

type brokenBoard struct{ Leaderboard }

func (brokenBoard) RoomName(context.Context, match.PlayerID, string) (string, error) {
	return "", errors.New("the database is down")
}

func (brokenBoard) ChargeHeavyRead(*http.Request) error { return nil }

func TestWithTheLeaderboardDownPeoplePlayWithoutNames(t *testing.T) {
	if guest, err := (registry{brokenBoard{}, quiet}).Admit(t.Context(), proto.Hello{Nickname: "unchecked"}); err != nil || guest.Nickname != "" {
		t.Errorf("the guest is %+v, with error %v", guest, err)
	}
}

func FuzzAdmit(f *testing.F) {
	f.Add("/"+private.Path(), "https://own.example")
	f.Add("/"+proto.NewCode(private, 1).Path(), "null")
	f.Fuzz(func(t *testing.T, address, origin string) {
		d := newDoor(t)
		if target, err := url.Parse(address); err == nil && d.Welcomes(origin, "own.example") {
			pass, refusal := d.Admit(target, "192.0.2.1", noon)
			if _, ok := proto.ParseCode(string(pass.Code)); ok != (refusal == "") {
				t.Errorf("the pass is %+v, and the refusal %q", pass, refusal)
			}
		}
	})
}
