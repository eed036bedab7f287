//go:build !js

package store_test

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/seeded"
	"slitherbloom/internal/server/sqlite"
)

var (
	now     = time.Date(2027, 1, 6, 12, 0, 0, 0, time.UTC)
	today   = store.DayOf(now)
	allTime = store.KeyOf(api.Normal, api.AllTime, today)
)

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB) (*store.Store, *sql.DB) {
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "board.db"))
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return store.New(db), db
}

var arrivals time.Duration

func score(player string, board api.Board, day store.Day, points int) store.Score {
	arrivals += time.Microsecond
	return store.Score{Player: player, Nickname: player, Board: board, Day: day, Points: points, Arrived: now.Add(arrivals), Recording: make([]byte, 100)}
}

// slowBoard is the obvious way to rank, from every score that has not been removed.
func slowBoard(scores []store.Score, key store.Key) (entries []api.Entry, recordings []int64) {
	scores = slices.Clone(scores)
	slices.SortStableFunc(scores, func(a, b store.Score) int { return cmp.Compare(b.Points, a.Points) })
	for _, s := range scores {
		if slices.Contains(store.KeysOf(s.Board, s.Day), key) && !slices.ContainsFunc(entries, func(e api.Entry) bool { return e.Player == s.Player }) {
			id := s.Arrived.UnixMicro()
			entries = append(entries, api.Entry{Nickname: s.Player, Player: s.Player, Score: s.Points, At: s.Arrived.Unix(), Recording: fmt.Sprint(id)})
			entries[len(entries)-1].Rank = 1 + slices.IndexFunc(entries, func(e api.Entry) bool { return e.Score == s.Points })
			recordings = append(recordings, id)
		}
	}
	return entries, recordings
}

func TestBoardsAgreeWithSortingEveryScore(t *testing.T) {
	s, db := open(t)
	db.SetMaxOpenConns(1)
	points := rapid.OneOf(rapid.IntRange(126, 129), rapid.IntRange(16382, 16385), rapid.IntRange(1, 3_000_000))
	seeded.Check(t, func(t *rapid.T) {
		_, err := db.Exec(`PRAGMA synchronous = OFF; DELETE FROM players`)
		must(t, err)
		var scores []store.Score
		for range rapid.IntRange(1, 25).Draw(t, "steps") {
			player := fmt.Sprint("p", rapid.IntRange(0, 7).Draw(t, "player"))
			board := rapid.SampledFrom([]api.Board{api.Normal, api.Normal, api.Normal, api.Daily}).Draw(t, "board")
			switch rapid.IntRange(0, 12).Draw(t, "action") {
			case 11:
				must(t, s.Remove(t.Context(), player))
				scores = slices.DeleteFunc(scores, func(s store.Score) bool { return s.Player == player })
			case 12:
				must(t, s.RemoveFrom(t.Context(), player, board))
				scores = slices.DeleteFunc(scores, func(s store.Score) bool { return s.Player == player && s.Board == board })
			default:
				scores = append(scores, score(player, board, today-store.Day(rapid.IntRange(0, 1).Draw(t, "ago")*3), points.Draw(t, "points")))
				must(t, s.Add(t.Context(), scores[len(scores)-1]))
			}
		}

		inUse := map[int64]bool{}
		for _, day := range []store.Day{today, today - 3} {
			for _, key := range append(store.KeysOf(api.Normal, day), store.KeysOf(api.Daily, day)...) {
				want, recordings := slowBoard(scores, key)
				checkBoard(t, s, key, want)
				for _, id := range recordings {
					inUse[id] = true
				}
			}
		}
		var kept, bytes int
		must(t, db.QueryRow(`SELECT (SELECT count(*) FROM recordings), recording_bytes FROM storage`).Scan(&kept, &bytes))
		if kept != len(inUse) || bytes != 100*kept {
			t.Fatalf("%d recordings of %d bytes are kept, and %d are in use", kept, bytes, len(inUse))
		}
	})
}

func checkBoard(t *rapid.T, s *store.Store, key store.Key, want []api.Entry) {
	var got []api.Entry
	for place := &store.Top; place != nil; {
		page, next, err := s.Page(t.Context(), key, *place, 3, now)
		must(t, err)
		got, place = append(got, page...), next
	}
	if total, err := s.Total(t.Context(), key); !slices.Equal(got, want) || total != len(want) {
		t.Fatalf("%s has %d, %v:\n%+v, want\n%+v", key, total, err, got, want)
	}
	if len(want) == 0 {
		return
	}
	i := rapid.IntRange(0, len(want)-1).Draw(t, "own")
	if around, err := s.Around(t.Context(), key, want[i].Player, now); !slices.Equal(around, want[max(0, i-2):min(len(want), i+3)]) {
		t.Fatalf("around %d of %s are %+v, %v", i, key, around, err)
	}
	standings, err := s.Standings(t.Context(), want[i].Player, []store.Key{key})
	if err != nil || standings[0].Rank != want[i].Rank || standings[0].Total != len(want) || standings[0].Best != want[i].Score {
		t.Fatalf("%+v stands at %+v, %v", want[i], standings, err)
	}
}

