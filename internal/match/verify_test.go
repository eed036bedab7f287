package match

import (
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

func TestAGenuineRunVerifiesOnEveryBoard(t *testing.T) {
	for _, h := range []Header{Endless(player, 1, botai.Easy), ranked(1), Endless(player, 1, botai.Hard), Daily(player, 20_000)} {
		run := StandIn(h, botai.Evader, 40*world.Second)
		r := mustParse(t, run.Recording())
		if err := Verify(r); err != nil || r.Score != run.Score() || r.Score <= 10 {
			t.Errorf("%v: score %d, want %d; error %v", h.Difficulty, r.Score, run.Score(), err)
		}
	}
}

func TestVerifyingInStepsGivesTheSameAnswer(t *testing.T) {
	r := mustParse(t, survivor(t, 1000, ranked).Recording())
	whole, _ := NewVerifier(r)
	stepped, _ := NewVerifier(r)
	_, _ = whole.Advance(world.MaxTick)
	for step := 1; step <= 143; step++ {
		if done, err := stepped.Advance(7); err != nil || done != (step == 143) {
			t.Fatalf("at step %d done is %v; error %v", step, done, err)
		}
	}
	if stepped.Steering() != whole.Steering() || whole.Steering() == 0 {
		t.Errorf("the fingerprints are %x and %x", stepped.Steering(), whole.Steering())
	}
}

func TestVerificationRefusesAnEditedRecording(t *testing.T) {
	genuine := survivor(t, ChunkTicks+100, ranked).Recording()
	for name, c := range map[string]struct {
		edit func(*Recording)
		want error
	}{
		"the score":          {func(r *Recording) { r.chunks[1].score++ }, ErrNotGenuine},
		"an earlier score":   {func(r *Recording) { r.chunks[0].score++ }, ErrNotGenuine},
		"a hash":             {func(r *Recording) { r.chunks[1].hash++ }, ErrNotGenuine},
		"the length":         {func(r *Recording) { r.chunks[1].ticks++ }, ErrNotGenuine},
		"a repeated chunk":   {func(r *Recording) { r.chunks[1] = r.chunks[0] }, ErrNotGenuine},
		"the player":         {func(r *Recording) { r.Header.Player = PlayerOf("a thief") }, ErrNotGenuine},
		"player and seed":    {func(r *Recording) { r.Header = Endless(PlayerOf("a thief"), r.Header.Number, botai.Normal) }, ErrNotGenuine},
		"the mode":           {func(r *Recording) { r.Header.Mode = ModeDaily }, ErrNotGenuine},
		"the rules version":  {func(r *Recording) { r.Header.RulesVersion-- }, ErrOutdated},
		"no ticks":           {func(r *Recording) { r.chunks = nil }, ErrNotRanked},
		"unreadable inputs":  {func(r *Recording) { r.chunks[1].packed = []byte("junk") }, ErrDamaged},
		"bytes after inputs": {func(r *Recording) { r.chunks[1].packed = append(r.chunks[1].packed, 0) }, ErrDamaged},
	} {
		r := mustParse(t, genuine)
		c.edit(r)
		wantError(t, name, Verify(mustParse(t, encode(r))), c.want)
	}
}

// These play back perfectly: the cheat ran a changed game.
func TestVerificationRefusesARunOfAnAlteredGame(t *testing.T) {
	for name, c := range map[string]struct {
		alter func(*Header)
		want  error
	}{
		"richer food":           {func(h *Header) { h.Rules.PollenValue++ }, ErrNotRanked},
		"a longer start":        {func(h *Header) { h.Rules.StartLength++ }, ErrNotRanked},
		"other bots":            {func(h *Header) { h.Roster[0] = h.Roster[0]%(botai.Kinds-1) + 1 }, ErrNotRanked},
		"practice":              {func(h *Header) { h.Mode = ModePractice }, ErrNotRanked},
		"the original's bots":   {func(h *Header) { *h = Endless(player, 1, botai.Classic) }, ErrNotRanked},
		"an easy daily":         {func(h *Header) { *h = Daily(player, 1); h.Difficulty = botai.Easy }, ErrNotRanked},
		"another player's seed": {func(h *Header) { h.Seed = Endless(PlayerOf("another"), 1, botai.Normal).Seed }, ErrNotGenuine},
	} {
		h := ranked(1)
		c.alter(&h)
		recording := StandIn(h, botai.Evader, world.Second).Recording()
		playAll(t, recording)
		wantError(t, name, Verify(mustParse(t, recording)), c.want)
	}
}

func TestVerificationRefusesABotThatWasSteeredForIt(t *testing.T) {
	run := survivor(t, 100, ranked)
	run.arena.inputs[3].Boost = !run.arena.inputs[3].Boost
	run.arena.brains[3] = botai.Brain{}
	run.Step(world.Input{})
	playAll(t, run.Recording())
	v, _ := NewVerifier(mustParse(t, run.Recording()))
	for range 2 {
		_, err := v.Advance(world.MaxTick)
		wantError(t, "a steered bot", err, ErrNotGenuine)
	}
}

// Its hashes and score are those of the genuine run, so only the inputs give it away, and it could never be watched.
func TestVerificationRefusesBotInputsThatWereNotTheOnesPlayed(t *testing.T) {
	run := survivor(t, 100, ranked)
	noted := &run.recorder.tracks[3].last
	noted.Heading += world.QuarterTurn
	run.Step(world.Input{})
	wantError(t, "false inputs", Verify(mustParse(t, run.Recording())), ErrNotGenuine)
}

func TestOnlyTheFirstHourIsRanked(t *testing.T) {
	const chunks = int(MaxRankedTicks / ChunkTicks)
	long := mustParse(t, hollow(ranked(1), chunks+1))
	_, err := NewVerifier(long)
	wantError(t, "over an hour", err, ErrNotRanked)
	data, score := long.Ranked()
	if _, err := NewVerifier(mustParse(t, data)); err != nil || score != chunks {
		t.Errorf("the first hour scores %d; error %v", score, err)
	}
}

func TestVerificationRefusesTicksAfterDeath(t *testing.T) {
	run := NewRun(ranked(1))
	for !dead(run.Snake()) {
		run.record(world.Input{})
	}
	run.Step(world.Input{})
	playAll(t, run.Recording())
	wantError(t, "a tick after death", Verify(mustParse(t, run.Recording())), ErrNotGenuine)
}

func TestACopyCutShortAfterItsScoreHasTheSameFingerprint(t *testing.T) {
	steering := func(run *Run) uint64 {
		v, _ := NewVerifier(mustParse(t, run.Recording()))
		if _, err := v.Advance(world.MaxTick); err != nil {
			t.Fatal(err)
		}
		return v.Steering()
	}
	run := survivor(t, 2*ChunkTicks, ranked)
	short := steering(run)
	// Boost leaves the length below its peak.
	for peak := run.Snake().Peak; run.Snake().Peak == peak && run.World().Tick() < 2*ChunkTicks+3; {
		if steering(run) != short {
			t.Error("steering after the score changed the fingerprint")
		}
		run.Step(world.Input{Heading: run.Snake().Heading + world.QuarterTurn, Boost: true})
	}
	if steering(StandIn(run.header, botai.Aggressor, 2*ChunkTicks)) == short {
		t.Error("another way of playing has the same fingerprint")
	}
}

// BenchmarkVerify reports what verifying a run costs, over what its ticks cost in a bare arena.
func BenchmarkVerify(b *testing.B) {
	run := survivor(b, 10*60*world.Second, ranked)
	data := run.Recording()
	inputs, s := make([]world.Input, run.World().Tick()), newScript(mustParse(b, data))
	for i := range inputs {
		_ = s.next()
		inputs[i] = s.inputs[run.header.Seat()]
	}
	var verifying, bare time.Duration
	for b.Loop() {
		start := time.Now()
		v, err := NewVerifier(mustParse(b, data))
		verifying += time.Since(start)
		if err != nil {
			b.Fatal(err)
		}
		arena := NewArena(run.header.Rules, run.header.Seed, run.header.Roster)
		// By turns, since a shared machine's speed changes from one second to the next.
		for stretch := range slices.Chunk(inputs, int(10*world.Second)) {
			start := time.Now()
			if _, err := v.Advance(world.Tick(len(stretch))); err != nil {
				b.Fatal(err)
			}
			middle := time.Now()
			for _, in := range stretch {
				arena.Steer(run.header.Seat(), in)
				arena.Step()
			}
			verifying, bare = verifying+middle.Sub(start), bare+time.Since(middle)
		}
	}
	b.ReportMetric(float64(verifying)/float64(b.N), "ns/op")
	b.ReportMetric(float64(verifying)/float64(bare), "x-bare-ticks")
}
