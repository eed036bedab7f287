package site_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"slitherbloom/internal/server/site"
)

const index = `<meta name="leaderboard" content=""><title>Slither Bloom</title>`

func sourceWith(main string) fstest.MapFS {
	return fstest.MapFS{
		"go.mod":           {Data: []byte("module tiny\n")},
		"cmd/wasm/main.go": {Data: []byte(main)},
		"web/index.html":   {Data: []byte(index)},
		"web/icons/a.svg":  {Data: []byte("<svg/>")},
		"web/sw.js":        {},
		"web/release.js":   {Data: []byte("stale")},
		"web/wasm_exec.js": {Data: []byte("stale")},
	}
}

func checkRelease(t *testing.T, files site.Files, names ...string) {
	t.Helper()
	var release struct {
		ID        string
		Files     map[string]string
		WasmBytes int
	}
	text := strings.TrimSuffix(strings.TrimPrefix(string(files["release.js"]), "self.release = "), ";\n")
	if err := json.Unmarshal([]byte(text), &release); err != nil {
		t.Fatal(err)
	}
	if release.ID == "" || release.WasmBytes != len(files["game.wasm"]) || len(release.Files) != len(names) {
		t.Errorf("release.js holds %s", text)
	}
	for _, name := range names {
		if sum := sha256.Sum256(files[name]); release.Files[name] != "sha256-"+base64.StdEncoding.EncodeToString(sum[:]) {
			t.Errorf("release.js has %q for %s", release.Files[name], name)
		}
	}
}

func TestCompilingGivesTheGameWithItsOwnGlueAndHashes(t *testing.T) {
	t.Setenv("GOFLAGS", "-mod=vendor") // the user's own settings must not reach the build
	files, err := site.Compile(t.Context(), sourceWith("package main\nfunc main() {}\n"))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.HasPrefix(files["game.wasm"], []byte("\x00asm")) || !bytes.Contains(files["wasm_exec.js"], []byte("globalThis.Go")) {
		t.Error("game.wasm or wasm_exec.js is not the compiler's")
	}
	checkRelease(t, files, "index.html", "icons/a.svg", "game.wasm", "wasm_exec.js")
}

func TestAFailedCompileShowsTheCompilersError(t *testing.T) {
	_, err := site.Compile(t.Context(), sourceWith("package main\nfunc main() { slither() }\n"))
	if err == nil || !strings.Contains(err.Error(), "undefined: slither") {
		t.Fatal(err)
	}
}

func request(files site.Files, method, path string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	files.Handler().ServeHTTP(w, r)
	return w
}

func TestTheGameIsSentInTheSmallestFormThatTheBrowserTakes(t *testing.T) {
	game := bytes.Repeat([]byte("\x00asm"), 1000)
	files := site.Files{"game.wasm": game}
	if err := files.AddBrotli(); err != nil {
		t.Fatal(err)
	}
	for offer, want := range map[string]string{"": "", "gzip, deflate, br": "br", "GZIP": "gzip", "br;q=0, gzip;q=0.5": "gzip"} {
		w := request(files, "GET", "/game.wasm", "Accept-Encoding", offer)
		var body io.Reader = w.Body
		switch want {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			body, _ = gzip.NewReader(body)
		}
		got, err := io.ReadAll(body)
		if err != nil || !bytes.Equal(got, game) || w.Header().Get("Content-Encoding") != want || w.Header().Get("Content-Type") != "application/wasm" {
			t.Errorf("offering %q: %v, %v", offer, w.Header(), err)
		}
	}
}

func TestACachedFileIsReusedOnlyUntilItChanges(t *testing.T) {
	old := site.Files{"index.html": []byte("old")}
	first := request(old, "GET", "/").Header()
	if got := first.Get("Cache-Control"); got != "no-cache" {
		t.Errorf("Cache-Control is %q", got)
	}
	if w := request(old, "GET", "/", "If-None-Match", first.Get("ETag")); w.Code != http.StatusNotModified {
		t.Errorf("the same release: %d", w.Code)
	}
	if w := request(site.Files{"index.html": []byte("new")}, "GET", "/", "If-None-Match", first.Get("ETag")); w.Body.String() != "new" {
		t.Errorf("a new release: %d %s", w.Code, w.Body)
	}
}

func TestOnlyTheSitesFilesCanBeRead(t *testing.T) {
	files := site.Files{"index.html": []byte(index), "game.wasm.br": nil}
	for _, path := range []string{"/go.mod", "/game.wasm.br", "/icons/"} {
		if w := request(files, "GET", path); w.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, w.Code)
		}
	}
	if w := request(files, "POST", "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d", w.Code)
	}
}

func TestAStaticCopyMayReachItsLeaderboardAndNothingElse(t *testing.T) {
	files, dir := site.Files{"index.html": []byte(index)}, t.TempDir()
	for _, wrong := range []string{"example.com", "javascript:alert(1)", "https://me:secret@example.com"} {
		if files.UseLeaderboard(wrong) == nil {
			t.Errorf("%q was accepted", wrong)
		}
	}
	if err := files.UseLeaderboard(" HTTPS://example.com:8443/game "); err != nil {
		t.Fatal(err)
	}
	checkRelease(t, files, "index.html")
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	written, err := site.Load(os.DirFS(dir), ".")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(written["index.html"], []byte(`content="https://example.com:8443/game/">`)) ||
		!bytes.Contains(written["_headers"], []byte("connect-src 'self' https://example.com:8443 wss://example.com:8443;")) {
		t.Errorf("index.html is %s\n_headers is %s", written["index.html"], written["_headers"])
	}
}
