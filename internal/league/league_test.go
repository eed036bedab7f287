package league

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/world"
)

var normal = botai.Normal.Roster(match.RankedBots)

func TestAMeanHasStudentsInterval(t *testing.T) {
	// The standard error is √0.5, and 95% of Student's t with 4 degrees of freedom is within 2.776.
	e := mean([]float64{1, 2, 3, 4, 5}, func(v *float64) float64 { return *v })
	if e.Value != 3 || math.Abs(e.Margin-2.776*math.Sqrt(0.5)) > 0.001 {
		t.Errorf("%+v", e)
	}
}

func TestARatioIsOfSumsAndIsCertainWhenEveryGameAgrees(t *testing.T) {
	parts := func(g *[2]float64) (float64, float64) { return g[0], g[1] }
	if e := ratio([][2]float64{{1, 2}, {50, 100}}, parts); e != (Estimate{0.5, 0}) {
		t.Errorf("%+v", e)
	}
	if e := ratio([][2]float64{{1, 1}, {0, 9}}, parts); e.Value != 0.1 || e.Margin < 0.1 {
		t.Errorf("%+v", e)
	}
}

func TestARankNeedsIntervalsThatDoNotOverlap(t *testing.T) {
	for margin, want := range map[float64]bool{40: true, 60: false} {
		rows := []Row{{Kind: botai.Expert, PeakLength: Estimate{600, 50}}, {Kind: botai.Evader, PeakLength: Estimate{500, margin}}, {Kind: botai.Novice}}
		if got := ranks(rows)[0]; got.Met != want {
			t.Errorf("%+v", got)
		}
	}
}

func TestEveryDeathAndKillIsCountedOnceAndEachSeedIsItsOwnGame(t *testing.T) {
	done := 0
	games := Series{FirstSeed: 7, Seeds: 3, Progress: func(n, _ int) { done = n }}.Play(normal, 2*minute)
	if alone := (Series{FirstSeed: 9, Seeds: 1}).Play(normal, 2*minute); !reflect.DeepEqual(alone[0], games[2]) || done != 3 {
		t.Errorf("seed 9 differs in a series, or %d games were reported", done)
	}
	var notAtWall, kills, named int
	for _, tally := range games[0] {
		notAtWall, kills = notAtWall+tally.Deaths-tally.WallDeaths, kills+tally.Kills
		for feat := range referee.Collision + 1 {
			named += tally.Feats[feat]
		}
	}
	if kills == 0 || kills != notAtWall || kills != named {
		t.Errorf("%d deaths, %d kills and %d named", notAtWall, kills, named)
	}
}

// These seeds are too few for the targets' intervals, but enough to notice a brain that has broken.
func TestTheRanksHoldAndEveryTacticIsSeenInNormalGames(t *testing.T) {
	games := Series{FirstSeed: 1, Seeds: 16}.Play(normal, 5*minute)
	for _, target := range tactics(games) {
		if strings.HasPrefix(target.Figure, "0.00") {
			t.Errorf("%+v", target)
		}
	}
	rows := Table(games)
	for i := range rows {
		r := &rows[i]
		r.Deaths.Margin, r.Kills.Margin, r.PeakLength.Margin, r.Blossoms.Margin = 0, 0, 0, 0
	}
	for _, target := range ranks(rows) {
		if !target.Met {
			t.Errorf("%+v", target)
		}
	}
}

func TestOverHalfAnHourTheLeadChangesHandsAndGiantsDie(t *testing.T) {
	giants := 0
	for _, h := range (Series{FirstSeed: 1, Seeds: 2}).Histories(normal, 30*minute) {
		if giants += h.Giants; h.Leaders < 3 || h.Immortals > 0 {
			t.Errorf("%+v", h)
		}
	}
	if giants == 0 {
		t.Error("no snake grew to a giant")
	}
}

func TestOverHalfAnHourBotsNeitherCampInTheCentreNorPileOntoThePerson(t *testing.T) {
	const person, company = match.RankedBots, 400 * world.Unit
	arena := newArena(append(botai.Normal.Roster(person), match.Person), 1)
	w, pilot := arena.World(), match.NewPilot(person, botai.Collector, 1)
	var heads, central float64
	var seen, neighbours [botai.Kinds]float64
	for range 30 * minute {
		w.Respawn(person)
		arena.Steer(person, pilot.Steer(w))
		if arena.Step(); w.Tick()%world.Second != 0 {
			continue
		}
		for i := range w.Snakes() {
			s, kind := &w.Snakes()[i], arena.Driver(world.Seat(i))
			if heads, seen[kind] = heads+1, seen[kind]+1; s.Head().Len() < w.Rules().Radius/4 {
				central++
			}
			for j := range w.Snakes() {
				if other := &w.Snakes()[j]; j != i && other.Alive && other.Head().Sub(s.Head()).Len() < company {
					neighbours[kind]++
				}
			}
		}
	}
	if share := central / heads; share > 0.2 {
		t.Errorf("bots spend %.0f%% of their time in the middle sixteenth of the arena", 100*share)
	}
	if own, bots := neighbours[match.Person]/seen[match.Person], neighbours[botai.Collector]/seen[botai.Collector]; own > 1.25*bots || own > 2 {
		t.Errorf("the person has %.2f snakes near, and a bot that plays the same way %.2f", own, bots)
	}
}

func TestNoSpawnInACrowdIsDeadWithinThreeSecondsOfSensibleSteering(t *testing.T) {
	rules := world.DefaultRules().Resized(2000 * world.Unit)
	rules.Seats, rules.Food = 23, 2000
	roster := append(botai.Hard.Roster(match.RankedBots), match.Person)
	arena := match.NewArena(rules, 1, roster)
	w, pilot := arena.World(), match.NewPilot(match.RankedBots, botai.Collector, 1)
	for range 100 {
		arena.Leave(match.RankedBots)
		person := &w.Snakes()[arena.Join(match.Person)]
		for range 3 * world.Second {
			arena.Steer(match.RankedBots, pilot.Steer(w))
			for _, e := range arena.Step() {
				if e.Kind == world.Died && e.Seat == match.RankedBots {
					t.Errorf("dead after %d ticks, at tick %d", w.Tick()-person.Born, w.Tick())
				}
			}
		}
	}
}

func TestNormalIsKindAtFirstAndHardIsHarderThanEasy(t *testing.T) {
	for _, target := range (Series{FirstSeed: 1, Seeds: 20}).difficulties() {
		if !target.Met {
			t.Errorf("%+v", target)
		}
	}
}
