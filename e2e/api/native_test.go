//go:build unix

package api_test

import (
	"bytes"
	"encoding/json"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/server/sqlite"
	"slitherbloom/internal/world"
)

// native is for what only the native server has: a process to kill, and a file to copy.
func native(t *testing.T) *host {
	h := newHost(t, moderated, unlimited)
	h.worker = false
	return h
}

func TestKillingTheServerLosesNoAcknowledgedScore(t *testing.T) {
	const senders, runsEach = 8, 6
	h, r := native(t), rand.New(rand.NewPCG(3, 4))
	var acknowledged sync.Map
	kills, cutOff := size(4, 50), 0
	for range kills {
		h.start(t)
		start, statuses := make(chan struct{}), make(chan int, senders*runsEach)
		var sending sync.WaitGroup
		for range senders {
			runs := map[boardtest.Player]api.Submission{}
			for range runsEach {
				p := h.player(t)
				runs[p] = boardtest.Lasting(p.Endless(1), world.Second)
			}
			sending.Go(func() {
				<-start
				for p, run := range runs {
					status := p.Post(run).Status
					if status == http.StatusOK {
						acknowledged.Store(p.ID().String(), run.Score)
					}
					statuses <- status
				}
			})
		}
		close(start)
		for range 1 + r.IntN(senders*runsEach/2) {
			if status := <-statuses; status != http.StatusOK {
				t.Errorf("before the kill, got %d", status)
			}
		}
		time.Sleep(time.Duration(r.IntN(3000)) * time.Microsecond) // so as to land anywhere in a write
		h.stop(syscall.SIGKILL)
		sending.Wait()
		for len(statuses) > 0 {
			if <-statuses == 0 {
				cutOff++
			}
		}
	}

	stored, count := h.start(t).bests(t), 0
	for player, score := range acknowledged.Range {
		if count++; stored[player.(string)] != score {
			t.Errorf("%s was told %d is stored, but it is %d", player, score, stored[player.(string)])
		}
	}
	t.Logf("%d kills: %d scores acknowledged, %d stored, %d requests unanswered", kills, count, len(stored), cutOff)

	db, err := sqlite.Open(t.Context(), h.database())
	must(t, err)
	defer db.Close()
	var integrity string
	var entries, recordings, counted int
	must(t, db.QueryRow(`SELECT (SELECT * FROM pragma_integrity_check), (SELECT count(*) FROM entries), (SELECT count(*) FROM recordings),
		(SELECT sum(n) FROM counts WHERE shift = 0)`).Scan(&integrity, &entries, &recordings, &counted))
	if integrity != "ok" || entries != 3*len(stored) || recordings != len(stored) || counted != entries {
		t.Errorf("a score was stored in part: %s, %d entries, %d counted, %d recordings", integrity, entries, counted, recordings)
	}
}

func TestStoppingLetsASubmissionUnderWayFinish(t *testing.T) {
	h := native(t).start(t)
	p := h.player(t)
	body, _ := json.Marshal(short(p.Endless(1)))
	upload, feed := io.Pipe()
	go func() {
		// This write waits for the "100 Continue", which shows that the server has begun on the request.
		_, _ = feed.Write(body[:10])
		_ = h.process.Process.Signal(syscall.SIGTERM)
		for !bytes.Contains(h.log(), []byte("stopping")) {
			time.Sleep(time.Millisecond)
		}
		_, _ = feed.Write(body[10:])
		feed.Close()
	}()
	request, _ := http.NewRequest(http.MethodPost, h.root+api.PathScores, upload)
	request.Header = http.Header{"Authorization": {"Bearer " + p.Secret}, "Expect": {"100-continue"}}
	request.ContentLength = int64(len(body))
	response, err := (&http.Transport{ExpectContinueTimeout: time.Minute}).RoundTrip(request)
	must(t, err)
	response.Body.Close()
	if <-h.exited; response.StatusCode != http.StatusOK || !h.process.ProcessState.Success() {
		t.Errorf("got %s, and the server ended with %v", response.Status, h.process.ProcessState)
	}
}

func TestABackupOfARunningServerCanBeServed(t *testing.T) {
	h, restored := native(t).start(t), native(t)
	p := h.player(t)
	run := short(p.Endless(1))
	p.Submit(run)
	h.mustRun(t, "backup", restored.database(), "--db", h.database())
	restored.start(t).player(t).Sees("", boardtest.First(run))

	if out, err := h.run("backup", "--db", h.database(), restored.database()); err == nil || !strings.Contains(out, "already exists") {
		t.Errorf("backing up over a file: %v, %s", err, out)
	}
}

func TestAWordListFromNotepadIsAddedToTheOtherWords(t *testing.T) {
	h, file := native(t), filepath.Join(t.TempDir(), "words.txt")
	words, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte("순무\r\nturnip\r\n"))
	must(t, os.WriteFile(file, words, 0o600))
	h.settings = append(h.settings, "BLOCKED_WORDS_FILE="+file, "BLOCKED_WORDS=swede # and a comment")
	p := h.start(t).player(t)
	for _, name := range []string{"순무", "Turnip", "Swede"} {
		p.Call(http.MethodPut, api.PathPlayer, api.Player{Nickname: name}).Refused(unprocessable, api.NicknameOffensive)
	}
}

func TestMistakesOnTheCommandLineAreNamed(t *testing.T) {
	h := native(t).start(t)
	db := filepath.Join(t.TempDir(), "new.db")
	for want, args := range map[string][]string{
		`no command "lsit"`:      {"lsit"},
		"ban takes one PLAYER":   {"ban"},
		"32 hexadecimal digits":  {"ban", "Ada"},
		"board must be":          {"list", "--board", "tough"},
		"takes a URL":            {"list", "--server", "nowhere"},
		"not as a Slither Bloom": {"list", "--server", h.root + "game/"},
		"a command goes first":   {"--db", db, "backup"},
		"no such file":           {"backup", "--db", db + ".missing", db + ".copy"},
		"neither an IP address":  {"--trusted-proxies", "nginx"},
		"rate-scale is 0":        {"--addr", "127.0.0.1:0", "--db", db, "--rate-scale", "0"},
		"database's folder":      {"--addr", "127.0.0.1:0", "--db", filepath.Join(db+".missing", "board.db")},
		"not in UTF-8":           {"--blocked-words-file", binary},
		"already in use":         {"--addr", strings.Trim(strings.TrimPrefix(h.root, "http:"), "/"), "--db", db},
	} {
		if out, err := h.run(args...); err == nil || !strings.Contains(out, want) {
			t.Errorf("slitherbloom %v: %v, %s", args, err, out)
		}
	}
	if out := h.mustRun(t, "--help"); !strings.Contains(out, "backup FILE") || !strings.Contains(out, "-addr") || strings.Contains(out, adminToken) {
		t.Errorf("--help printed %s", out)
	}
}
