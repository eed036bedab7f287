package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
)

const (
	releaseName       = "release.js"
	serviceWorkerName = "sw.js"
)

// describeRelease writes release.js. By its hashes the service worker caches a release whole or not at all, and from
// it the loader learns the size of game.wasm, which a browser hides when the body is compressed. The licences are left out,
// as play does not need them.
func (f Files) describeRelease() {
	hashes := map[string]string{}
	for name, data := range f {
		if name != releaseName && name != licencesName && !strings.HasSuffix(name, brotliSuffix) {
			sum := sha256.Sum256(data)
			hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	all, _ := json.Marshal(hashes) // strings always encode, and keys come out in order
	delete(hashes, serviceWorkerName)
	cached, _ := json.Marshal(hashes)
	f[releaseName] = fmt.Appendf(nil, `self.release = {"id":"%s","files":%s,"wasmBytes":%d};`+"\n", shortHash(all), cached, len(f[gameName]))
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}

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
