package board

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"slitherbloom/internal/api"
)

// endpoint answers a request with a value to send as JSON, a document, nil for no content, or an error.
type endpoint func(*http.Request) (any, error)

// document is an answer that is already encoded.
type document struct {
	contentType string
	body        []byte
	sent        func() // if set, called once the client has it or has gone
}

// refusal is a reason with more to say in HTTP than its code does.
type refusal struct {
	reason     *api.Error
	status     int
	retryAfter time.Duration
}

func (r *refusal) Error() string { return r.reason.Message }
func (r *refusal) Unwrap() error { return r.reason }

func reason(code api.Code, message string) *api.Error {
	return &api.Error{Code: code, Message: message}
}

var (
	errNoRoute  = reason(api.NotFound, "there is no such route")
	errInternal = reason(api.Internal, "the leaderboard failed; try again later")
)

// statuses holds every code that does not mean 422: a request that was understood, and found wanting.
var statuses = map[api.Code]int{
	api.BadRequest:   http.StatusBadRequest,
	api.Unauthorized: http.StatusUnauthorized,
	api.Banned:       http.StatusForbidden,
	api.NotYours:     http.StatusForbidden,
	api.NotFound:     http.StatusNotFound,
	api.NoSuchRoom:   http.StatusNotFound,
	api.RoomsOff:     http.StatusNotFound,
	api.TooLarge:     http.StatusRequestEntityTooLarge,
	api.RateLimited:  http.StatusTooManyRequests,
	api.Internal:     http.StatusInternalServerError,
	api.Busy:         http.StatusServiceUnavailable,
}

// serve sends an endpoint's answer, and logs failures. No address, header or body reaches the log.
func (b *Board) serve(e endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		answer, err := survive(e, r)
		if err == nil {
			if answer == nil {
				send(w, http.StatusNoContent, nil)
			} else {
				send(w, http.StatusOK, answer)
			}
			return
		}
		if _, expected := errors.AsType[*api.Error](err); !expected && r.Context().Err() == nil {
			b.host.Log.Error("request failed", "route", r.Pattern, "error", err)
		}
		Refuse(w, err)
	}
}

// logRefusal is only for requests that have been counted against their address, or a flood would fill the disk.
func (b *Board) logRefusal(r *http.Request, err error) {
	if why, ok := errors.AsType[*api.Error](err); ok {
		b.host.Log.Info("request refused", "route", r.Pattern, "code", why.Code)
	}
}

// survive turns a panic into an error. In a Worker it would end every request under way.
func survive(e endpoint, r *http.Request) (answer any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return e(r)
}

// Refuse sends err as an api.Failure. An error that is not an *api.Error is not for the client to see.
func Refuse(w http.ResponseWriter, err error) {
	why, ok := errors.AsType[*api.Error](err)
	if !ok {
		why = errInternal
	}
	extra, ok := errors.AsType[*refusal](err)
	if !ok {
		extra = &refusal{}
	}
	status := cmp.Or(extra.status, statuses[why.Code], http.StatusUnprocessableEntity)
	switch why.Code {
	case api.RateLimited, api.Busy, api.Internal:
		wait := cmp.Or(extra.retryAfter, 5*time.Second)
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
		w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
	case api.Unauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	send(w, status, api.Failure{Error: *why})
}

func send(w http.ResponseWriter, status int, answer any) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*") // safe, since nothing here goes by cookies
	header.Set("Cache-Control", "no-store")
	if answer == nil {
		w.WriteHeader(status)
		return
	}
	doc, ok := answer.(document)
	if !ok {
		doc = jsonDocument(answer)
	}
	if doc.sent != nil {
		defer doc.sent()
	}
	header.Set("Content-Type", doc.contentType)
	header.Set("Content-Length", strconv.Itoa(len(doc.body)))
	header.Set("Content-Security-Policy", "default-src 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(doc.body) // the client has gone, and there is nobody to tell
}

func jsonDocument(answer any) document {
	body, _ := json.Marshal(answer) // the types of package api always encode
	return document{contentType: "application/json", body: body}
}