// A ban, a copy or midnight can come between the checks before a replay and the write after it.
func TestTheWriteItselfRefusesAndThenStoresNothing(t *testing.T) {
	s, _ := open(t)
	first := score("a", api.Normal, today, 10)
	first.Run, first.Steering = "run", "steering"
	must(t, s.Add(t.Context(), first))
	must(t, s.Add(t.Context(), score("banned", api.Normal, today, 10)))
	must(t, s.Ban(t.Context(), "banned"))

	copied, late := score("b", api.Normal, today, 50), score("a", api.Normal, today+1, 50)
	copied.Run, copied.Steering, late.Run = "another run", "steering", "run"
	for want, refused := range map[error]store.Score{store.ErrBanned: score("banned", api.Normal, today, 50), store.ErrCopied: copied, store.ErrOtherDay: late} {
		if err := s.Add(t.Context(), refused); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	if page, _, err := s.Page(t.Context(), allTime, store.Top, 10, now); boardtest.Lines(page) != "1 a 10" {
		t.Errorf("the board has %+v, %v", page, err)
	}
}

func TestPruningKeepsEachCurrentBoardsLeadersFirst(t *testing.T) {
	s, _ := open(t)
	scores := []store.Score{
		score("record", api.Normal, today-100, 9000), score("second", api.Normal, today-100, 8000), score("third", api.Normal, today-100, 7000),
		score("today's best", api.Normal, today, 50), score("yesterday's daily", api.Daily, today-1, 40), score("an old daily", api.Daily, today-100, 60),
	}
	for _, score := range scores {
		must(t, s.Add(t.Context(), score))
	}
	for _, step := range []struct {
		maxBytes int64
		gone     []string
	}{{600, nil}, {599, []string{"an old daily"}}, {499, []string{"third", "an old daily"}}, {399, []string{"second", "third", "an old daily"}}} {
		must(t, s.Prune(t.Context(), step.maxBytes, today))
		var gone []string
		for _, score := range scores {
			data, err := s.Recording(t.Context(), score.Arrived.UnixMicro(), now)
			if must(t, err); data == nil {
				gone = append(gone, score.Player)
			}
		}
		if total, _ := s.Total(t.Context(), allTime); !slices.Equal(gone, step.gone) || total != 4 {
			t.Errorf("within %d bytes, %q are gone and %d scores are left", step.maxBytes, gone, total)
		}
	}
}

func TestAnExportInStretchesHasEveryEntryOnce(t *testing.T) {
	s, _ := open(t)
	for _, player := range []string{"a", "b"} {
		must(t, s.Add(t.Context(), score(player, api.Hard, today, 10)))
	}
	var got []string
	for after := ""; ; {
		stretch, err := s.Export(t.Context(), after, 2)
		must(t, err)
		for _, e := range stretch.Entries {
			got = append(got, fmt.Sprint(e.Player, " ", e.Board, " ", e.Period, " ", e.Day))
		}
		if after = stretch.Next; after == "" {
			break
		}
	}
	want := []string{"a hard all ", "a hard today 2027-01-06", "a hard week 2027-01-04", "b hard all ", "b hard today 2027-01-06", "b hard week 2027-01-04"}
	if !slices.Equal(got, want) {
		t.Errorf("exported %q", got)
	}
}

func BenchmarkAMillionEntries(b *testing.B) {
	const entries = 1_000_000
	s, db := open(b)
	boardtest.Fill(b, db, entries)
	measure := func(name string, read func(n int) error) {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for n := 0; b.Loop(); n++ {
				began := time.Now()
				must(b, read(n))
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
	measure("top page", func(int) error {
		_, _, err := s.Page(b.Context(), allTime, store.Top, api.DefaultLimit, now)
		_, alsoErr := s.Total(b.Context(), allTime)
		return errors.Join(err, alsoErr)
	})
	measure("own rank", func(n int) error {
		around, err := s.Around(b.Context(), allTime, boardtest.FilledPlayer(1+n*7907%entries), now)
		if len(around) < 3 {
			b.Fatalf("got %+v", around)
		}
		return err
	})
}
