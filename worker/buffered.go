//go:build js

package main

import (
	"bytes"
	"net/http"
	"syscall/js"
)

// buffered hands each response to JavaScript whole. The library streams it otherwise, and closes a channel at the
// stream's end, which panics on an instance's second request.
func buffered(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response := &bufferedResponse{ResponseWriter: w}
		next.ServeHTTP(response, r)
		body := toJS(response.body.Bytes())
		w.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(body)
	})
}

type bufferedResponse struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (r *bufferedResponse) Write(p []byte) (int, error) { return r.body.Write(p) }
