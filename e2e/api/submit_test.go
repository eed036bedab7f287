//go:build unix

package api_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

const unprocessable = http.StatusUnprocessableEntity

func short(h match.Header) api.Submission { return boardtest.Lasting(h, 2*world.Second) }

func today() uint64 { return uint64(store.DayOf(time.Now())) }

func TestAGenuineRunIsRankedAndCanBeWatched(t *testing.T) {
	p := verifying(t).player(t)
	run := boardtest.Beating(match.Endless(p.ID(), 1, botai.Hard), 15)

	want := api.Receipt{Nickname: "Ada", Score: run.Score, Verified: true}
	for _, period := range []api.Period{api.Today, api.Week, api.AllTime} {
		want.Standings = append(want.Standings, api.Standing{Board: api.Hard, Period: period, Rank: 1, Total: 1, Best: run.Score})
	}
	if got := p.Submit(run); !reflect.DeepEqual(got, want) {
		t.Fatalf("the receipt is %+v, want %+v", got, want)
	}
	p.Sees("")
	for _, period := range []string{"today", "week", "all"} {
		p.Sees("board=hard&period="+period, boardtest.First(run))
	}
	entry := p.Page("board=hard").Entries[0]
	if entry.Player != p.ID().String() || !entry.Verified || time.Since(time.Unix(entry.At, 0)).Abs() > time.Hour {
		t.Errorf("the entry is %+v", entry)
	}
	if got := p.Get(api.PathRecordings + entry.Recording); !bytes.Equal(got.Body, run.Recording) {
		t.Errorf("the recording came back as %d %.100q", got.Status, got.Body)
	}
}

func TestOnlyAPlayersBestIsKeptWithItsRecording(t *testing.T) {
	p := verifying(t).player(t)
	low := short(p.Endless(1))
	high := boardtest.Beating(p.Endless(2), low.Score+20)
	p.Submit(low)
	beaten := p.Page("").Entries[0].Recording
	p.Submit(high)

	if receipt := p.Submit(boardtest.Lasting(p.Endless(3), 1)); receipt.Standings[0].Best != high.Score {
		t.Errorf("the receipt is %+v", receipt)
	}
	p.Sees("", boardtest.First(high))
	p.Get(api.PathRecordings+beaten).Refused(http.StatusNotFound, api.NotFound)
}

func TestTheSameRequestTwiceIsStoredOnce(t *testing.T) {
	p := verifying(t).player(t)
	run := short(p.Endless(1))
	receipts := make([]api.Receipt, 4)
	var together sync.WaitGroup
	for i := range receipts {
		together.Go(func() { receipts[i] = p.Submit(run) })
	}
	together.Wait()
	before := p.Page("")

	for _, receipt := range receipts {
		if again := p.Submit(run); !reflect.DeepEqual(again, receipt) {
			t.Errorf("the receipt was %+v, and then %+v", receipt, again)
		}
	}
	if after := p.Page(""); after.Total != 1 || !reflect.DeepEqual(after, before) {
		t.Errorf("the board was %+v, and then %+v", before, after)
	}
}

