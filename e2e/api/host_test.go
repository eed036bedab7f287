//go:build unix

// Package api_test is the leaderboard's one API suite. It runs against the native server, or with -worker against
// the Worker in local workerd, once scripts/build.sh has built that. -soak makes its long tests long.
package api_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	_ "slitherbloom/internal/server" // so that a change to it expires Go's cached result
)

var (
	onWorker = flag.Bool("worker", false, "test the Worker instead of the native server")
	soak     = flag.Bool("soak", false, "run the long tests at full length")

	scratch, binary string
	shared          = map[string]*host{}
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := buildServer(); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	m.Run()
	for _, h := range shared {
		h.stop(syscall.SIGTERM)
	}
	os.RemoveAll(scratch)
}

// buildServer builds the real command around a page of one line, which spares every start a compile of the game.
func buildServer() (err error) {
	if scratch, err = os.MkdirTemp("", "slitherbloom-api-"); err != nil {
		return err
	}
	binary = filepath.Join(scratch, "slitherbloom")
	overlay := filepath.Join(scratch, "overlay.json")
	replacements, _ := json.Marshal(map[string]any{"Replace": map[string]string{"../../source.go": "testdata/nopage.go"}})
	if err := os.WriteFile(overlay, replacements, 0o600); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-overlay", overlay, "-o", binary, "../../cmd/slitherbloom")
	build.Stderr = os.Stderr
	return build.Run()
}

// size is how much a long test does: little by default, and all of it with -soak.
func size(short, long int) int {
	if *soak {
		return long
	}
	return short
}

const adminToken = "a phrase, with a comma"

// Settings, as environment variables without their SLITHERBLOOM_.
const (
	moderated = "ADMIN_TOKEN=" + adminToken
	unlimited = "RATE_SCALE=1000000"
)

// host is a server in a process of its own.
type host struct {
	worker   bool
	entry    string // replaces the Worker's index.js
	settings []string
	dir      string
	root     string
	process  *exec.Cmd
	exited   chan struct{}
}

// newHost returns a host of the kind under test. It is not started, and stops when the test ends.
func newHost(t testing.TB, settings ...string) *host {
	h := &host{worker: *onWorker, settings: settings, dir: t.TempDir()}
	t.Cleanup(func() { h.stop(syscall.SIGTERM) })
	return h
}

// verifying returns an empty leaderboard with the default settings, but for moderation and one blocked word.
func verifying(t *testing.T) *host { return sharedHost(t, moderated, "BLOCKED_WORDS=turnip, 순무") }

// trusting returns an empty leaderboard that does not replay, so that a test can choose its scores.
func trusting(t *testing.T) *host { return sharedHost(t, moderated, "VERIFY=false") }

// sharedHost lets tests take turns on one host, since the Worker is slow to start.
func sharedHost(t *testing.T, settings ...string) *host {
	name := strings.Join(settings, " ")
	if shared[name] == nil {
		shared[name] = &host{worker: *onWorker, settings: settings, dir: filepath.Join(scratch, fmt.Sprint(len(shared)))}
		shared[name].start(t)
	}
	h := shared[name]
	// No test may straddle midnight UTC, when today's boards change.
	if left := time.Until(time.Now().Add(24 * time.Hour).Truncate(24 * time.Hour)); left < 30*time.Second {
		time.Sleep(left)
	}
	t.Cleanup(func() {
		for player := range h.bests(t) {
			h.admin(t).Call(http.MethodDelete, api.PathAdminPlayers+player, nil).OK(nil)
		}
	})
	return h
}

func (h *host) command() *exec.Cmd {
	if !h.worker {
		cmd := exec.Command(binary, "--addr", "127.0.0.1:0", "--db", h.database(), "--trusted-proxies", "127.0.0.1")
		for _, setting := range h.settings {
			cmd.Env = append(cmd.Environ(), "SLITHERBLOOM_"+setting)
		}
		return cmd
	}
	cmd := exec.Command("../../scripts/worker-dev.sh", "0", h.dir)
	if h.entry != "" {
		cmd.Args = append(cmd.Args, h.entry)
	}
	for _, setting := range h.settings {
		cmd.Args = append(cmd.Args, "--var", "SLITHERBLOOM_"+strings.Replace(setting, "=", ":", 1))
	}
	return cmd
}

// database returns the host's SQLite file. Local D1 is one too, once the Worker has been started.
func (h *host) database() string {
	if files, _ := filepath.Glob(filepath.Join(h.dir, "v3/d1/*/????????????????*.sqlite")); len(files) == 1 {
		return files[0]
	}
	return filepath.Join(h.dir, "board.db")
}

var announcement = regexp.MustCompile(`(?:is at|Ready on) (http://127\.0\.0\.1:\d+)\D`)

func (h *host) start(t testing.TB) *host {
	t.Helper()
	if !h.tryStart(t) {
		t.Fatalf("the host did not start:\n%s", h.log())
	}
	return h
}

func (h *host) tryStart(t testing.TB) bool {
	must(t, os.MkdirAll(h.dir, 0o700))
	log, err := os.Create(filepath.Join(h.dir, "log"))
	must(t, err)
	defer log.Close()
	process, exited := h.command(), make(chan struct{})
	process.Stdout, process.Stderr = log, log
	must(t, process.Start())
	h.process, h.exited = process, exited
	go func() {
		_ = process.Wait() // the result is in its ProcessState
		close(exited)
	}()

	for giveUp := time.After(3 * time.Minute); ; {
		if found := announcement.FindSubmatch(h.log()); found != nil {
			h.root = string(found[1]) + "/"
			return true
		}
		select {
		case <-exited:
			return false
		case <-giveUp:
			return false
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (h *host) stop(signal syscall.Signal) {
	if h.process != nil {
		_ = h.process.Process.Signal(signal) // it may have ended already
		<-h.exited
	}
}

// log returns all that the host has printed since it last started.
func (h *host) log() []byte {
	text, _ := os.ReadFile(filepath.Join(h.dir, "log"))
	return text
}

var (
	players atomic.Int64
	// workerd drops a connection that has been idle for 5 s, perhaps just as a request is sent on it.
	client = &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: 2 * time.Second}}
)

func (h *host) player(t testing.TB) boardtest.Player {
	return boardtest.NewPlayer(t, client, h.root, int(players.Add(1)))
}

func (h *host) admin(t testing.TB) boardtest.Player {
	admin := h.player(t)
	admin.Secret = adminToken
	return admin
}

// bests returns every stored player's highest score.
func (h *host) bests(t testing.TB) map[string]int {
	bests := map[string]int{}
	for after := ""; ; {
		var stretch api.Export
		h.admin(t).Get(api.PathAdminExport + "?after=" + after).OK(&stretch)
		for _, e := range stretch.Entries {
			bests[e.Player] = max(bests[e.Player], e.Score)
		}
		if after = stretch.Next; after == "" {
			return bests
		}
	}
}

// run runs the slitherbloom command, set up to moderate this host, and returns all that it printed.
func (h *host) run(args ...string) (string, error) {
	cmd := exec.Command(binary, args...)
	cmd.Env = append(cmd.Environ(), "SLITHERBLOOM_SERVER="+h.root, "SLITHERBLOOM_"+moderated)
	out, err := cmd.CombinedOutput()
	return string(bytes.TrimSpace(out)), err
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
