//go:build unix

package api_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	"slitherbloom/internal/server/sqlite"
	"slitherbloom/internal/world"
)

func (h *host) mustRun(t *testing.T, args ...string) string {
	t.Helper()
	out, err := h.run(args...)
	if err != nil {
		t.Fatalf("slitherbloom %v: %v\n%s", args, err, out)
	}
	return out
}

func TestAModeratorListsRemovesAndBansFromTheCommandLine(t *testing.T) {
	h := trusting(t)
	seated := seat(t, h, 30, 20, 10)
	a, b := seated[0], seated[1]
	a.Submit(short(match.Endless(a.ID(), 1, botai.Easy)))
	if lines := strings.Split(h.mustRun(t, "list", "--period", "week", "--limit", "2"), "\n"); len(lines) != 3 || !strings.HasSuffix(lines[2], b.ID().String()+"  B") {
		t.Errorf("list printed %q", lines)
	}

	h.mustRun(t, "remove", a.ID().String(), "--board", "normal")
	a.Sees("period=today", "1 B 20", "2 C 10")
	if a.Page("board=easy").Total != 1 {
		t.Error("the entry on easy went too")
	}
	h.mustRun(t, "remove", a.ID().String())
	a.Sees("board=easy")
	if out, err := h.run("ban", a.ID().String()); err == nil || !strings.Contains(out, "no player with that id") {
		t.Errorf("banning an unknown player: %v, %s", err, out)
	}

	h.mustRun(t, "ban", b.ID().String())
	b.Call(http.MethodDelete, api.PathPlayer, nil).OK(nil) // leaving does not lift it
	b.Post(api.Submission{Nickname: "B", Score: 99}).Refused(http.StatusForbidden, api.Banned)
	b.Post(short(b.Endless(1))).Refused(http.StatusForbidden, api.Banned)
	b.Call(http.MethodPut, api.PathPlayer, api.Player{Nickname: "Bo"}).Refused(http.StatusForbidden, api.Banned)
	b.Sees("", "1 C 10")
	if out := h.mustRun(t, "list", "--banned"); !strings.HasSuffix(out, b.ID().String()+"  B") {
		t.Errorf("list --banned printed %q", out)
	}
	h.mustRun(t, "unban", b.ID().String())
	b.Submit(api.Submission{Nickname: "B", Score: 5})
}

func TestAnExportHoldsEveryEntryAndNoFormula(t *testing.T) {
	h := trusting(t)
	want := map[string]bool{}
	for name, cell := range map[string]string{"=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "'tis": "''tis", "a;=1;b": "a;'=1;b", `a,"b"`: `a,"b"`, "지렁이왕": "지렁이왕"} {
		h.player(t).Submit(api.Submission{Nickname: name, Score: 10})
		want[cell] = true
	}
	rows, err := csv.NewReader(strings.NewReader(h.mustRun(t, "export"))).ReadAll()
	must(t, err)
	if len(rows) != 1+3*len(want) {
		t.Fatalf("the export has %d rows", len(rows))
	}
	for _, row := range rows[1:] {
		if !want[row[slices.Index(rows[0], "nickname")]] || row[slices.Index(rows[0], "score")] != "10" {
			t.Errorf("the export has %q", row)
		}
	}
}

func TestModerationNeedsTheToken(t *testing.T) {
	p := seat(t, trusting(t), 10)[0]
	id := p.ID().String()
	for _, p.Secret = range []string{p.Secret, "", adminToken + "x"} {
		for path, method := range map[string]string{
			api.PathAdminScores: "GET", api.PathAdminExport: "GET", api.PathAdminBans: "GET", api.PathAdminPlayers + id: "DELETE", api.PathAdminBans + id: "PUT",
		} {
			p.Call(method, path, nil).Refused(http.StatusUnauthorized, api.Unauthorized)
		}
	}
	p.Sees("", "1 A 10")
}

func TestAClassroomBehindOneAddressIsNotLockedOut(t *testing.T) {
	h := verifying(t)
	var class sync.WaitGroup
	for range 40 {
		pupil := h.player(t)
		pupil.Address = "192.0.2.40"
		runs := []api.Submission{boardtest.Lasting(pupil.Endless(1), 10*world.Second), short(pupil.Endless(2))}
		class.Go(func() {
			for _, run := range runs {
				pupil.Submit(run)
				pupil.Page("player=" + pupil.ID().String())
			}
		})
	}
	class.Wait()
	if total := h.player(t).Page("").Total; total != 40 {
		t.Errorf("%d are on the board", total)
	}
}

