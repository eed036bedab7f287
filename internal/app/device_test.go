package app

import (
	"bytes"
	"log/slog"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"slitherbloom/internal/board"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/controls"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile/profiletest"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/server/sqlite"
	"slitherbloom/internal/world"
)

const frame = time.Second / 60

// A device is the app with its storage in memory, a real leaderboard behind its network, and a clock of its own.
type device struct {
	*App
	t      *testing.T
	notes  *profiletest.Notes
	tab    *profiletest.Notes
	shelf  *profiletest.Shelf
	random *rand.ChaCha8

	server   http.Handler  // nil while there is no connection
	net      *roomtest.Net // nil until a room is opened
	link     *roomtest.Link
	upgrades []Intent
	requests []func()
	posts    int
	date     time.Time
	skew     time.Duration // of the device's clock
	buzzes   int
	elapsed  time.Duration
}

func newDevice(t *testing.T) *device {
	t.Helper()
	d := &device{
		t: t, notes: profiletest.NewNotes(), tab: profiletest.NewNotes(), shelf: profiletest.NewShelf(), random: rand.NewChaCha8([32]byte{1}),
		date: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC),
	}
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "board.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	host := board.Host{DB: db, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return d.date }, Replays: 1, Yield: func() {}, BodyBytes: 1 << 26}
	if d.server, err = board.New(host, board.DefaultSettings()); err != nil {
		t.Fatal(err)
	}
	d.reload()
	return d
}

// reload starts the page again, with what was stored and nothing else.
func (d *device) reload() {
	d.shelf.Settle()
	d.requests, d.elapsed = nil, 0
	d.App = New(Host{
		Notes: d.notes, Tab: d.tab, Shelf: d.shelf, Fetch: d.fetch,
		Dial:    func(path string, on netmgr.SocketEvents) netmgr.Socket { return d.link.Dial(path, on) },
		Now:     func() time.Time { return d.date.Add(d.skew) },
		Random:  func(b []byte) { _, _ = d.random.Read(b) },
		Vibrate: func(time.Duration) { d.buzzes++ },
		Upgrade: func(intent Intent) bool {
			d.upgrades = append(d.upgrades, intent)
			return false
		},
	})
	d.Display = Display{Width: 1280, Height: 720, PixelRatio: 1}
	d.wait(2 * frame)
}

// secondTab opens the page again beside this one.
func (d *device) secondTab() *device {
	other := *d
	other.tab = profiletest.NewNotes()
	other.reload()
	return &other
}

func (d *device) fetch(r netmgr.Request, done func(netmgr.Response)) {
	if r.Method == http.MethodPost {
		d.posts++
	}
	d.requests = append(d.requests, func() {
		if d.server == nil {
			done(netmgr.Response{})
			return
		}
		request, answer := httptest.NewRequest(r.Method, "/"+r.Path, bytes.NewReader(r.Body)), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+r.Secret)
		d.server.ServeHTTP(answer, request)
		wait, _ := time.ParseDuration(answer.Header().Get("Retry-After") + "s")
		done(netmgr.Response{Status: answer.Code, RetryAfter: wait, Body: answer.Body.Bytes()})
	})
}

func (d *device) frame(length time.Duration) {
	d.shelf.Settle()
	requests := d.requests
	d.requests = nil
	for _, answer := range requests {
		answer()
	}
	if d.net != nil {
		d.net.Run(length)
	}
	d.elapsed, d.date = d.elapsed+length, d.date.Add(length)
	d.Frame(length)
	if d.base() == Results && d.Result.Run == nil || d.base() == Replay && d.Theatre.Replay == nil {
		d.t.Fatalf("the page would crash: %s has nothing to show", d.base())
	}
}

func (d *device) wait(length time.Duration) {
	for end := d.elapsed + length; d.elapsed < end; {
		d.frame(frame)
	}
}

func (d *device) steer(in world.Input) {
	radians := float64(in.Heading) * math.Pi / float64(world.HalfTurn)
	d.Controls.Pad(controls.Vec{X: math.Cos(radians), Y: math.Sin(radians)}, in.Boost)
}

// playAs lets a bot hold the gamepad until the run ends or the time is up, and calls each after every frame.
func (d *device) playAs(kind botai.Kind, length, frameLength time.Duration, each func()) {
	run := d.solo.run
	pilot := match.NewPilot(run.Header().Seat(), kind, run.Header().Seed)
	for end := d.elapsed + length; d.elapsed < end && !run.Over(); each() {
		d.steer(pilot.Steer(run.World()))
		d.frame(frameLength)
	}
}

// play goes carefully for a few seconds, which a sheltered start always survives.
func (d *device) play(length time.Duration) {
	d.t.Helper()
	if d.playAs(botai.Evader, length, frame, func() {}); d.solo.run.Over() {
		d.t.Fatal("the stand-in died")
	}
}

func (d *device) steerOutward() { d.steer(world.Input{Heading: d.View.Focus.Head.Angle()}) }

// die heads for the wall, and waits for the result.
func (d *device) die() {
	for d.Screen != Results {
		d.steerOutward()
		d.frame(4 * frame)
	}
	d.wait(3 * frame)
}

func (d *device) until(done func() bool) {
	d.t.Helper()
	for end := d.elapsed + 2*time.Minute; !done(); d.frame(frame) {
		if d.elapsed > end {
			d.t.Fatalf("still waiting on %s, %+v", d.Screen, d.Status())
		}
	}
}

func (d *device) wantScreen(want Screen) {
	d.t.Helper()
	if d.Screen != want {
		d.t.Fatalf("the screen is %s, want %s", d.Screen, want)
	}
}
