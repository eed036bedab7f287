//go:build js

package ui

import (
	"strconv"
	"syscall/js"

	"slitherbloom/internal/browser"
	"slitherbloom/internal/scene"
)

var (
	window   = js.Global()
	document = window.Get("document")
	root     = wrap(document.Get("documentElement"))
)

// element remembers what it was last told, because a call into the DOM costs far more than a comparison.
type element struct {
	js.Value
	known map[string]string
	parts map[string]*element
}

func wrap(v js.Value) *element { return &element{v, map[string]string{}, map[string]*element{}} }

// find returns the first descendant that matches a selector.
func (e *element) find(selector string) *element {
	part, found := e.parts[selector]
	if !found {
		part = wrap(e.Call("querySelector", selector))
		e.parts[selector] = part
	}
	return part
}

func (e *element) each(selector string, visit func(js.Value)) {
	matches := e.Call("querySelectorAll", selector)
	for i := range matches.Length() {
		visit(matches.Index(i))
	}
}

func (e *element) changes(what, value string) bool {
	if known, found := e.known[what]; found && known == value {
		return false
	}
	e.known[what] = value
	return true
}

// text sets the content as text, never as markup.
func (e *element) text(s string) *element {
	if e.changes("", s) {
		e.Set("textContent", s)
	}
	return e
}

// say sets the text, and hides the element if there is none.
func (e *element) say(s string) *element { return e.text(s).show(s != "") }

func (e *element) attr(name, value string) *element {
	if e.changes(name, value) {
		e.Call("setAttribute", name, value)
	}
	return e
}

// flag sets or removes an attribute that has no value.
func (e *element) flag(name string, on bool) *element {
	if e.changes(name, strconv.FormatBool(on)) {
		e.Call("toggleAttribute", name, on)
	}
	return e
}

func (e *element) show(shown bool) *element { return e.flag("hidden", !shown) }

func (e *element) pressed(on bool) *element { return e.attr("aria-pressed", strconv.FormatBool(on)) }

// style sets a property directly, since the content security policy forbids the style attribute.
func (e *element) style(name, value string) {
	if e.changes(name, value) {
		e.Get("style").Call("setProperty", name, value)
	}
}

func (e *element) on(eventType string, handle func(event js.Value)) {
	browser.Listen(e.Value, eventType, handle)
}

func (e *element) value() string { return e.Get("value").String() }

func (e *element) rect() scene.Rect { return rectOf(e.Value) }

func rectOf(v js.Value) scene.Rect {
	r := v.Call("getBoundingClientRect")
	side := func(name string) float32 { return float32(r.Get(name).Float()) }
	return scene.Rect{X: side("x"), Y: side("y"), Width: side("width"), Height: side("height")}
}

// rows makes a list hold n copies of the template that its data-row names, and fills each.
// Rows are reused, so the keyboard's focus stays where it is.
func (e *element) rows(n int, fill func(i int, row *element)) *element {
	had, _ := strconv.Atoi(e.known["#rows"])
	for i := had; i < n; i++ {
		row := wrap(root.find("#"+e.Get("dataset").Get("row").String()).Get("content").Get("firstElementChild").Call("cloneNode", true))
		e.parts[strconv.Itoa(i)] = row
		e.Call("append", row.Value)
	}
	for i := n; i < had; i++ {
		e.parts[strconv.Itoa(i)].Call("remove")
		delete(e.parts, strconv.Itoa(i))
	}
	e.known["#rows"] = strconv.Itoa(n)
	for i := range n {
		fill(i, e.parts[strconv.Itoa(i)])
	}
	return e
}

// numbered gives a control the number that its action is called with.
func (e *element) numbered(i int) *element { return e.attr("data-value", strconv.Itoa(i)) }
