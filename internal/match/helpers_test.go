package match

import (
	"errors"
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

// TestMain asks for few cases, as each is a game.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "20")
	os.Exit(m.Run())
}

var player = PlayerOf("a secret")

// survivor returns a run that is still alive after ticks, from the first header that gives one.
func survivor(t testing.TB, ticks world.Tick, header func(number uint64) Header) *Run {
	t.Helper()
	for number := range uint64(200) {
		if run := StandIn(header(number), botai.Evader, ticks); !run.Over() {
			return run
		}
	}
	t.Fatalf("no run lasted %d ticks", ticks)
	return nil
}

func ranked(number uint64) Header { return Endless(player, number, botai.Normal) }

// small is an arena that is quick to play and to store.
func small(number uint64) Header {
	h := Practice(player, number, botai.Normal, 4, 40*world.LengthUnit)
	h.Rules = h.Rules.Resized(1500 * world.Unit)
	h.Rules.Food = 100
	return h
}

func mustParse(t rapid.TB, data []byte) *Recording {
	t.Helper()
	r, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustResume(t rapid.TB, save Save) *Run {
	t.Helper()
	run, err := Resume(save)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// encode writes a recording that may have been edited, with sound checksums.
func encode(r *Recording) []byte {
	data, _ := r.Ranked()
	return data
}

// hollow returns a well-formed recording of whole chunks with no inputs. Each scores one more than the last.
func hollow(h Header, chunks int) []byte {
	data := h.preamble()
	for i := range chunks {
		data = appendFrame(data, (&chunk{ticks: ChunkTicks, score: i + 1}).transcribe)
	}
	return appendEnd(data)
}

func playTo(p *Playback, tick world.Tick) (err error) {
	for err == nil && !p.Done() && p.World().Tick() < tick {
		_, err = p.Step()
	}
	return err
}

// playAll returns the hash that a recording ends on.
func playAll(t rapid.TB, data []byte) uint64 {
	t.Helper()
	p := NewPlayback(mustParse(t, data))
	if err := playTo(p, world.MaxTick); err != nil {
		t.Fatal(err)
	}
	return p.World().Hash()
}

func wantError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: the error is %v, want %v", what, got, want)
	}
}
