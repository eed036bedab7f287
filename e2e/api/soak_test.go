//go:build unix

package api_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

var fromBrowser = flag.String("submissions", "", `a folder of runs played in a browser: JSON files of {secret, nickname, score, recording}`)

const meteredWorker = "e2e/api/metered.js"

// earned plays a submission's inputs back without the verifier, and returns the length that they reach.
func earned(t *testing.T, body []byte) int {
	var s api.Submission
	must(t, json.Unmarshal(body, &s))
	recording, err := match.Parse(s.Recording)
	must(t, err)
	h := recording.Header
	if fair := match.Endless(h.Player, h.Number, h.Difficulty); h.Rules != fair.Rules || h.Seed != fair.Seed || !slices.Equal(h.Roster, fair.Roster) {
		t.Fatalf("accepted the header %+v", h)
	}
	playback := match.NewPlayback(recording)
	for !playback.Done() {
		_, err := playback.Step()
		must(t, err)
	}
	return playback.World().Snakes()[h.Seat()].Peak.Whole()
}

// peakMemory returns the bytes that Go has taken in the Worker, or that the native process has ever held on Linux.
func (h *host) peakMemory(last boardtest.Answer) int {
	status, _ := os.ReadFile("/proc/" + strconv.Itoa(h.process.Process.Pid) + "/status")
	if found := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); found != nil && !h.worker {
		kilobytes, _ := strconv.Atoi(string(found[1]))
		return kilobytes << 10
	}
	return number(last, "X-Go-Memory")
}

func number(a boardtest.Answer, header string) int {
	n, _ := strconv.Atoi(a.Header.Get(header))
	return n
}

func TestNoMutatedSubmissionIsStoredWithAnUnearnedScore(t *testing.T) {
	for seed := range size(1, 5) {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { sendMutations(t, rand.New(rand.NewPCG(uint64(seed), 2)), size(250, 2000)) })
	}
}

func sendMutations(t *testing.T, r *rand.Rand, count int) {
	h := newHost(t, moderated, unlimited)
	h.entry = meteredWorker
	h.start(t)
	forgers, runs := make([]boardtest.Player, size(3, 8)), map[int][2]api.Submission{}
	for i := range forgers {
		forgers[i] = h.player(t)
		runs[i] = [2]api.Submission{boardtest.Lasting(forgers[i].Endless(1), 4*world.Second), boardtest.Lasting(forgers[i].Endless(2), 17*world.Second)}
	}

	answers, bests, memory := map[api.Code]int{}, map[string]int{}, 0
	for range count {
		i, which := r.IntN(len(forgers)), r.IntN(2)
		body := mutate(r, runs[i][which], runs[i][1-which])
		answer := forgers[i].Post(bytes.NewReader(body))
		memory = max(memory, h.peakMemory(answer))
		switch id := forgers[i].ID().String(); {
		case answer.Status == http.StatusOK: // harmless, such as another skin or a shorter run
			var receipt api.Receipt
			if answer.OK(&receipt); receipt.Score != earned(t, body) {
				t.Fatalf("accepted %d for %s", receipt.Score, body)
			}
			answers["accepted"]++
			bests[id] = max(bests[id], receipt.Score)
		case answer.Status/100 != 4 || answer.Status == http.StatusTooManyRequests || answer.Code() == "":
			t.Fatalf("got %d %s for %.2000s\n%s", answer.Status, answer.Body, body, h.log())
		default:
			answers[answer.Code()]++
		}
	}
	t.Logf("answers: %v; peak memory %d MB", answers, memory>>20)
	if stored := h.bests(t); !maps.Equal(stored, bests) {
		t.Errorf("stored %v, but earned %v", stored, bests)
	}
	if answers[api.NotGenuine] == 0 || memory > 96<<20 || bytes.Contains(h.log(), []byte("panic")) {
		t.Error("the mutations should reach the replay, and cause no panic or heavy use of memory")
	}
}

