//go:build js

package ui

import (
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/controls"
)

// backGesture is Android's Back, which a thumb that steers near the screen's edge makes by accident.
type backGesture struct {
	watcher js.Value // a CloseWatcher, which is good for one gesture
	made    js.Func
}

func (p *Page) wireBack() {
	p.back.made = js.FuncOf(func(js.Value, []js.Value) any {
		p.back.watcher = js.Undefined()
		p.app.Retreat()
		p.Sync()
		p.watchBack()
		return nil
	})
}

// watchBack keeps the gesture from leaving the page, except from the start screen. It adds nothing to the history.
// With a keyboard the watcher would take Esc as well, which has its own meaning.
func (p *Page) watchBack() {
	b, wanted := &p.back, p.screen != app.Start && p.device == controls.Touch
	switch watching := b.watcher.Truthy(); {
	case watching && !wanted:
		b.watcher.Call("destroy")
		b.watcher = js.Undefined()
	case wanted && !watching && window.Get("CloseWatcher").Truthy():
		b.watcher = window.Get("CloseWatcher").New()
		b.watcher.Set("onclose", b.made)
	}
}
