//go:build js

package ui

import (
	"fmt"
	"math"

	"slitherbloom/internal/browser"
	"slitherbloom/internal/skin"
)

func (p *Page) wireSkins() {
	a := p.app
	build := func(set func(*skin.Skin, uint8)) func(string) {
		return numbered(func(i int) {
			built := a.Keeper.Settings.Skin.Known()
			set(&built, uint8(i))
			a.Build(built)
		})
	}
	p.actions["preset"] = numbered(a.TryPreset)
	p.actions["pattern"] = build(func(s *skin.Skin, i uint8) { s.Pattern = i })
	p.actions["base"] = build(func(s *skin.Skin, i uint8) { s.Base = i })
	p.actions["accent"] = build(func(s *skin.Skin, i uint8) { s.Accent = i })
}

func (p *Page) showSkins() {
	a, menu := p.app, p.section()
	progress, worn := &a.Keeper.Progress, a.Keeper.Settings.Skin.Known()
	caption := p.skinName()
	menu.find("#presets").rows(len(skin.Presets), func(i int, button *element) {
		preset := skin.Presets[i]
		name := p.Text("skin." + preset.Name)
		goal, locked := progress.Lock(i)
		if locked {
			name = p.Text("skins.locked", name, p.Text("achievement."+goal.Name+".how"))
		}
		if i == a.ShownPreset() {
			caption = name
		}
		swatch(button, "preset", i, name).pressed(preset.Skin == worn).flag("data-locked", locked).find("canvas").paint(preset.Skin)
	})
	menu.find("#skin-caption").text(caption)
	menu.find("#patterns").rows(len(skin.Patterns), func(i int, button *element) {
		locked := !progress.HasPattern(uint8(i))
		swatch(button, "pattern", i, p.Text("pattern."+skin.Patterns[i].Name)).pressed(uint8(i) == worn.Pattern).
			flag("data-locked", locked).flag("disabled", locked).find("canvas").paint(skin.Skin{Pattern: uint8(i), Base: worn.Base, Accent: worn.Accent})
	})
	for action, chosen := range map[string]uint8{"base": worn.Base, "accent": worn.Accent} {
		menu.find("#"+action+"s").rows(len(skin.Colours), func(i int, button *element) {
			c := skin.Colours[i]
			swatch(button, action, i, p.Text("colour."+c.Name)).pressed(uint8(i) == chosen).style("--paint", fmt.Sprintf("rgb(%d %d %d)", c.R, c.G, c.B))
		})
	}
}

func swatch(button *element, action string, i int, name string) *element {
	return button.attr("data-action", action).numbered(i).attr("aria-label", name).attr("title", name)
}

// paint fills a canvas with a stretch of a skin, from the same patterns that the renderer uses.
func (e *element) paint(s skin.Skin) {
	if !e.changes("skin", fmt.Sprint(s)) {
		return
	}
	const width, height = 96, 48
	base, accent := s.Paints()
	pixels := make([]byte, 0, 4*width*height)
	for _, share := range accentShares(s.Known().Pattern, width, height) {
		mix := func(a, b uint8) byte { return byte((int(a)*(255-int(share)) + int(b)*int(share)) / 255) }
		pixels = append(pixels, mix(base.R, accent.R), mix(base.G, accent.G), mix(base.B, accent.B), 255)
	}
	e.Set("width", width)
	e.Set("height", height)
	clamped := window.Get("Uint8ClampedArray").New(browser.FromBytes(pixels).Get("buffer"))
	e.Call("getContext", "2d", map[string]any{"willReadFrequently": true}).Call("putImageData", window.Get("ImageData").New(clamped, width), 0, 0)
}

var knownShares [len(skin.Patterns)][]uint8

func accentShares(pattern uint8, width, height int) []uint8 {
	if knownShares[pattern] == nil {
		radius := float64(height) / 2
		for i := range width * height {
			along := math.Remainder((float64(i%width)+0.5-float64(width)/2)/radius, skin.Period)
			depth := skin.Patterns[pattern].Depth(along, (float64(i/width)+0.5)/radius-1)
			knownShares[pattern] = append(knownShares[pattern], uint8(255*max(0, min(1, depth*radius+0.5))))
		}
	}
	return knownShares[pattern]
}