func TestForgeriesAreRefusedWithTheirCauseAndNothingIsStored(t *testing.T) {
	h := verifying(t)
	p := h.player(t)
	edited := func(edit func(*api.Submission)) api.Submission {
		s := short(p.Endless(1))
		edit(&s)
		return s
	}
	under := func(edit func(*match.Header)) api.Submission {
		header := p.Endless(1)
		edit(&header)
		return boardtest.Claim(match.StandIn(header, botai.Evader, world.Second))
	}
	for name, c := range map[string]struct {
		body api.Submission
		code api.Code
	}{
		"an edited score":       {edited(func(s *api.Submission) { s.Score++ }), api.WrongScore},
		"a lowered score":       {edited(func(s *api.Submission) { s.Score = -1 }), api.WrongScore},
		"a score edited twice":  {edited(func(s *api.Submission) { *s = withScore(*s, 5000) }), api.NotGenuine},
		"a flipped bit":         {edited(func(s *api.Submission) { s.Recording[len(s.Recording)/2] ^= 1 }), api.RecordingDamaged},
		"half a recording":      {edited(func(s *api.Submission) { s.Recording = s.Recording[:len(s.Recording)/2] }), api.RecordingDamaged},
		"another kind of file":  {edited(func(s *api.Submission) { s.Recording = []byte("GIF89a") }), api.RecordingDamaged},
		"a decompression bomb":  {edited(func(s *api.Submission) { *s = withInputs(*s, bomb()) }), api.RecordingDamaged},
		"another rules version": {under(func(h *match.Header) { h.RulesVersion++ }), api.RulesOutdated},
		"a head start":          {under(func(h *match.Header) { h.Rules.StartLength *= 50 }), api.NotRanked},
		"chosen bots":           {under(func(h *match.Header) { h.Roster[0] = h.Roster[0]%botai.ClassicAggressor + 1 }), api.NotRanked},
		"practice":              {under(func(h *match.Header) { h.Mode = match.ModePractice }), api.NotRanked},
		"a chosen arena":        {under(func(h *match.Header) { h.Seed++ }), api.NotGenuine},
		"food from nowhere":     {fed(p.Endless(1)), api.NotGenuine},
		"no play at all":        {boardtest.Claim(match.NewRun(p.Endless(1))), api.NotRanked},
	} {
		t.Run(name, func(t *testing.T) {
			p := p
			p.T = t
			p.Post(c.body).Refused(unprocessable, c.code)
		})
	}
	h.player(t).Post(short(p.Endless(1))).Refused(http.StatusForbidden, api.NotYours)
	if stored := h.bests(t); len(stored) > 0 {
		t.Errorf("stored %v", stored)
	}
}

func TestMalformedRequestsAreExplained(t *testing.T) {
	p := verifying(t).player(t)
	for _, body := range []string{"", "{", "[]", `{"nickname":"Ada","score":"12"}`, `{"nickname":"Ada","score":1.5}`, `{"nickname":"Ada","score":12}`} {
		p.Post(strings.NewReader(body)).Refused(http.StatusBadRequest, api.BadRequest)
	}
	p.Post(strings.NewReader(`{"nickname":"Ada","score":12,"recording":"%%"}`)).Refused(unprocessable, api.RecordingDamaged)
	for _, query := range []string{"board=classic", "period=year", "limit=0", "limit=101", "limit=x", "after=3", "day=monday", "player=Ada"} {
		p.Get(api.PathScores+"?"+query).Refused(http.StatusBadRequest, api.BadRequest)
	}
	p.Get("api/nothing").Refused(http.StatusNotFound, api.NotFound)
	p.Get(api.PathRecordings+"x").Refused(http.StatusNotFound, api.NotFound)
	p.Call(http.MethodDelete, api.PathScores, nil).Refused(http.StatusMethodNotAllowed, api.BadRequest)

	p.Call(http.MethodPut, api.PathPlayer, strings.NewReader("\ufeff{\"nickname\":\"Ada\"}\r\n")).OK(nil)

	run := short(p.Endless(1))
	for _, p.Secret = range []string{"", "abc", strings.Repeat("z", 32)} {
		p.Post(run).Refused(http.StatusUnauthorized, api.Unauthorized)
		p.Call(http.MethodDelete, api.PathPlayer, nil).Refused(http.StatusUnauthorized, api.Unauthorized)
	}
}

