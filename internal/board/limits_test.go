//go:build !js

package board_test

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

func (s *scene) waitAsTold(refusal boardtest.Answer) {
	refusal.Refused(http.StatusTooManyRequests, api.RateLimited)
	seconds, _ := strconv.Atoi(refusal.Header.Get("Retry-After"))
	s.wait(time.Duration(seconds) * time.Second)
}

func TestReadsAreLimitedButACachedTopPageIsFree(t *testing.T) {
	s := newScene(t, 0.1)
	p := s.player()
	own := api.PathScores + "?player=" + p.ID().String()
	for range 120 {
		p.Get(own).OK(nil)
	}
	p.Get(api.PathScores).OK(nil)
	s.player().Get(own).OK(nil)
	s.waitAsTold(p.Get(own))
	p.Get(own).OK(nil)
}

func TestTicksAreLimitedBeforeAnyIsReplayedAndARepeatCostsNone(t *testing.T) {
	s := newScene(t, 0.1) // an allowance of one hour
	p := s.player()
	run, first := boardtest.Lasting(p.Endless(1), 2*60*world.Second), short(p.Endless(2))
	p.Submit(first)

	// Replays that fail are charged in full too, which spares this test the time that an hour would take.
	replays := 0
	s.yield = func() { replays++; panic("stopped") }
	answer := p.Post(run)
	for answer.Status == http.StatusInternalServerError {
		answer = p.Post(run)
	}
	p.Submit(first)
	if want := int(match.MaxRankedTicks/(2*60*world.Second)) - 1; replays != want {
		t.Errorf("%d replays began, want %d", replays, want)
	}
	s.yield = func() {}
	s.waitAsTold(answer)
	p.Submit(run)
}

func TestTheQueueIsBoundedAndOneAddressCannotFillIt(t *testing.T) {
	s := newScene(t, 1)
	gate, answers := make(chan struct{}), make(chan boardtest.Answer)
	s.yield = func() { <-gate }
	send := func(count int, address string) {
		for range count {
			p := s.player()
			p.Address = address
			go func() { answers <- p.Post(boardtest.Lasting(p.Endless(1), 1)) }()
		}
	}
	send(48+1, "192.0.2.1")
	(<-answers).Refused(http.StatusServiceUnavailable, api.Busy)
	send(16+1, "192.0.2.2")
	(<-answers).Refused(http.StatusServiceUnavailable, api.Busy)

	p := s.player()
	p.Sees("")
	p.Post(api.Submission{Nickname: "Ada", Recording: []byte("junk")}).Refused(http.StatusUnprocessableEntity, api.RecordingDamaged)
	close(gate)
	for range 48 + 16 {
		(<-answers).OK(nil)
	}
	p.Submit(short(p.Endless(1)))
}

func TestTheQueueHoldsNoMorePlayThanItsHostCanReplay(t *testing.T) {
	s := newScene(t, 1)
	first, second := s.player(), s.player()
	long, tooLong := boardtest.Lasting(first.Endless(1), backlog/2), boardtest.Lasting(second.Endless(1), backlog/2+1)
	s.yield = func() {
		s.yield = func() { panic("a second replay began") }
		second.Post(tooLong).Refused(http.StatusServiceUnavailable, api.Busy)
		s.yield = func() {}
	}
	first.Submit(long)
	second.Submit(tooLong)
}

func TestARecordingThatHasBeenSentHoldsNoMemory(t *testing.T) {
	p := newScene(t, 10).player()
	run := boardtest.Lasting(p.Endless(1), 15*world.Second)
	p.Submit(run)
	recording := api.PathRecordings + p.Page("").Entries[0].Recording
	for range bodyBytes / len(run.Recording) {
		p.Get(recording).OK(nil)
	}
}

func TestWrongAdminTokensUseUpAnAddresssAllowance(t *testing.T) {
	p := newScene(t, 0.01, func(s *board.Settings) { s.AdminToken = "the-operators-own-token" }).player()
	for range 4 {
		p.Get(api.PathAdminBans).Refused(http.StatusUnauthorized, api.Unauthorized)
	}
	p.Get(api.PathAdminBans).Refused(http.StatusTooManyRequests, api.RateLimited)
}

func TestAFloodOfRefusalsDoesNotFillTheLog(t *testing.T) {
	s := newScene(t, 0.01) // four changes
	p := s.player()
	for range 10 {
		p.Post(nil)
		p.Call(http.MethodHead, api.PathScores+"?limit=x", nil)
		p.Call(http.MethodPut, api.PathAdminBans+p.ID().String(), nil)
		p.Call(http.MethodPut, "api/nothing", nil)
	}
	if lines := strings.Count(s.log.String(), "\n"); lines != 4 {
		t.Errorf("the log has %d lines", lines)
	}
}

func TestAStalledUploadHoldsOnlyItsAddresssShareOfMemory(t *testing.T) {
	s := newScene(t, 1)
	p, stalled := s.player(), make(chan boardtest.Answer)
	upload, feed := io.Pipe()
	go func() { stalled <- p.Post(upload) }()
	for _, size := range []int{bodyBytes*3/4 - 10, 1} { // the second write shows that the first has been counted
		_, _ = feed.Write(make([]byte, size))
	}

	other := s.player()
	p.Post(short(p.Endless(1))).Refused(http.StatusServiceUnavailable, api.Busy)
	other.Submit(short(other.Endless(1)))
	recording := api.PathRecordings + other.Page("").Entries[0].Recording
	p.Get(recording).Refused(http.StatusServiceUnavailable, api.Busy)
	other.Get(recording).OK(nil)
	feed.Close()
	(<-stalled).Refused(http.StatusBadRequest, api.BadRequest)
	p.Submit(short(p.Endless(1)))
}
