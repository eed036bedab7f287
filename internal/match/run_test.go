package match

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/seeded"
	"slitherbloom/internal/world"
)

func TestARunEndsWithThePersonsDeathWhileTheArenaPlaysOn(t *testing.T) {
	run := NewRun(small(1))
	for straight := (world.Input{Heading: run.Snake().Heading}); !run.Over(); {
		run.Step(straight)
	}
	end, recording := run.World().Tick(), run.Recording()
	if r := mustParse(t, recording); r.Ticks != end || r.Score != run.Snake().Peak.Whole() || r.Score != run.Score() {
		t.Errorf("%d ticks and a score of %d are recorded", r.Ticks, r.Score)
	}
	for range ChunkTicks {
		run.Step(world.Input{})
	}
	if run.Snake().Alive || run.World().Tick() != end+ChunkTicks || !bytes.Equal(run.Recording(), recording) {
		t.Error("the run went on after its end")
	}
}

func TestTheScoreIsTheGreatestLengthReached(t *testing.T) {
	h := small(1)
	h.Rules.Food = 0
	run := NewRun(h)
	for range world.Second {
		run.Step(world.Input{Heading: run.Snake().Heading, Boost: true})
	}
	if run.Score() != 40 || run.Snake().Length.Whole() >= 40 {
		t.Errorf("the score is %d at length %d", run.Score(), run.Snake().Length.Whole())
	}
}

func TestARunThatIsEndedEarlyVerifies(t *testing.T) {
	for _, ticks := range []world.Tick{100, ChunkTicks} {
		run := survivor(t, ticks, ranked)
		run.End()
		run.End()
		run.Step(world.Input{})
		r := mustParse(t, run.Recording())
		if err := Verify(r); err != nil || r.Ticks != ticks || !run.Over() {
			t.Errorf("%d of %d ticks; error %v", r.Ticks, ticks, err)
		}
	}
}

func TestTheDailyChallengeIsOneArenaForEveryoneAndEndsOnTime(t *testing.T) {
	mine, theirs, tomorrow := Daily(player, 7), Daily(PlayerOf("another"), 7), Daily(player, 8)
	if mine.Seed != theirs.Seed || mine.Seed == tomorrow.Seed {
		t.Errorf("the seeds are %x, %x and tomorrow %x", mine.Seed, theirs.Seed, tomorrow.Seed)
	}
	alone := Practice(player, 7, botai.Normal, 0, 10*world.LengthUnit)
	alone.Mode = ModeDaily
	run := StandIn(alone, botai.Evader, 2*DailyTicks)
	if !run.Over() || !run.Snake().Alive || mustParse(t, run.Recording()).Ticks != DailyTicks {
		t.Errorf("it ended at tick %d", run.World().Tick())
	}
}

func TestARankedArenaHas22BotsAndThePerson(t *testing.T) {
	if h := ranked(1); len(h.Roster) != 23 || h.Rules.Seats != 23 || slices.Index(h.Roster, Person) != 22 {
		t.Errorf("%d seats hold %v", h.Rules.Seats, h.Roster)
	}
}

func TestPracticeKeepsItsSettingsWithinWhatARecordingHolds(t *testing.T) {
	for bots, want := range map[int]int{-1: 0, 40: 40, 9000: MaxBots} {
		run := NewRun(Practice(player, 1, botai.Easy, bots, world.Length(bots)))
		if h := mustParse(t, run.Recording()).Header; len(h.Roster) != want+1 {
			t.Errorf("asking for %d bots gave %d seats", bots, len(h.Roster))
		}
	}
}

