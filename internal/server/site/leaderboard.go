package site

import (
	"errors"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
)

var leaderboardTag = regexp.MustCompile(`<meta name="leaderboard" content="((https?://[^/"\s;]+)?[^"]*)"`)

// UseLeaderboard points the page at a leaderboard on another origin.
func (f Files) UseLeaderboard(address string) error {
	root, err := url.Parse(strings.TrimSpace(address))
	if err != nil || root.Scheme != "http" && root.Scheme != "https" || root.Host == "" || root.User != nil {
		return fmt.Errorf("the leaderboard's address must be a URL such as https://example.com/, not %q", address)
	}
	if !leaderboardTag.Match(f[indexName]) {
		return errors.New(indexName + ` has no <meta name="leaderboard">`)
	}
	folder := root.Scheme + "://" + root.Host + strings.TrimSuffix(root.EscapedPath(), "/") + "/"
	f[indexName] = leaderboardTag.ReplaceAllLiteral(f[indexName], []byte(`<meta name="leaderboard" content="`+html.EscapeString(folder)+`"`))
	f.describeRelease()
	return nil
}
