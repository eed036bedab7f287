// Package app is the game apart from the browser: which screen is up, what is being played, and the loop that runs it.
// It is single-threaded. The host calls it from events, and calls its callbacks on the same thread.
package app

import (
	"encoding/binary"
	"time"

	"slitherbloom/internal/controls"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/scene"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Host is what the app needs from outside.
type Host struct {
	Notes   profile.Notes
	Tab     profile.Notes // for this tab alone, across its reloads
	Shelf   profile.Shelf
	Fetch   netmgr.Fetch
	Dial    netmgr.Dial
	Now     func() time.Time
	Random  func([]byte) // good enough for a secret
	Vibrate func(time.Duration)
	// Upgrade reports whether a newer release was waiting, and the page is reloading to start the run in it.
	Upgrade func(intent Intent) bool
}

// Display is the screen, and the places on it that the page leaves for the picture to fill.
type Display struct {
	Width, Height, PixelRatio float64
	ReducedMotion             bool
	Minimap, Preview          scene.Rect
}

// App is the whole game. The page reads its exported fields, and changes them only through its methods.
type App struct {
	Screen Screen
	// Revision counts changes to anything that the page shows, apart from the view.
	Revision int

	Keeper   *profile.Keeper
	Library  *profile.Library
	Controls controls.Controls
	Governor Governor
	Clock    Clock
	Display  Display
	Scene    *scene.Scene
	View     *view.View
	Input    world.Input // of the last tick

	HUD      HUD
	Result   Result
	Boards   Boards
	Outbox   Outbox
	Server   Server
	Wardrobe Wardrobe
	Theatre  Theatre
	Door     Door
	Notice   Notice
	Meter    Meter

	host          Host
	board         netmgr.Leaderboard
	session       netmgr.Session
	solo          *solo // the run being played, or just ended
	room          *room
	under         []Screen
	hidden        bool
	told          map[string]bool // the notices that are given only once
	pinnedQuality profile.Quality // by the address
	now           time.Duration

	frame  scene.Frame
	events []view.Event
	cues   []scene.Cue
	step   func() bool // a.tick, bound once
}

// New returns the app at its start screen.
func New(host Host) *App {
	a := &App{host: host, board: netmgr.Leaderboard{Fetch: host.Fetch}, Scene: scene.New(), Screen: Start, told: map[string]bool{}}
	a.step = a.tick
	var secret [profile.SecretBytes]byte
	host.Random(secret[:])
	a.Keeper = profile.NewKeeper(host.Notes, profile.Fresh(secret), a.storageTrouble)
	a.Library = profile.NewLibrary(host.Shelf, a.storageTrouble)
	a.applySettings()
	a.exhibit()
	a.Library.Refresh(a.changed)
	a.greetServer()
	return a
}

// Frame advances the game by the time since the last frame.
func (a *App) Frame(elapsed time.Duration) {
	const longestFrame = 250 * time.Millisecond // for animation; the clock has its own limit
	a.now += elapsed
	a.Governor.Observe(elapsed)
	a.events, a.cues = a.events[:0], a.cues[:0]

	a.expire()
	a.countDown(min(elapsed, longestFrame))
	a.runTheatre()
	a.tendRoom()
	if a.running() {
		a.Clock.Advance(elapsed, a.step)
	}
	a.View = a.session.Look(a.Scene.Window())
	a.feed()
	a.followRun()
	a.followLife()
	a.armResult()
	a.followLeader()
	a.sendScores()

	a.compose(min(elapsed, longestFrame))
	a.Scene.Update(&a.frame)
	a.cues = append(a.cues, a.Scene.Cues...)
}

// Cues returns the sounds that the last frame began.
func (a *App) Cues() []scene.Cue { return a.cues }

// Status returns the state of the network session.
func (a *App) Status() netmgr.Status { return a.session.Status() }

func (a *App) running() bool {
	switch a.base() {
	case Paused:
		return false
	case Playing:
		return a.HUD.Countdown == 0
	case Replay:
		return a.Theatre.Playing
	}
	return true
}

func (a *App) tick() bool {
	head := a.Scene.Head()
	a.Input = a.Controls.Input(controls.Vec{X: float64(head.X), Y: float64(head.Y)}, a.View.Focus.Heading)
	live := a.solo != nil && !a.solo.run.Over()
	events := a.Meter.step(a.session, a.Input)
	a.events = append(a.events, events...)
	if live {
		a.witness(events)
	}
	return !live || !a.solo.run.Over()
}

func (a *App) compose(elapsed time.Duration) {
	steering := a.Screen == Playing && a.ownSnakeLives()
	base, knob, shown := a.Controls.Stick()
	a.frame = scene.Frame{
		View: a.View, Events: a.events, Blend: a.Clock.Blend(), Seconds: elapsed.Seconds(),
		Width: a.Display.Width, Height: a.Display.Height,
		Shake:         a.solo != nil && a.Screen == Playing,
		ReducedMotion: a.Display.ReducedMotion || a.Keeper.Settings.ReducedMotion,
		Backdrop:      !a.Screen.ShowsArena(), Dim: a.Screen.dim(),
		Aim: a.Controls.Aim(), ShowAim: steering && a.Controls.Device != controls.Mouse,
		Stick:   scene.Stick{Shown: steering && shown, Base: sceneVec(base), Knob: sceneVec(knob), Radius: controls.StickRadius},
		Minimap: a.Display.Minimap, Preview: a.Display.Preview, PreviewSkin: a.Wardrobe.Shown,
	}
}

func sceneVec(v controls.Vec) scene.Vec { return scene.Vec{X: float32(v.X), Y: float32(v.Y)} }

// enter starts showing a session, and forgets the one before.
func (a *App) enter(session netmgr.Session, speed float64) {
	a.session, a.solo, a.Theatre, a.HUD = session, nil, Theatre{}, HUD{}
	a.Clock = Clock{Rate: float64(world.Second), Speed: speed, Stops: a.Clock.Stops, Stopped: a.Clock.Stopped}
	a.Scene.Cut()
	a.View = session.Look(a.Scene.Window())
}

func (a *App) changed() { a.Revision++ }

func (a *App) random() uint64 {
	var b [8]byte
	a.host.Random(b[:])
	return binary.LittleEndian.Uint64(b[:])
}
