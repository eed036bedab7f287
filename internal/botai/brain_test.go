package botai

import (
	"slices"
	"testing"

	"slitherbloom/internal/world"
)

func everyKind() (kinds []Kind) {
	for kind := Novice; kind < Kinds; kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}

func TestEveryBotCanDecideOnTickZero(t *testing.T) {
	roster := slices.Concat(everyKind(), everyKind())
	s := fullScene(1, roster)
	for seat := range roster {
		s.decision(world.Seat(seat))
	}
	if s.Tick() != 0 || s.thinker.Decisions != len(roster) {
		t.Errorf("%d decisions by tick %d, want %d on tick 0", s.thinker.Decisions, s.Tick(), len(roster))
	}
}

func TestTheFirstDecisionComesAtARandomMomentWithinThreeTenthsOfASecond(t *testing.T) {
	moments := map[world.Tick]bool{}
	for seed := range uint64(200) {
		s := newScene(seed)
		s.place(everyKind()[seed%10], 10, at(0, 0), east)
		for s.step(); s.thinker.Decisions == 0; {
			s.step()
		}
		moments[s.Tick()-1] = true
	}
	for tick := range world.Tick(18) {
		if !moments[tick] {
			t.Errorf("no bot first decided on tick %d", tick)
		}
	}
	if len(moments) != 18 {
		t.Errorf("first decisions on ticks %v, want 0 to 17", moments)
	}
}

func TestBotsDecideEveryTwelveToThirtyHundredthsOfASecond(t *testing.T) {
	for _, kind := range everyKind() {
		s := fullScene(2, append([]Kind{kind}, Normal.Roster(10)...))
		for range 10 * world.Second {
			before := s.brains[0]
			s.step()
			after, decided := s.brains[0], s.Tick()-1
			if wait := float64(after.next-decided) / 60; after.life == before.life && after.next != before.next && (wait < 0.12 || wait > 0.30) {
				t.Fatalf("kind %d waits %.3f s", kind, wait)
			}
		}
	}
}
