//go:build js

// Command wasm is game.wasm.
package main

import (
	"time"

	"slitherbloom/internal/app"
	"slitherbloom/internal/browser"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/render"
	"slitherbloom/internal/scene"
	"slitherbloom/internal/sound"
	"slitherbloom/internal/ui"
)

// A panic ends the program, and the loader then says so on the page.
func main() {
	if err := run(); err != nil {
		panic(err)
	}
}

func run() error {
	table, err := lang.Parse(browser.Strings())
	if err != nil {
		return err
	}
	speaker, err := sound.New()
	if err != nil {
		return err
	}
	a := app.New(browser.Host())
	a.Visit(browser.Query())
	g := &game{Page: ui.New(a, table), app: a, canvas: browser.NewCanvas(a), speaker: speaker}
	g.gamepad = browser.NewGamepad(a, g.Page)

	browser.ListenForInput(a)
	browser.ListenForLifecycle(a, func() {
		speaker.SetVolumes(a.Volumes())
		if g.started {
			g.Sync()
		}
	})
	browser.Expose(a, g.canvas)
	return render.Run(g, browser.Lettering)
}

// game takes the data round once a frame.
type game struct {
	*ui.Page
	app     *app.App
	canvas  *browser.Canvas
	gamepad *browser.Gamepad
	speaker *sound.Speaker
	stats   ui.Stats
	started bool
	last    time.Duration
}

func (g *game) Frame() *scene.Scene {
	now := browser.FrameTime()
	if g.app.Meter.On {
		defer func(began time.Time) { g.stats.Count(g.Page, now, time.Since(began), g.canvas.Size()) }(time.Now())
	}
	g.gamepad.Poll(now)
	if !g.started {
		g.started, g.last = true, now
		if intent := browser.Ready(); intent != "" {
			g.app.Play(intent)
		}
	}
	g.app.Frame(now - g.last)
	g.last = now
	g.speaker.SetVolumes(g.app.Volumes())
	g.speaker.Play(g.app.Cues())
	g.Page.Frame(now)
	g.canvas.Fit()
	return g.app.Scene
}

func (g *game) Plain() bool { return g.app.Governor.Plain() }
