//go:build !js

package board_test

import (
	"bytes"
	"database/sql"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/match"
	"slitherbloom/internal/server/sqlite"
	"slitherbloom/internal/world"
)

// The API suite in e2e/api covers both hosts from outside. These tests are for what needs a clock or a replay that
// the test controls.

// scene is a leaderboard in this process, at ten to midnight on a Sunday.
type scene struct {
	t       testing.TB
	db      *sql.DB
	board   *board.Board
	log     bytes.Buffer
	now     time.Time
	yield   func()
	players int
}

const (
	bodyBytes = 400_000
	backlog   = 3 * 60 * world.Second
)

func newScene(t testing.TB, rateScale float64, changes ...func(*board.Settings)) *scene {
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "board.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	s := &scene{t: t, db: db, now: time.Date(2027, 1, 10, 23, 50, 0, 0, time.UTC), yield: func() {}}
	settings := board.DefaultSettings()
	settings.RateScale = rateScale
	for _, change := range changes {
		change(&settings)
	}
	s.board, err = board.New(board.Host{
		DB: db, Log: slog.New(slog.NewTextHandler(&s.log, nil)), Replays: 1, BodyBytes: bodyBytes, Backlog: backlog,
		Now: func() time.Time { return s.now }, Yield: func() { s.yield() },
	}, settings)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *scene) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	if r.RemoteAddr = r.Header.Get("X-Forwarded-For"); r.Body == nil {
		r.Body = http.NoBody
	}
	s.board.ServeHTTP(w, r)
	return w.Result(), nil
}

func (s *scene) player() boardtest.Player {
	s.players++
	return boardtest.NewPlayer(s.t, &http.Client{Transport: s}, "http://board.test/", s.players)
}

func (s *scene) wait(d time.Duration) { s.now = s.now.Add(d) }

func short(h match.Header) api.Submission { return boardtest.Lasting(h, world.Second) }

func TestDaysBeginAtMidnightAndWeeksOnMonday(t *testing.T) {
	s := newScene(t, 1)
	p := s.player()
	monday := short(p.Endless(1))
	sunday := boardtest.Beating(p.Endless(2), monday.Score)
	p.Submit(sunday)
	s.wait(10*time.Minute - time.Second)
	p.Sees("period=today", boardtest.First(sunday))

	s.wait(time.Second)
	p.Sees("period=today")
	p.Sees("period=week")
	p.Submit(monday)
	s.wait(7*24*time.Hour - time.Second)
	p.Sees("period=today")
	p.Sees("period=week", boardtest.First(monday))
	p.Sees("period=all", boardtest.First(sunday))
	p.Sees("day=2027-01-11", boardtest.First(monday))
	p.Sees("day=2027-01-04&period=week", boardtest.First(sunday))
}

func TestARunCountsOnlyInTheDayAndWeekThatItFirstArrived(t *testing.T) {
	s := newScene(t, 1)
	p := s.player()
	run := short(p.Endless(1))
	longer := boardtest.Beating(p.Endless(1), run.Score+5)
	p.Submit(run)
	s.wait(time.Hour)

	p.Submit(run)
	p.Submit(longer)
	p.Call(http.MethodDelete, api.PathPlayer, nil).OK(nil)
	p.Submit(longer)
	p.Sees("period=today")
	p.Sees("period=week")
	p.Sees("day=2027-01-10", boardtest.First(longer))
	p.Sees("", boardtest.First(longer))
}

func TestADailyClosesAndShowsItsRecordingsAnHourAfterMidnight(t *testing.T) {
	s := newScene(t, 1)
	day, inTime, late := uint64(store.DayOf(s.now)), s.player(), s.player()
	run := short(match.Daily(inTime.ID(), day))
	const sunday = "board=daily&day=2027-01-10"

	s.wait(70*time.Minute - time.Second)
	inTime.Submit(run)
	inTime.Sees("board=daily")
	guessed := api.PathRecordings + strconv.FormatInt(s.now.UnixMicro(), 10)
	late.Get(guessed).Refused(http.StatusNotFound, api.NotFound)
	if entry := late.Page(sunday).Entries[0]; entry.Recording != "" {
		t.Errorf("the entry is %+v", entry)
	}

	s.wait(time.Second)
	late.Post(boardtest.Lasting(match.Daily(late.ID(), day), 2*world.Second)).Refused(http.StatusUnprocessableEntity, api.DailyClosed)
	if receipt := inTime.Submit(run); len(receipt.Standings) != 1 { // its first answer may have been lost
		t.Errorf("the receipt is %+v", receipt)
	}
	s.wait(time.Minute)
	link := api.PathRecordings + late.Page(sunday).Entries[0].Recording
	if link != guessed || !bytes.Equal(late.Get(link).Body, run.Recording) {
		t.Errorf("%s is not the recording, or not %s", link, guessed)
	}
}

func TestARoomsScoresHaveTheirOwnBoardAndRespectBans(t *testing.T) {
	s := newScene(t, 1)
	p := s.player()
	name, err := s.board.RoomName(t.Context(), p.ID(), " Ada ")
	if err = errors.Join(err, s.board.RecordOnline(t.Context(), p.ID(), name, 321)); err != nil {
		t.Fatal(err)
	}
	p.Sees("board=online&period=week", "1 Ada 321")
	p.Sees("")

	if err := store.New(s.db).Ban(t.Context(), p.ID().String()); err != nil {
		t.Fatal(err)
	}
	if name, err := s.board.RoomName(t.Context(), p.ID(), "Ada"); name != "" || err != nil || s.board.RecordOnline(t.Context(), p.ID(), "Ada", 9) == nil {
		t.Errorf("a banned player got the name %q, %v, or a score", name, err)
	}
}

func TestAFailureIsLoggedAndTheClientIsToldOnlyToTryAgain(t *testing.T) {
	s := newScene(t, 1)
	p := s.player()
	run := short(p.Endless(1))
	s.yield = func() { panic("a fault in the rules") }
	failed := p.Post(run)
	failed.Refused(http.StatusInternalServerError, api.Internal)
	if !strings.Contains(s.log.String(), "a fault in the rules") || bytes.Contains(failed.Body, []byte("fault")) {
		t.Errorf("the client got %s, and the log has %s", failed.Body, &s.log)
	}

	s.yield = func() {}
	p.Submit(run)
	s.db.Close()
	p.Post(run).Refused(http.StatusInternalServerError, api.Internal)
}

func FuzzRequests(f *testing.F) {
	s := newScene(f, 1e6)
	p := s.player()
	run := short(p.Endless(1))
	f.Add("board=daily&day=2027-01-10&limit=5&after=10-17&player="+p.ID().String(), "Ada", run.Score, run.Recording)
	f.Add("day=0000-01-01&period=week&after=-9223372036854775808--9223372036854775808", "", -1, []byte("BLOOM\x00\x01"))
	f.Fuzz(func(t *testing.T, query, name string, score int, recording []byte) {
		s.log.Reset()
		for _, answer := range []boardtest.Answer{
			p.Get(api.PathScores + "?" + query),
			p.Post(api.Submission{Nickname: name, Score: score, Recording: recording}),
			p.Post(bytes.NewReader(recording)),
		} {
			if answer.Status >= 500 || answer.Status >= 400 && answer.Code() == "" {
				t.Fatalf("got %d %s\n%s", answer.Status, answer.Body, &s.log)
			}
		}
	})
}
