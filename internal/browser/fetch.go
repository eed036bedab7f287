//go:build js

package browser

import (
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"slitherbloom/internal/netmgr"
)

// A submission may wait in a queue and then be replayed, after an upload on a slow link.
const (
	readPatience  = 30 * time.Second
	writePatience = 3 * time.Minute
)

// ServerURL returns the address of a path on the leaderboard's server: the page's own, unless index.html names another.
func ServerURL(path string) string {
	root := document.Call("querySelector", `meta[name="leaderboard"]`).Get("content").String()
	if root != "" {
		root = strings.TrimSuffix(root, "/") + "/"
	}
	return window.Get("URL").New(root+path, document.Get("baseURI")).Get("href").String()
}

func fetch(request netmgr.Request, done func(netmgr.Response)) {
	headers, patience := map[string]any{}, readPatience
	options := map[string]any{"method": request.Method, "headers": headers, "credentials": "same-origin"}
	if request.Secret != "" {
		headers["Authorization"] = "Bearer " + request.Secret
	}
	if request.Body != nil {
		headers["Content-Type"], options["body"], patience = "application/json", FromBytes(request.Body), writePatience
	}
	options["signal"] = window.Get("AbortSignal").Call("timeout", patience.Milliseconds())

	Await(window.Call("fetch", ServerURL(request.Path), options), func(response js.Value, err error) {
		if err != nil {
			done(netmgr.Response{})
			return
		}
		Await(response.Call("arrayBuffer"), func(body js.Value, err error) {
			if err != nil {
				done(netmgr.Response{})
				return
			}
			seconds, _ := strconv.Atoi(response.Get("headers").Call("get", "Retry-After").String()) // 0 if absent
			done(netmgr.Response{Status: response.Get("status").Int(), RetryAfter: time.Duration(seconds) * time.Second, Body: ToBytes(body)})
		})
	})
}
