//go:build js

package ui

import (
	"fmt"
	"strings"
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/browser"
	"slitherbloom/internal/controls"
	"slitherbloom/internal/scene"
)

func (p *Page) wireLayout() {
	move := func(js.Value) { p.moved = true }
	browser.Listen(window, "resize", move)
	root.each(".screen", func(screen js.Value) {
		browser.Listen(screen, "scroll", move)
		browser.Listen(screen, "animationend", move)
	})

	// A phone's keyboard covers the bottom of the page on iOS, so screens keep to the part that is left.
	visible := window.Get("visualViewport")
	fit := func(js.Value) {
		if visible.Get("scale").Float() > 1.01 {
			return // pinched, not covered
		}
		root.style("--visible-height", fmt.Sprintf("%.0fpx", visible.Get("height").Float()))
		root.style("--visible-top", fmt.Sprintf("%.0fpx", visible.Get("offsetTop").Float()))
		if field := document.Call("querySelector", `input[type="text"]:focus`); !field.IsNull() {
			field.Get("form").Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
	browser.Listen(visible, "resize", fit)
	browser.Listen(visible, "scroll", fit)
}

// limitZoom undoes a pinch made in a menu when play starts, since the arena cannot be pinched back out.
func (p *Page) limitZoom() {
	const limit = ", maximum-scale=1"
	tag := root.find(`meta[name="viewport"]`)
	content := strings.TrimSuffix(tag.Get("content").String(), limit)
	if p.screen == app.Playing {
		content += limit
	}
	tag.attr("content", content)
}

// measure tells the app where the page has left room for the picture. What is hidden measures as empty.
func (p *Page) measure() {
	p.moved = false
	d := &p.app.Display
	d.Minimap, d.Preview = root.find("#minimap").rect(), scene.Rect{}
	if p.screen == app.Start || p.screen == app.SkinsMenu {
		d.Preview = root.find("#" + string(p.screen) + " .preview").rect()
	}
	base := root.find("#joystick").rect()
	p.app.Controls.JoystickBase = controls.Vec{X: float64(base.X + base.Width/2), Y: float64(base.Y + base.Height/2)}
}
