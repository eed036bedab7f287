//go:build wrangler

// Package deploy_test runs scripts/deploy.sh, with the real wrangler, against a stand-in for Cloudflare's API.
package deploy_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	_ "modernc.org/sqlite"

	"slitherbloom/internal/board/store"
)

const databaseID = "11111111-2222-3333-4444-555555555555"

// account holds what a deploy changes: one D1 database, which is real SQLite, and one Worker.
type account struct {
	t  *testing.T
	db *sql.DB

	sync.Mutex
	databases []any
	uploads   []string
	secret    string
}

type object = map[string]any

func (a *account) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.Lock()
	defer a.Unlock()
	body, _ := io.ReadAll(r.Body)
	var result any = object{}
	switch r.Method + " " + strings.TrimPrefix(r.URL.Path, "/accounts/account/") {
	case "GET d1/database":
		result = a.databases
	case "POST d1/database":
		result = object{"uuid": databaseID, "name": "slitherbloom"}
		a.databases = append(a.databases, result)
	case "GET d1/database/slitherbloom", "GET d1/database/" + databaseID:
		result = a.databases[0]
	case "POST d1/database/" + databaseID + "/query":
		result = []any{object{"success": true, "meta": object{}, "results": a.query(body)}}
	case "PUT workers/scripts/slitherbloom":
		a.uploads = append(a.uploads, string(body))
	case "PUT workers/scripts/slitherbloom/secrets":
		a.secret = string(body)
	case "POST workers/scripts/slitherbloom/assets-upload-session":
		result = object{"jwt": "done", "buckets": []any{}}
	case "GET workers/services/slitherbloom":
		result = object{"default_environment": object{"script": object{"last_deployed_from": "wrangler"}}}
	case "GET workers/scripts/slitherbloom/settings":
		result = object{"bindings": []any{}}
	case "GET workers/scripts/slitherbloom/deployments":
		result = object{"deployments": []any{}}
	case "GET workers/scripts", "GET workers/scripts/slitherbloom/secrets":
		result = []any{}
	case "GET workers/workers/slitherbloom":
		result = object{"subdomain": object{"enabled": true}}
	case "GET workers/subdomain":
		result = object{"subdomain": "example"}
	}
	_ = json.NewEncoder(w).Encode(object{"success": true, "errors": []any{}, "messages": []any{}, "result": result})
}

func (a *account) query(body []byte) []any {
	var request struct{ SQL string }
	_ = json.Unmarshal(body, &request)
	results := []any{}
	if !strings.HasPrefix(strings.TrimSpace(request.SQL), "SELECT") {
		if _, err := a.db.Exec(request.SQL); err != nil {
			a.t.Error(err)
		}
		return results
	}
	var names string // wrangler and the script only ever ask which migrations there are
	if err := a.db.QueryRow(`SELECT coalesce(group_concat(name, ' '), '') FROM (` + request.SQL + `)`).Scan(&names); err != nil {
		a.t.Error(err)
	}
	for name := range strings.FieldsSeq(names) {
		results = append(results, object{"name": name})
	}
	return results
}

func deploy(t *testing.T, api http.Handler, args ...string) (string, error) {
	server := httptest.NewServer(api)
	defer server.Close()
	cmd := exec.Command("../../scripts/deploy.sh", args...)
	cmd.Env = append(cmd.Environ(), "CLOUDFLARE_API_BASE_URL="+server.URL, "CLOUDFLARE_API_TOKEN=stand-in", "CLOUDFLARE_ACCOUNT_ID=account",
		"WRANGLER_CACHE_DIR="+t.TempDir(), "SLITHERBLOOM_ADMIN_TOKEN=the-operators-own-token", "NO_COLOR=1")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestDeployingCreatesMigratesAndPublishesAndIsSafeToRepeat(t *testing.T) {
	db, _ := sql.Open("sqlite", filepath.Join(t.TempDir(), "d1.db"))
	defer db.Close()
	a := &account{t: t, db: db, databases: []any{}}
	config, _ := os.ReadFile("../../worker/wrangler.jsonc")

	for range 2 {
		if out, err := deploy(t, a); err != nil || strings.Contains(out, "operators-own") {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	if pending, err := store.Pending(t.Context(), db); len(a.databases) != 1 || len(pending) > 0 || err != nil {
		t.Errorf("there are %d databases, lacking %v, %v", len(a.databases), pending, err)
	}
	if len(a.uploads) != 2 || !strings.Contains(a.uploads[1], databaseID) || !strings.Contains(a.secret, `"the-operators-own-token"`) {
		t.Errorf("there were %d uploads, and the secret is %s", len(a.uploads), a.secret)
	}
	if after, _ := os.ReadFile("../../worker/wrangler.jsonc"); !bytes.Equal(after, config) {
		t.Error("wrangler.jsonc was changed")
	}

	if _, err := db.Exec(`INSERT INTO migrations (name) VALUES ('9999_future.sql')`); err != nil {
		t.Fatal(err)
	}
	if out, err := deploy(t, a); err == nil || !strings.Contains(out, "from a newer release") || len(a.uploads) != 2 {
		t.Errorf("deploying over a newer release: %v\n%s", err, out)
	}
}

func TestTheWorkerIsWithinTheFreePlansSize(t *testing.T) {
	const limitKiB = 3_000_000 / 1024 // gzipped: the lowest figure that Cloudflare's recent documentation gives
	out, err := deploy(t, http.NotFoundHandler(), "--dry-run")
	found := regexp.MustCompile(`Total Upload: .* gzip: (\d+)\.\d+ KiB`).FindStringSubmatch(out)
	if err != nil || found == nil {
		t.Fatalf("%v\n%s", err, out)
	}
	t.Log(found[0])
	if size, _ := strconv.Atoi(found[1]); size >= limitKiB {
		t.Errorf("the limit is %d KiB", limitKiB)
	}
}
