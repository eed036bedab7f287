//go:build js

package main

import (
	"bytes"
	"io"
	"net/http"
	"syscall/js"
)

const maxDrainedBytes = 4 << 20

// buffered hands each response to JavaScript whole. The library streams it otherwise, and closes a channel at the
// stream's end, which panics on an instance's second request.
func buffered(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response := &bufferedResponse{ResponseWriter: w}
		next.ServeHTTP(response, r)
		// workerd breaks the connection, refusal and all, if the response comes while the body is being sent.
		_, _ = io.CopyN(io.Discard, r.Body, maxDrainedBytes)
		body := js.Global().Get("Uint8Array").New(response.body.Len())
		js.CopyBytesToJS(body, response.body.Bytes())
		w.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(body)
	})
}

type bufferedResponse struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (r *bufferedResponse) Write(p []byte) (int, error) { return r.body.Write(p) }
