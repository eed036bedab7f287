//go:build js

package ui

import (
	"syscall/js"

	"slitherbloom/internal/browser"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/world"
)

func (p *Page) wireStart() {
	p.actions["continue"] = plain(p.app.Continue)
	p.actions["nextSkin"] = numbered(p.app.NextPreset)
	p.actions["mute"] = plain(p.app.ToggleMute)
	p.actions["language"] = func(string) { p.app.Set("language", p.Text("language.other")) }
	p.actions["fullscreen"] = plain(p.toggleFullScreen)
	root.on("fullscreenerror", func(event js.Value) { event.Call("stopPropagation") }) // the engine would log it as its own
	root.flag("data-fullscreen", document.Get("fullscreenEnabled").Truthy())
}

func (p *Page) toggleFullScreen() {
	answered := func(_ js.Value, err error) {
		if err != nil {
			p.app.FullScreenRefused()
		}
	}
	if document.Get("fullscreenElement").Truthy() {
		browser.Await(document.Call("exitFullscreen"), answered)
	} else {
		browser.Await(root.Call("requestFullscreen", map[string]any{"navigationUI": "hide"}), answered)
	}
}

func (p *Page) showStart() {
	a, start := p.app, p.section()
	p.showChoices()
	start.find("#skin-name").text(p.skinName())
	start.find("#rooms").show(a.Server.Health.Rooms)
	start.find("#mute").pressed(a.Keeper.Settings.Muted)

	saved := len(a.Library.Saves) > 0
	start.flag("data-saved", saved).find("#continue").show(saved)
	note := ""
	if saved {
		run := a.Library.Saves[0]
		note = p.Text("start.saved", lang.Number(run.Tally.Score), lang.Clock(int(run.Tally.Ticks/world.Second)))
	} else if best := a.Keeper.Progress.Best[a.Keeper.Settings.Difficulty]; best > 0 {
		note = p.Text("start.best", lang.Number(best))
	}
	if a.Keeper.Settings.Difficulty == "classic" && !saved {
		note = p.Text("start.classic")
	}
	start.find("#start-note").text(note)
}

func (p *Page) skinName() string {
	if i := p.app.ShownPreset(); i >= 0 {
		return p.Text("skin." + skin.Presets[i].Name)
	}
	return p.Text("skins.own")
}