// One host is taken through its life, since the Worker is slow to start.
func TestASmallHostFromItsFirstStartToADowngrade(t *testing.T) {
	const entries, runTicks = 8, 15 * world.Second
	room := 5 * len(boardtest.Lasting(match.Endless(match.PlayerID{}, 1, botai.Normal), runTicks).Recording)
	h := newHost(t, fmt.Sprint("RECORDINGS_MB=", float64(room)/1e6), "RATE_SCALE=0.01", "ROOMS=true").start(t)
	first := h.player(t)

	t.Run("moderation is off until a token is set", func(t *testing.T) {
		for _, token := range []string{"", adminToken} {
			admin := h.admin(t)
			admin.Secret = token
			admin.Get(api.PathAdminExport).Refused(http.StatusNotFound, api.NotFound)
		}
	})
	t.Run("one address is limited, and others are not", func(t *testing.T) {
		flooder := h.player(t)
		for range 4 {
			flooder.Post(nil).Refused(http.StatusBadRequest, api.BadRequest)
		}
		flooder.Address = strings.Replace(flooder.Address, "::1", "::2", 1) // the same home
		flooder.Post(nil).Refused(http.StatusTooManyRequests, api.RateLimited)
		broken, _ := http.NewRequest(http.MethodGet, h.root, nil)
		broken.URL.Opaque = "/api/%zz"
		response, err := client.Do(broken)
		must(t, err)
		if response.Body.Close(); response.StatusCode != http.StatusBadRequest {
			t.Errorf("a broken path got %s", response.Status)
		}
		flooder.Post(nil).Refused(http.StatusTooManyRequests, api.RateLimited) // the limits have outlived it
		invitation := netmgr.InvitationPath(string(proto.NewCode(proto.Plan{}, 1)), h.root)
		flooder.Get(invitation).OK(nil)
		flooder.Get(invitation).Refused(http.StatusTooManyRequests, api.RateLimited)
		first.Submit(short(first.Endless(1)))
	})
	t.Run("the lowest-ranked recordings go first, and no score does", func(t *testing.T) {
		for range entries - 1 {
			p := h.player(t)
			p.Submit(boardtest.Lasting(p.Endless(1), runTicks))
		}
		page, size := first.Page(""), 0
		kept := slices.IndexFunc(page.Entries, func(e api.Entry) bool { return e.Recording == "" })
		for _, e := range page.Entries {
			if e.Recording != "" {
				size += len(h.player(t).Get(api.PathRecordings + e.Recording).Body)
			}
		}
		if page.Total != entries || kept < 2 || size > room {
			t.Errorf("%d bytes are kept for %+v", size, page)
		}
	})
	t.Run("no secret or address is stored or logged", func(t *testing.T) {
		h.stop(syscall.SIGTERM)
		files, _ := filepath.Glob(h.database() + "*")
		written := h.log()
		for _, file := range files {
			data, err := os.ReadFile(file)
			must(t, err)
			written = append(written, data...)
		}
		if !bytes.Contains(written, []byte(first.ID().String())) || bytes.Contains(written, []byte(first.Secret)) || bytes.Contains(written, []byte("2001:db8")) {
			t.Error("the database and log should hold the player's id, and neither the secret nor the address")
		}
	})
	t.Run("scores outlive a restart", func(t *testing.T) {
		if total := h.start(t).player(t).Page("").Total; total != entries {
			t.Errorf("%d are left", total)
		}
	})
	t.Run("a database from a newer release is refused", func(t *testing.T) {
		h.stop(syscall.SIGTERM)
		db, err := sqlite.Open(t.Context(), h.database())
		must(t, err)
		_, err = db.Exec(`INSERT INTO migrations (name) VALUES ('9999_future.sql')`)
		must(t, err)
		must(t, db.Close())
		if h.tryStart(t) { // a Worker cannot decline to start
			h.player(t).Get(api.PathHealth).Refused(http.StatusServiceUnavailable, api.Busy)
			h.player(t).Post(api.Submission{}).Refused(http.StatusServiceUnavailable, api.Busy)
			h.stop(syscall.SIGTERM)
		}
		if !bytes.Contains(h.log(), []byte("from a newer release")) {
			t.Errorf("the log says:\n%s", h.log())
		}
	})
}