func TestAnOversizeBodyIsRefusedWithOrWithoutItsLength(t *testing.T) {
	p := verifying(t).player(t)
	body := fmt.Sprintf(`{"nickname":"Ada","recording":"%s"}`, base64.StdEncoding.EncodeToString(make([]byte, match.MaxRecordingBytes+10_000)))
	p.Post(strings.NewReader(body)).Refused(http.StatusRequestEntityTooLarge, api.TooLarge)
	p.Post(io.MultiReader(strings.NewReader(body))).Refused(http.StatusRequestEntityTooLarge, api.TooLarge)
	p.Post(api.Submission{Nickname: "Ada", Recording: make([]byte, match.MaxRecordingBytes+1)}).Refused(http.StatusRequestEntityTooLarge, api.TooLarge)
	p.Submit(short(p.Endless(1)))
}

func TestTheDailyChallengeHasItsOwnBoardAndHidesItsRecordings(t *testing.T) {
	p := verifying(t).player(t)
	first := short(match.Daily(p.ID(), today()))
	second := boardtest.Beating(match.Daily(p.ID(), today()), first.Score+5)
	p.Submit(first)
	want := []api.Standing{{Board: api.Daily, Period: api.Today, Rank: 1, Total: 1, Best: second.Score}}
	if got := p.Submit(second).Standings; !slices.Equal(got, want) {
		t.Errorf("the standings are %+v", got)
	}
	p.Sees("")
	p.Sees("board=daily", boardtest.First(second))
	if entry := p.Page("board=daily").Entries[0]; entry.Recording != "" {
		t.Errorf("the entry is %+v", entry)
	}
}

func TestADailyFromAWrongClockIsToldWhy(t *testing.T) {
	p := verifying(t).player(t)
	p.Post(short(match.Daily(p.ID(), today()+1))).Refused(unprocessable, api.DailyFuture)
	p.Post(short(match.Daily(p.ID(), 1<<63))).Refused(unprocessable, api.DailyFuture)
	p.Post(short(match.Daily(p.ID(), today()-2))).Refused(unprocessable, api.DailyClosed)

	var health api.Health
	p.Get(api.PathHealth).OK(&health)
	if uint64(store.DayOf(time.Unix(health.Now, 0))) != today() || health.RulesVersion != match.RulesVersion || !health.Verifies {
		t.Errorf("health is %+v", health)
	}
}

func TestCopiedInputsAreRefusedInTheDaily(t *testing.T) {
	h := verifying(t)
	author, copier := h.player(t), h.player(t)
	sameMoves := func(p boardtest.Player) api.Submission {
		return boardtest.Claim(match.StandIn(match.Daily(p.ID(), today()), botai.Collector, 3*world.Second))
	}
	author.Submit(sameMoves(author))
	copier.Post(sameMoves(copier)).Refused(unprocessable, api.DailyCopied)
	author.Sees("board=daily", boardtest.First(sameMoves(author)))
	author.Submit(sameMoves(author))
	copier.Submit(boardtest.Lasting(match.Daily(copier.ID(), today()), 4*world.Second))
}

func TestWithoutReplayingTheOriginalsEndpointWorks(t *testing.T) {
	h := trusting(t)
	anonymous, page := h.player(t), h.player(t)
	anonymous.Secret = ""
	for _, score := range []int{-5, 0, api.MaxUnverifiedScore + 1} {
		anonymous.Post(api.Submission{Nickname: "Ada", Score: score}).Refused(unprocessable, api.WrongScore)
	}
	for _, s := range []api.Submission{{Nickname: "Ada", Score: 120}, {Nickname: "Ada", Score: 90}, {Nickname: "Bo", Score: 100}} {
		if receipt := anonymous.Submit(s); receipt.Verified {
			t.Errorf("the receipt is %+v", receipt)
		}
	}
	anonymous.Sees("", "1 Ada 120", "2 Bo 100")

	run := withScore(short(match.Endless(page.ID(), 1, botai.Easy)), 5000)
	page.Submit(run)
	page.Sees("board=easy", "1 Ada 5000")
	if entry := page.Page("board=easy").Entries[0]; entry.Verified || entry.Recording != "" {
		t.Errorf("the entry is %+v", entry)
	}
}
