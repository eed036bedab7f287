//go:build js

package ui

import (
	"net/url"
	"strings"
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/browser"
	"slitherbloom/internal/controls"
)

// showAddress keeps the page's address one that a reload, or a friend, can follow.
func (p *Page) showAddress() {
	switch {
	case p.app.Online():
		setParameter("room", p.app.Status().Code)
	case !p.app.Connecting() && p.screen != app.Joining:
		setParameter("room", "")
	}
	if p.screen == app.Playing { // from now on a reload should offer this run
		setParameter("replay", "")
		setParameter("watch", "")
	}
}

// setParameter changes the page's address in place. An empty value removes the parameter.
func setParameter(name, value string) {
	if !root.changes("?"+name, value) {
		return
	}
	address := window.Get("URL").New(window.Get("location").Get("href"))
	if value == "" {
		address.Get("searchParams").Call("delete", name)
	} else {
		address.Get("searchParams").Call("set", name, value)
	}
	window.Get("history").Call("replaceState", nil, "", address)
}

func pageAddress() string {
	location := window.Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// linkTo returns the page's own address with one parameter.
func linkTo(name, value string) string {
	return pageAddress() + "?" + url.Values{name: {value}}.Encode()
}

// share offers a link through a phone's share sheet, or else copies it. Over plain http neither exists, so it is shown.
func (p *Page) share(link string) {
	show := func() { window.Call("prompt", p.Text("share.prompt"), link) }
	switch navigator := window.Get("navigator"); {
	case navigator.Get("share").Truthy() && p.device == controls.Touch:
		browser.Await(navigator.Call("share", map[string]any{"url": link}), func(_ js.Value, err error) {
			if err != nil && !strings.HasPrefix(err.Error(), "AbortError") { // not cancelled, but forbidden, as in a frame
				show()
			}
		})
	case navigator.Get("clipboard").Truthy():
		browser.Await(navigator.Get("clipboard").Call("writeText", link), func(_ js.Value, err error) {
			if err != nil {
				show()
			} else {
				p.app.Copied()
			}
		})
	default:
		show()
	}
}
