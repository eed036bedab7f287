//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board"
)

// remote calls the moderation routes of a running leaderboard, on either host.
type remote struct{ root string }

func remoteFlag(flags *flag.FlagSet) *remote {
	r := &remote{}
	flags.StringVar(&r.root, "server", cmp.Or(os.Getenv("SLITHERBLOOM_SERVER"), "http://"+defaultAddr),
		"the leaderboard's `URL`; its token is read from "+board.TokenVariable)
	return r
}

var client = &http.Client{
	Timeout: time.Minute,
	// Following a redirect would turn a DELETE into a GET, and report success.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// call decodes the answer into the value that into points to. With nil, it expects no content.
func (r *remote) call(ctx context.Context, method, path string, query url.Values, into any) error {
	token := strings.TrimSpace(os.Getenv(board.TokenVariable))
	if token == "" {
		return fmt.Errorf("set %s to the server's admin token", board.TokenVariable)
	}
	root, err := url.Parse(strings.TrimSpace(r.root))
	if err != nil || root.Host == "" {
		return fmt.Errorf("--server takes a URL such as https://example.com, not %q", r.root)
	}
	target := root.JoinPath(path)
	target.RawQuery = query.Encode()
	request, err := http.NewRequestWithContext(ctx, method, target.String(), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()

	body := json.NewDecoder(response.Body)
	var failure api.Failure
	switch status := response.StatusCode; {
	case status == http.StatusNoContent && into == nil, status == http.StatusOK && into != nil && body.Decode(into) == nil:
		return nil
	case status >= http.StatusBadRequest && body.Decode(&failure) == nil && failure.Error.Code != "":
		return &failure.Error
	}
	return fmt.Errorf("%s answered %s, and not as a Slither Bloom leaderboard would", root.Redacted(), response.Status)
}
