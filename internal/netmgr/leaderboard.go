package netmgr

import (
	"encoding/json"
	"errors"
	"net/url"
	"strconv"
	"time"

	"slitherbloom/internal/api"
)

// Request is an HTTP request to the leaderboard. Path is relative to its root.
type Request struct {
	Method, Path, Secret string
	Body                 []byte
}

// Response is the answer to a Request. Status is 0 if none came.
type Response struct {
	Status     int
	RetryAfter time.Duration
	Body       []byte
}

// Fetch makes a request, and calls done exactly once.
type Fetch func(request Request, done func(Response))

// ErrNoLeaderboard means that something answered, but not a leaderboard: a static host, or a network's sign-in page.
var ErrNoLeaderboard = errors.New("there is no leaderboard here")

// LaterError is a failure that may pass: no connection, or a server that is busy or broken.
type LaterError struct {
	After time.Duration // how long the server asked for, if it did
}

func (*LaterError) Error() string { return "the leaderboard cannot be reached now" }

// Leaderboard is the API's client. Its errors are ErrNoLeaderboard, a *LaterError, or a final *api.Error.
type Leaderboard struct{ Fetch Fetch }

// Health asks what the server offers.
func (l Leaderboard) Health(done func(api.Health, error)) {
	call(l, Request{Method: "GET", Path: api.PathHealth}, nil, done)
}

// Page fetches a stretch of a board.
func (l Leaderboard) Page(q api.Query, done func(api.Page, error)) {
	values := url.Values{}
	for name, value := range map[string]string{
		"board": string(q.Board), "period": string(q.Period), "day": q.Day,
		"after": q.After, "player": q.Player, "limit": strconv.Itoa(q.Limit),
	} {
		if value != "" && value != "0" {
			values.Set(name, value)
		}
	}
	call(l, Request{Method: "GET", Path: api.PathScores + "?" + values.Encode()}, nil, done)
}

// Submit sends a score. Sending it twice is harmless.
func (l Leaderboard) Submit(secret string, s api.Submission, done func(api.Receipt, error)) {
	call(l, Request{Method: "POST", Path: api.PathScores, Secret: secret}, s, done)
}

// Rename changes the nickname on all of a player's entries.
func (l Leaderboard) Rename(secret, nickname string, done func(api.Player, error)) {
	call(l, Request{Method: "PUT", Path: api.PathPlayer, Secret: secret}, api.Player{Nickname: nickname}, done)
}

// Forget removes all of a player's entries.
func (l Leaderboard) Forget(secret string, done func(error)) {
	l.Fetch(Request{Method: "DELETE", Path: api.PathPlayer, Secret: secret}, func(r Response) { done(r.failure()) })
}

// Recording fetches an entry's .bloom file.
func (l Leaderboard) Recording(id string, done func([]byte, error)) {
	l.Fetch(Request{Method: "GET", Path: api.PathRecordings + url.PathEscape(id)}, func(r Response) { done(r.Body, r.failure()) })
}

func call[T any](l Leaderboard, request Request, body any, done func(T, error)) {
	if body != nil {
		request.Body, _ = json.Marshal(body) // plain data
	}
	l.Fetch(request, func(r Response) {
		var answer T
		err := r.failure()
		if err == nil && json.Unmarshal(r.Body, &answer) != nil {
			err = ErrNoLeaderboard
		}
		done(answer, err)
	})
}

// Status codes are numbers here, because game.wasm must not link net/http.
func (r Response) failure() error {
	const timeout, tooMany, notImplemented = 408, 429, 501
	var refusal api.Failure
	switch {
	case r.Status/100 == 2:
		return nil
	case r.Status == 0 || r.Status == timeout || r.Status == tooMany || r.Status/100 == 5 && r.Status != notImplemented:
		return &LaterError{r.RetryAfter}
	case json.Unmarshal(r.Body, &refusal) != nil || refusal.Error.Code == "":
		return ErrNoLeaderboard
	}
	return &refusal.Error
}
