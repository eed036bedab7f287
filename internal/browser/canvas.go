//go:build js

package browser

import (
	"fmt"
	"image"
	"math"
	"syscall/js"

	"slitherbloom/internal/app"
)

// Canvas sets the resolution of Ebitengine's canvas. The engine takes its pixels from the size of
// the body, so the body is given that size, while the style sheet pins the canvas to the viewport.
type Canvas struct {
	app           *app.App
	element       js.Value
	width, height int
}

// NewCanvas takes charge of the engine's canvas, and keeps the app's Display up to date.
func NewCanvas(a *app.App) *Canvas {
	c := &Canvas{app: a, element: document.Call("querySelector", "body > canvas")}
	c.element.Call("removeAttribute", "tabindex")
	c.element.Call("setAttribute", "aria-hidden", true)

	// The engine appends a viewport tag of its own, which would undo the page's.
	tags := document.Call("querySelectorAll", `meta[name="viewport"]`)
	tags.Index(1).Call("remove")
	tags.Index(0).Set("content", tags.Index(0).Get("content"))

	reducedMotion := window.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	measure := func(js.Value) {
		d := &a.Display
		d.Width, d.Height = max(1, c.element.Get("clientWidth").Float()), max(1, c.element.Get("clientHeight").Float())
		d.ReducedMotion = reducedMotion.Get("matches").Bool()
	}
	measure(js.Undefined())
	Listen(window, "resize", measure)
	Listen(reducedMotion, "change", measure)

	// The engine would reload at once. A listener that captures hears of it first, and can save the run.
	listen(window, "webglcontextlost", map[string]any{"capture": true}, func(event js.Value) {
		event.Call("stopPropagation")
		a.Rescue(func() { window.Get("location").Call("reload") })
	})
	c.Fit()
	return c
}

// Fit gives the canvas the resolution that the app now wants. Call it every frame.
func (c *Canvas) Fit() {
	d := &c.app.Display
	d.PixelRatio = window.Get("devicePixelRatio").Float() // a move to another monitor fires no resize
	ratio := c.app.Governor.Ratio(*d)
	width, height := max(1, int(math.Round(d.Width*ratio))), max(1, int(math.Round(d.Height*ratio)))
	if width == c.width && height == c.height {
		return
	}
	c.width, c.height = width, height
	style := document.Get("body").Get("style")
	style.Call("setProperty", "--canvas-width", fmt.Sprintf("%dpx", width))
	style.Call("setProperty", "--canvas-height", fmt.Sprintf("%dpx", height))
	window.Call("dispatchEvent", window.Get("Event").New("resize"))
}

// Size returns the canvas's size in pixels.
func (c *Canvas) Size() image.Point { return image.Pt(c.width, c.height) }
