// Package boardtest plays runs and calls a leaderboard, for tests.
package boardtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
)

// Player is one device. Its methods may be called from any goroutine, so they fail a test without stopping it.
type Player struct {
	T       testing.TB
	Client  *http.Client
	Root    string // the server's URL, ending in a slash
	Secret  string
	Address string // sent as both hosts' proxies would send it
}

// NewPlayer returns the nth player, who has an address of their own.
func NewPlayer(t testing.TB, client *http.Client, root string, n int) Player {
	return Player{t, client, root, fmt.Sprintf("5ec2e7%026x", n), fmt.Sprintf("2001:db8:%x:%x::1", n>>16, n&0xffff)}
}

// ID returns the player's public id.
func (p Player) ID() match.PlayerID { return match.PlayerOf(p.Secret) }

// Endless returns the header of the player's run with that number, on normal.
func (p Player) Endless(number uint64) match.Header {
	return match.Endless(p.ID(), number, botai.Normal)
}

// Answer is a response that has been read. Its Status is 0 if none came, and its Body then says why.
type Answer struct {
	t      testing.TB
	Status int
	Header http.Header
	Body   []byte
}

// Call sends a request, whose body is nil, a reader or a value to encode.
func (p Player) Call(method, path string, body any) Answer {
	content, ok := body.(io.Reader)
	if !ok && body != nil {
		encoded, _ := json.Marshal(body)
		content = bytes.NewReader(encoded)
	}
	answer := Answer{t: p.T}
	request, err := http.NewRequest(method, p.Root+path, content)
	if err == nil {
		err = p.exchange(request, &answer)
	}
	if err != nil {
		return Answer{t: p.T, Body: []byte(err.Error())}
	}
	return answer
}

func (p Player) exchange(request *http.Request, answer *Answer) error {
	if p.Secret != "" {
		request.Header.Set("Authorization", "Bearer "+p.Secret)
	}
	request.Header.Set("X-Forwarded-For", p.Address)
	request.Header.Set("CF-Connecting-IP", p.Address)
	response, err := p.Client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer.Status, answer.Header = response.StatusCode, response.Header
	answer.Body, err = io.ReadAll(response.Body)
	return err
}

// Post sends a submission, of any form.
func (p Player) Post(body any) Answer { return p.Call(http.MethodPost, api.PathScores, body) }

// Get reads a path.
func (p Player) Get(path string) Answer { return p.Call(http.MethodGet, path, nil) }

// Submit sends a submission that must be accepted.
func (p Player) Submit(s api.Submission) (receipt api.Receipt) {
	p.T.Helper()
	p.Post(s).OK(&receipt)
	return receipt
}

// Page reads a board.
func (p Player) Page(query string) (page api.Page) {
	p.T.Helper()
	p.Get(api.PathScores + "?" + query).OK(&page)
	return page
}

// Sees checks that a board's entries are just those given, each as "rank nickname score".
func (p Player) Sees(query string, want ...string) {
	p.T.Helper()
	if got := Lines(p.Page(query).Entries); got != strings.Join(want, ", ") {
		p.T.Errorf("?%s shows [%s], want [%s]", query, got, strings.Join(want, ", "))
	}
}

// Lines describes entries as "rank nickname score", separated by commas.
func Lines(entries []api.Entry) string {
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[i] = fmt.Sprint(e.Rank, " ", e.Nickname, " ", e.Score)
	}
	return strings.Join(lines, ", ")
}

// First describes a submission as the leading entry of a board.
func First(s api.Submission) string { return fmt.Sprint("1 ", s.Nickname, " ", s.Score) }

// OK checks for success, and decodes the body unless into is nil.
func (a Answer) OK(into any) {
	a.t.Helper()
	if a.Status/100 != 2 || into != nil && json.Unmarshal(a.Body, into) != nil {
		a.t.Errorf("got %d %.300s, want success", a.Status, a.Body)
	}
}

// Code returns the cause of a refusal that is well formed, and otherwise nothing.
func (a Answer) Code() api.Code {
	var failure api.Failure
	if json.Unmarshal(a.Body, &failure) != nil || failure.Error.Message == "" {
		return ""
	}
	return failure.Error.Code
}

// Refused checks for a refusal, and that it says when to try again if that can help.
func (a Answer) Refused(status int, code api.Code) {
	a.t.Helper()
	temporary := status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
	if a.Status != status || a.Code() != code || temporary != (a.Header.Get("Retry-After") != "") {
		a.t.Errorf("got %d %.300s with Retry-After %q, want %d %s", a.Status, a.Body, a.Header.Get("Retry-After"), status, code)
	}
}
