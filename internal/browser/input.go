//go:build js

package browser

import (
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/controls"
)

// ListenForInput feeds the app pointers and keys from the DOM. Ebitengine's own input would
// miss cancelled touches and releases outside its canvas, and misplace the cursor.
func ListenForInput(a *app.App) {
	if window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		a.Controls.Device = controls.Touch
	} else {
		a.Controls.Device = controls.Mouse
	}
	listenForPointers(a)
	listenForKeys(a)

	// No menu, selection or zoom in play. Safari zooms on a pinch or a double tap whatever touch-action says.
	for _, id := range []string{"arena", "boost"} {
		for _, eventType := range []string{"contextmenu", "selectstart", "touchstart", "gesturestart"} {
			Listen(document.Call("getElementById", id), eventType, func(event js.Value) { event.Call("preventDefault") })
		}
	}
}

func listenForPointers(a *app.App) {
	c := &a.Controls
	place := func(event js.Value) controls.Vec {
		return controls.Vec{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
	}
	isMouse := func(event js.Value) bool { return event.Get("pointerType").String() == "mouse" }
	held := func(event js.Value) bool { return event.Get("buttons").Int() != 0 }
	mouseOnArena, boostFinger := false, -1

	Listen(window, "pointerdown", func(event js.Value) {
		a.Pressed()
		id, target := event.Get("pointerId").Int(), event.Get("target").Get("id").String()
		switch {
		case target == "boost":
			boostFinger = id
			c.BoostButton(true)
		case isMouse(event):
			mouseOnArena = target == "arena"
			c.Mouse(place(event), mouseOnArena)
		case target == "arena":
			c.FingerDown(id, place(event))
		default:
			c.Device = controls.Touch
		}
		if target == "arena" {
			window.Call("focus") // a page in a frame gets no keys otherwise
		}
	})
	Listen(window, "pointermove", func(event js.Value) {
		if isMouse(event) {
			c.Mouse(place(event), mouseOnArena && held(event))
		} else {
			c.FingerMove(event.Get("pointerId").Int(), place(event))
		}
	})
	for _, eventType := range []string{"pointerup", "pointercancel"} {
		Listen(window, eventType, func(event js.Value) {
			id := event.Get("pointerId").Int()
			if id == boostFinger {
				boostFinger = -1
				c.BoostButton(false)
			}
			if isMouse(event) {
				c.Mouse(place(event), false)
			}
			c.FingerUp(id)
		})
	}
}

func listenForKeys(a *app.App) {
	Listen(window, "keydown", func(event js.Value) {
		code, target := event.Get("code").String(), event.Get("target")
		if event.Get("isComposing").Truthy() || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy() {
			return
		}
		if code != "Escape" && usesKey(target, code) && a.Screen != app.Playing {
			return
		}
		repeated := event.Get("repeat").Truthy() && a.Screen != app.Replay
		if a.Screen == app.Playing && a.Controls.Key(code, true) || !repeated && a.Shortcut(code) {
			event.Call("preventDefault")
		}
	})
	Listen(window, "keyup", func(event js.Value) {
		a.Controls.Key(event.Get("code").String(), false)
		// macOS sends no keyup for a key that is let go while Command is down.
		if event.Get("key").String() == "Meta" {
			a.Controls.ReleaseAll()
		}
	})
}

// usesKey reports whether the focused element has its own use for a key.
func usesKey(target js.Value, code string) bool {
	matches := func(selector string) bool {
		return target.Get("matches").Truthy() && target.Call("matches", selector).Bool()
	}
	return matches(`input[type="text"], select`) || code == "Space" && matches("button, input:not([type=range])")
}