func TestPlaybackAndKeyframesAgreeWithTheRun(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		run := NewRun(small(rapid.Uint64().Draw(t, "number")))
		pilot := NewPilot(run.header.Seat(), botai.Evader, 1)
		hashes, events := []uint64{run.World().Hash()}, [][]world.Event{}
		for !run.Over() && run.World().Tick() < 3*ChunkTicks+100 {
			events = append(events, slices.Clone(run.Step(pilot.Steer(run.World()))))
			hashes = append(hashes, run.World().Hash())
		}
		p := NewPlayback(mustParse(t, run.Recording()))
		follow := func(to world.Tick) {
			for tick := p.World().Tick(); tick < to && !p.Done(); tick++ {
				if got, err := p.Step(); err != nil || !slices.Equal(got, events[tick]) || p.World().Hash() != hashes[tick+1] {
					t.Fatalf("tick %d differs; error %v", tick, err)
				}
			}
		}
		keyframes := append([]Keyframe{p.Keyframe()}, run.Recent()...)
		for step := world.Tick(rapid.SampledFrom([]int{450, 317}).Draw(t, "step")); !p.Done(); {
			follow(p.World().Tick() + step)
			keyframes = append(keyframes, p.Keyframe())
		}
		if p.World().Tick() != run.World().Tick() {
			t.Fatalf("the playback ends at tick %d", p.World().Tick())
		}
		for _, k := range rapid.Permutation(keyframes).Draw(t, "jumps") {
			if err := p.Jump(k); err != nil || p.World().Hash() != hashes[k.Tick] {
				t.Fatalf("the jump to tick %d differs; error %v", k.Tick, err)
			}
			follow(k.Tick + 100)
		}
	})
}

func TestRecentHoldsTheLastTwoStartsOfAChunk(t *testing.T) {
	recent := survivor(t, 3*ChunkTicks+1, small).Recent()
	if len(recent) != 2 || recent[0].Tick != 2*ChunkTicks || recent[1].Tick != 3*ChunkTicks {
		t.Fatalf("there are %d keyframes", len(recent))
	}
	if err := NewPlayback(mustParse(t, NewRun(ranked(1)).Recording())).Jump(recent[0]); err == nil {
		t.Error("another recording took the keyframe")
	}
}

func TestAnHourOfTheWildestSteeringStaysUnderOneAndAHalfMegabytes(t *testing.T) {
	run, dice := NewRun(Endless(player, 1, botai.Hard)), world.Rand(1)
	for range MaxRankedTicks + ChunkTicks { // record, unlike Step, goes on past the person's death
		run.record(world.Input{Heading: world.Angle(dice.Uint64()), Boost: dice.Percent(50)})
	}
	hour, _ := mustParse(t, run.Recording()).Ranked()
	t.Logf("%d bytes", len(hour))
	if ticks := mustParse(t, hour).Ticks; len(hour) > 1_500_000 || ticks != MaxRankedTicks {
		t.Errorf("%d ticks take %d bytes", ticks, len(hour))
	}
}

func TestSeatsJoinLeaveAndChangeDriver(t *testing.T) {
	rules := world.DefaultRules()
	rules.Seats = 2
	a := NewArena(rules, 1, []botai.Kind{botai.Expert})
	seat := a.Join(Person)
	if seat != 1 || a.Join(botai.Novice) != world.NoSeat {
		t.Fatalf("the person got seat %d, or a third joined", seat)
	}
	a.Leave(0)
	snake := &a.World().Snakes()[seat]
	second := func() (decisions int) {
		before := a.Decisions()
		for range world.Second {
			a.Step()
		}
		return a.Decisions() - before
	}
	a.Steer(seat, world.Input{Heading: world.QuarterTurn + 20})
	if second() != 0 || snake.Aim != world.QuarterTurn || a.World().Snakes()[0].Alive {
		t.Errorf("the person aims at %d, or the bot that left plays on", snake.Aim)
	}
	if a.HandOver(seat, botai.Evader); second() == 0 || a.Driver(seat) != botai.Evader {
		t.Error("the bot that took over does not think")
	}
	if a.HandOver(seat, Person); second() != 0 || snake.Life != 2 || !snake.Alive {
		t.Error("the person did not get the same snake back")
	}
	if a.Join(botai.Novice) != 0 || second() == 0 {
		t.Error("the vacant seat was not filled")
	}
}

func TestAWarmRunAllocatesOnlyAtTheEndOfAChunk(t *testing.T) {
	run := survivor(t, 8*ChunkTicks, ranked)
	pilot := NewPilot(run.header.Seat(), botai.Evader, 1)
	// The mean is rounded down, which forgives a buffer that grows once more.
	allocations := testing.AllocsPerRun(100, func() {
		for range 8 {
			run.Step(pilot.Steer(run.World()))
		}
	})
	if allocations != 0 {
		t.Errorf("%g allocations in 8 ticks", allocations)
	}
}
