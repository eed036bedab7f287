//go:build js

package browser

import (
	"math"
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/world"
)

// ListenForLifecycle tells the app when the page loses focus, is hidden or gets its network back.
// Frames stop while it is hidden, so whatever must happen then goes in afterward.
func ListenForLifecycle(a *app.App, afterward func()) {
	visibility := func(js.Value) {
		a.SetHidden(document.Get("hidden").Bool())
		afterward()
	}
	visibility(js.Undefined())
	Listen(document, "visibilitychange", visibility)
	Listen(window, "pagehide", func(js.Value) { a.Blur() })
	Listen(window, "blur", func(js.Value) { a.Blur() })
	Listen(window, "online", func(js.Value) { a.Reconnected() })
}

// Expose adds page.inspect(), which tells tests and bug reports what the player is being shown. It can change nothing.
func Expose(a *app.App, canvas *Canvas) {
	units := func(d world.Dist) float64 { return float64(d) / float64(world.Unit) }
	page.Set("inspect", js.FuncOf(func(js.Value, []js.Value) any {
		v, status := a.View, a.Status()
		var snakes []any
		for _, s := range v.Snakes {
			snakes = append(snakes, map[string]any{
				"nickname": s.Nickname, "bot": s.Bot, "focus": s.Seat == v.Focus.Seat, "boosting": s.Boosting,
				"x": units(s.Body[0].X), "y": units(s.Body[0].Y),
			})
		}
		var blips []any
		for _, b := range v.Blips {
			blips = append(blips, map[string]any{"person": b.Person, "focus": b.Seat == v.Focus.Seat, "x": units(b.At.X), "y": units(b.At.Y)})
		}
		scale := float64(a.Scene.Camera.Scale)
		return map[string]any{
			"tick": int(v.Tick), "alive": v.Focus.Alive, "life": v.Focus.Life, "own": v.Focus.Own,
			"length": v.Focus.Length.Whole(), "kills": v.Focus.Kills,
			"x": units(v.Focus.Head.X), "y": units(v.Focus.Head.Y),
			"heading": float64(int16(v.Focus.Heading)) * math.Pi / float64(world.HalfTurn),
			"boost":   a.Input.Boost, "snakes": snakes, "blips": blips,
			"sightWidth": a.Display.Width / scale, "sightHeight": a.Display.Height / scale,
			"canvasWidth": canvas.width, "canvasHeight": canvas.height, "plain": a.Governor.Plain(),
			"state": string(status.State), "players": status.Players,
		}
	}))
}
