//go:build js

package browser

import (
	"math"
	"syscall/js"
	"time"

	"slitherbloom/internal/app"
	"slitherbloom/internal/controls"
)

// Buttons in the standard mapping of the Gamepad API.
const (
	padAccept, padBack                = 0, 1
	padFirstShoulder, padLastShoulder = 4, 7
	padStart                          = 9
	padUp, padDown, padLeft, padRight = 12, 13, 14, 15
)

const firstRepeat, laterRepeat = 400 * time.Millisecond, 130 * time.Millisecond

// Menus is how a gamepad works the page.
type Menus interface {
	// MoveFocus goes one control along an axis: dx or dy is −1 or 1.
	MoveFocus(dx, dy int)
	Activate()
}

// Gamepad steers and works the menus. It costs nothing until one is connected.
type Gamepad struct {
	app       *app.App
	menus     Menus
	connected int
	held      uint32
	dx, dy    int
	repeatAt  time.Duration
}

// NewGamepad starts listening for gamepads.
func NewGamepad(a *app.App, menus Menus) *Gamepad {
	g := &Gamepad{app: a, menus: menus}
	Listen(window, "gamepadconnected", func(js.Value) { g.connected++ })
	Listen(window, "gamepaddisconnected", func(js.Value) {
		g.connected = max(0, g.connected-1)
		if a.Controls.Device == controls.Gamepad {
			a.Blur()
		}
		a.Controls.Pad(controls.Vec{}, false)
	})
	// One that was pressed during the download has announced itself already.
	g.connected = window.Get("navigator").Call("getGamepads").Call("filter", window.Get("Boolean")).Length()
	return g
}

// Poll reads the gamepads. Call it every frame.
func (g *Gamepad) Poll(now time.Duration) {
	if g.connected == 0 {
		return
	}
	stick, held := readPads()
	pressed := held &^ g.held
	g.held = held
	a := g.app
	if pressed != 0 {
		a.Controls.Device = controls.Gamepad
	}
	if a.Screen == app.Playing {
		const boost = 1<<padAccept | (1<<(padLastShoulder+1) - 1<<padFirstShoulder)
		a.Controls.Pad(stick, held&boost != 0)
		if pressed&(1<<padStart) != 0 {
			a.Back()
		}
		return
	}
	g.moveFocus(stick, now)
	switch {
	case pressed&(1<<padAccept) != 0:
		a.Pressed()
		g.menus.Activate()
	case pressed&(1<<padBack|1<<padStart) != 0:
		a.Back()
	}
}

func (g *Gamepad) moveFocus(stick controls.Vec, now time.Duration) {
	dx, dy := int(math.Round(stick.X)), 0
	if math.Abs(stick.Y) > math.Abs(stick.X) {
		dx, dy = 0, int(math.Round(stick.Y))
	}
	switch {
	case dx != g.dx || dy != g.dy:
		g.dx, g.dy, g.repeatAt = dx, dy, now+firstRepeat
	case now >= g.repeatAt:
		g.repeatAt = now + laterRepeat
	default:
		return
	}
	if dx != 0 || dy != 0 {
		g.menus.MoveFocus(max(-1, min(1, dx)), max(-1, min(1, dy)))
	}
}

// readPads merges every gamepad, with the direction pad added to the left stick.
func readPads() (stick controls.Vec, held uint32) {
	pads := window.Get("navigator").Call("getGamepads")
	for i := range pads.Length() {
		pad := pads.Index(i)
		if !pad.Truthy() {
			continue
		}
		if axes := pad.Get("axes"); axes.Length() >= 2 {
			stick.X, stick.Y = stick.X+axes.Index(0).Float(), stick.Y+axes.Index(1).Float()
		}
		buttons := pad.Get("buttons")
		for b := range min(buttons.Length(), padRight+1) {
			if buttons.Index(b).Get("pressed").Bool() {
				held |= 1 << b
			}
		}
	}
	down := func(button int) float64 { return float64(held >> button & 1) }
	return controls.Vec{X: stick.X + down(padRight) - down(padLeft), Y: stick.Y + down(padDown) - down(padUp)}, held
}