func TestAFloodOfTheLargestBodiesIsTurnedAwayWithinMemory(t *testing.T) {
	h := newHost(t, unlimited)
	h.entry = meteredWorker
	h.start(t)
	body, _ := json.Marshal(api.Submission{Nickname: "Ada", Recording: make([]byte, match.MaxRecordingBytes)})
	var flood sync.WaitGroup
	for range size(12, 150) {
		p := h.player(t)
		flood.Go(func() {
			// A refusal in mid-upload may close the connection before the client has read it.
			if answer := p.Post(bytes.NewReader(body)); answer.Status != 0 && answer.Code() != api.Busy && answer.Code() != api.RecordingDamaged {
				t.Errorf("got %d %s", answer.Status, answer.Body)
			}
		})
	}
	flood.Wait()
	p := h.player(t)
	after := p.Post(short(p.Endless(1)))
	after.OK(nil)
	memory, limit := h.peakMemory(after)>>20, map[bool]int{true: 96, false: 512}[h.worker]
	if t.Logf("peak memory %d MB", memory); memory > limit {
		t.Errorf("the limit is %d MB", limit)
	}
}

func TestAClientThatGivesUpCanSendItsScoreAgain(t *testing.T) {
	p := sharedHost(t, moderated, unlimited).player(t)
	run := boardtest.Lasting(p.Endless(1), 2*60*world.Second)
	impatient := p
	for _, patience := range []time.Duration{time.Millisecond, 10 * time.Millisecond, 100 * time.Millisecond} {
		impatient.Client = &http.Client{Transport: client.Transport, Timeout: patience}
		impatient.Post(run)
	}
	p.Submit(run)
	p.Sees("", boardtest.First(run))
}

func TestNoGenuineRunIsRefused(t *testing.T) {
	h := sharedHost(t, moderated, unlimited)
	ticks := 0
	for i := range size(8, 200) {
		p := h.player(t)
		header := match.Endless(p.ID(), uint64(i)<<56|uint64(i), botai.Difficulty(i%3))
		if i%8 == 7 {
			header = match.Daily(p.ID(), today())
		}
		run, pilot := match.NewRun(header), match.NewPilot(header.Seat(), 1+botai.Kind(i)%(botai.Kinds-1), uint64(i))
		limit := world.Tick(1+i%30) * world.Second
		if i%40 == 7 {
			limit = match.DailyTicks // to the challenge's very end, if the bot lives
		}
		for ; !run.Over() && run.World().Tick() < limit; ticks++ {
			in := pilot.Steer(run.World())
			in.Heading += world.Angle(i % 2 * rand.New(rand.NewPCG(uint64(i), uint64(ticks))).IntN(2000)) // a shaky hand
			run.Step(in)
		}
		if receipt := p.Submit(boardtest.Claim(run)); receipt.Score != run.Score() || !receipt.Verified {
			t.Errorf("run %d scored %d, and got %+v", i, run.Score(), receipt)
		}
	}

	var files []string
	if *fromBrowser != "" {
		if files, _ = filepath.Glob(filepath.Join(*fromBrowser, "*.json")); len(files) == 0 {
			t.Errorf("%s has no JSON files", *fromBrowser)
		}
	}
	for _, file := range files {
		body, err := os.ReadFile(file)
		must(t, err)
		p := h.player(t)
		must(t, json.Unmarshal(body, &struct{ Secret *string }{&p.Secret}))
		p.Post(bytes.NewReader(body)).OK(nil)
	}
	t.Logf("%d minutes of play by bots, and %d runs from a browser", ticks/int(60*world.Second), len(files))
}

func TestReadsAreAnsweredWhileALongRunIsVerified(t *testing.T) {
	h := sharedHost(t, moderated, unlimited)
	p, reader := h.player(t), h.player(t)
	run := boardtest.Lasting(p.Endless(1), world.Tick(size(5, 60))*60*world.Second)
	quick := short(reader.Endless(1))
	reader.Submit(quick)

	began, verified := time.Now(), make(chan time.Duration, 1)
	go func() {
		p.Submit(run)
		verified <- time.Since(began)
	}()
	var waits []time.Duration
	for len(verified) == 0 {
		asked := time.Now()
		reader.Page("player=" + reader.ID().String()) // this one is never cached
		waits = append(waits, time.Since(asked))
		time.Sleep(5 * time.Millisecond)
	}
	slices.Sort(waits)
	t.Logf("%d bytes and a score of %d verified in %v; %d reads meanwhile, median %v, slowest %v",
		len(run.Recording), run.Score, <-verified, len(waits), waits[len(waits)/2], waits[len(waits)-1])
	if len(waits) < 5 { // a replay that never yields lets one through before it, and one after
		t.Error("the reads waited for the replay")
	}
	if got := p.Get(api.PathRecordings + p.Page("").Entries[0].Recording); !bytes.Equal(got.Body, run.Recording) {
		t.Errorf("the recording came back as %d bytes, with status %d", len(got.Body), got.Status)
	}
}
