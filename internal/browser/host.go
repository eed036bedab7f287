//go:build js

package browser

import (
	"net/url"
	"strings"
	"syscall/js"
	"time"

	"slitherbloom/internal/app"
)

// Host returns the browser's side of the app.
func Host() app.Host {
	return app.Host{
		Notes: notes("localStorage"), Tab: notes("sessionStorage"), Shelf: openShelf(), Fetch: fetch, Dial: dial,
		Now: time.Now, Random: random, Vibrate: vibrate,
		Upgrade: func(intent app.Intent) bool { return page.Call("upgrade", string(intent)).Bool() },
	}
}

func random(into []byte) {
	js.CopyBytesToGo(into, window.Get("crypto").Call("getRandomValues", FromBytes(into)))
}

func vibrate(d time.Duration) {
	if navigator := window.Get("navigator"); navigator.Get("vibrate").Truthy() {
		navigator.Call("vibrate", d.Milliseconds())
	}
}

// Query returns the parameters of the page's address that are well formed.
func Query() url.Values {
	query, _ := url.ParseQuery(strings.TrimPrefix(window.Get("location").Get("search").String(), "?"))
	return query
}

var timeline = document.Get("timeline")

// FrameTime returns when the frame now being made is due on the screen. Unlike a clock
// that is read part-way through the frame, it advances evenly, so motion does not judder.
func FrameTime() time.Duration {
	return time.Duration(timeline.Get("currentTime").Float() * float64(time.Millisecond))
}

// Ready tells the loader that the game has taken over, and returns the run that the player asked for meanwhile, if any.
func Ready() app.Intent { return app.Intent(page.Call("ready").String()) }

// Strings returns the string table.
func Strings() []byte { return []byte(page.Get("strings").String()) }

// Translate puts the page's fixed text into a language, or for "" the browser's, and returns which.
func Translate(language string) string { return page.Call("translate", language).String() }
