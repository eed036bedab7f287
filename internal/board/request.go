package board

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
)

const (
	maxPlayerBody     = 8 << 10 // a nickname, even if every character is escaped
	maxSubmissionBody = (match.MaxRecordingBytes+2)/3*4 + maxPlayerBody
)

const byteOrderMark = "\ufeff" // which Windows' tools put before a file

var errNoSecret = reason(api.Unauthorized, `send "Authorization: Bearer <device secret>", a secret being 32 hexadecimal digits`)

// changing wraps an endpoint that writes. It counts the request against its address, and its body against the memory
// set aside for bodies, as the bytes arrive: a slow upload holds only what it has sent.
func (b *Board) changing(e endpoint) endpoint {
	return func(r *http.Request) (any, error) {
		if err := b.spend(r, changes, 1); err != nil {
			return nil, err
		}
		body := &countedBody{ReadCloser: r.Body, bodies: b.limits.bodies, from: b.limits.addressOf(r)}
		defer func() { body.bodies.giveBack(body.from, body.held) }()
		// A client that gives up will send the same again, and then finds the work done.
		r = r.WithContext(context.WithoutCancel(r.Context()))
		r.Body = body
		answer, err := e(r)
		b.logRefusal(r, err)
		return answer, err
	}
}

type countedBody struct {
	io.ReadCloser
	bodies *share
	from   address
	held   int
}

func (c *countedBody) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	if !c.bodies.take(c.from, n) {
		return 0, errBusy
	}
	c.held += n
	return n, err
}

// decode reads a JSON body of at most limit bytes.
func decode(r *http.Request, limit int64, into any) error {
	tooLarge := reason(api.TooLarge, fmt.Sprintf("the body is larger than %d bytes", limit))
	if r.ContentLength > limit {
		return tooLarge
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	switch {
	case errors.Is(err, errBusy):
		return err
	case err != nil:
		return reason(api.Busy, "the body did not arrive whole; send it again")
	case int64(len(body)) > limit:
		return tooLarge
	}
	err = json.Unmarshal(bytes.TrimPrefix(body, []byte(byteOrderMark)), into)
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return reason(api.RecordingDamaged, "the recording is not base64")
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return reason(api.BadRequest, fmt.Sprintf("%s has the wrong type: score is a whole number, and the rest are strings", wrong.Field))
	}
	if err != nil {
		return reason(api.BadRequest, "the body is not a JSON object")
	}
	return nil
}

func bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(strings.Join(r.Header.Values("Authorization"), ","), " ") // a Worker splits it at commas
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// sender returns the player whose device secret a request carries.
func sender(r *http.Request) (match.PlayerID, error) {
	player, ok := PlayerOf(bearer(r))
	if !ok {
		return player, errNoSecret
	}
	return player, nil
}

// PlayerOf returns the player that a device secret stands for, if it is one.
func PlayerOf(secret string) (match.PlayerID, bool) {
	if secret, ok := hexID(secret); ok {
		return match.PlayerOf(secret), true
	}
	return match.PlayerID{}, false
}

// hexID returns a secret or a player id in lower case. Both are 16 bytes.
func hexID(text string) (string, bool) {
	id, err := hex.DecodeString(strings.TrimSpace(text))
	return hex.EncodeToString(id), err == nil && len(id) == len(match.PlayerID{})
}
