//go:build js

package ui

import (
	"math"
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/scene"
)

// focusScreen puts the focus back on the button that opened the menu just closed, or else at the top of the screen.
// It never lands on a button by itself, where a Space still held for boost would press it.
func (p *Page) focusScreen(left app.Screen) {
	quietly := map[string]any{"preventScroll": true}
	switch opener, found := p.openers[p.screen]; {
	case left == "": // the page has only just loaded
	case p.screen == app.Playing:
		root.find("#arena").Call("focus", quietly)
	case found && opener.Truthy() && opener.Get("dataset").Get("value").String() == string(left):
		opener.Call("focus", quietly)
	default:
		p.section().Call("focus", quietly)
		p.section().Set("scrollTop", 0)
	}
}

func (p *Page) section() *element { return root.find("#" + string(p.screen)) }

const focusable = `:is(button, input:not([type="file"]), select, a[href]):not(:disabled)`

// Activate presses the focused control, or else the screen's main button.
func (p *Page) Activate() {
	target := document.Get("activeElement")
	if !target.Call("matches", focusable).Bool() {
		target = p.section().Call("querySelector", ".primary:not([hidden])")
	}
	if !target.IsNull() && (p.screen != app.Results || p.app.Result.Armed) {
		target.Call("click")
	}
}

// MoveFocus goes to the nearest control in a direction. Sideways on a slider, it moves the slider.
func (p *Page) MoveFocus(dx, dy int) {
	from := document.Get("activeElement")
	if dx != 0 && from.Call("matches", `input[type="range"]`).Bool() {
		const presses = 20 // from end to end
		number := func(name string) float64 { return window.Call("Number", from.Get(name)).Float() }
		from.Call("stepUp", dx*max(1, int((number("max")-number("min"))/number("step")/presses)))
		from.Call("dispatchEvent", window.Get("Event").New("input", map[string]any{"bubbles": true}))
		return
	}
	best, nearest := js.Null(), math.Inf(1)
	start, onControl := rectOf(from), from.Call("matches", focusable).Bool()
	p.section().each(focusable, func(control js.Value) {
		r := rectOf(control)
		cost := distanceToward(start, r, dx, dy)
		if !onControl {
			if cost = 1; control.Call("matches", ".primary").Bool() {
				cost = 0
			}
		}
		if r.Width > 0 && cost < nearest {
			best, nearest = control, cost
		}
	})
	if !best.IsNull() {
		best.Call("focus")
	}
}

// distanceToward counts a step aside as worse than a step ahead, and anything behind as out of reach.
func distanceToward(from, to scene.Rect, dx, dy int) float64 {
	x, y := float64(to.X+to.Width/2-from.X-from.Width/2), float64(to.Y+to.Height/2-from.Y-from.Height/2)
	ahead, aside := x*float64(dx)-float64(from.Width)/2, math.Abs(y)-float64(to.Height+from.Height)/2
	if dy != 0 {
		ahead, aside = y*float64(dy)-float64(from.Height)/2, math.Abs(x)-float64(to.Width+from.Width)/2
	}
	if ahead < 0 {
		return math.Inf(1)
	}
	const overlap = 8 // less than this counts as a step aside
	return ahead + 8*max(0, aside+overlap) + math.Hypot(x, y)/100
}
