package botai

import (
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
	"slitherbloom/internal/world"
)

// The measures of an arc are checked against a real snake that drives it.
func TestAnArcIsFreeAsFarAsASnakeCanReallyDriveIt(t *testing.T) {
	const slop = 6 * unit // a snake turns and moves in whole ticks
	blocked := 0
	seeded.Check(t, func(t *rapid.T) {
		s := newScene(1)
		heading := world.Angle(rapid.Uint16().Draw(t, "heading"))
		snake := s.snake(s.place(Nobody, rapid.IntRange(30, 3000).Draw(t, "length"), at(0, 0), heading))
		turn, boost := rapid.Int32Range(-sharpestTurn, sharpestTurn).Draw(t, "turn"), rapid.Bool().Draw(t, "boost")
		m := mind{self: snake, p: &ourPersonalities[Novice], heading: heading, radius: world.CruiseStep * radian / world.Dist(snake.Turn)}
		m.setSpeed(boost)
		c, dice := &m.course, world.Rand(rapid.Uint64().Draw(t, "dice"))
		for range 6 {
			if p := dice.Within(300 * unit); p.Len() > 60*unit {
				c.add(p, 40*unit)
			}
		}

		side := sign(turn)
		round := c.circle(side)
		free := c.arcLength(round.free)
		if abs(turn) <= round.free {
			end := c.turned(round, turn)
			free = end.gone + c.freeRun(end)
		}
		nearest := func() (least world.Dist) {
			least = world.MaxRadius
			for _, h := range c.hazards {
				least = min(least, snake.Head().Sub(world.Point{X: world.Dist(h.x), Y: world.Dist(h.y)}).Len())
			}
			return least
		}
		for range free / c.step {
			if snake.Move(world.Input{Heading: heading + world.Angle(turn), Boost: boost}, s.Rules()); nearest() < 40*unit-2*slop {
				t.Fatalf("it is %d from a hazard's centre, on an arc that is said to be free", nearest())
			}
		}
		if free < c.horizon {
			if blocked++; nearest() > 40*unit+4*slop {
				t.Fatalf("it is still %d from any hazard's centre where the arc is said to end", nearest())
			}
		}
	})
	if blocked < 10 {
		t.Errorf("only %d arcs met a hazard", blocked)
	}
}

func TestABotKeepsOutOfADeadEndHoweverRich(t *testing.T) {
	for kind := Evader; kind <= Aggressor; kind++ {
		s := newScene(1)
		bot := s.place(kind, 40, at(-350, 0), east)
		s.lay(Nobody, 1500, west, at(-150, 900), at(0, 55), at(600, 55), at(600, -55), at(0, -55), at(0, -900))
		for x := -200; x < 500; x += 20 {
			s.Sow(at(x, 0), world.Blossom)
		}
		// Only the bot moves, so that the dead end stays as it is.
		for range 6 * world.Second {
			s.brains[bot].lapseUntil, s.brains[bot].surveyAt = 0, 0
			s.inputs[bot] = s.decision(bot)
			s.snake(bot).Move(s.inputs[bot], s.Rules())
			if head := s.snake(bot).Head(); head.X > 150*unit && head.X < 600*unit && abs(head.Y) < 55*unit {
				t.Fatalf("the %v went in", kind)
			}
		}
	}
}

func TestABotSteersClearOfWhereAHeadIsGoing(t *testing.T) {
	wantMostly(t, takes, func(s *scene) bool {
		bot := s.place(Expert, 40, at(0, 0), east)
		for x := 40; x < 600; x += 10 {
			s.Sow(at(x, 0), world.Pollen)
		}
		crosser := s.place(Nobody, 100, at(200, -310), south)
		s.inputs[crosser].Boost = true
		s.run(3 * world.Second)
		return s.snake(bot).Alive
	})
}

func TestNoBotFollowsFoodIntoTheWall(t *testing.T) {
	for kind := Novice; kind <= Aggressor; kind++ {
		wantMostly(t, takes, func(s *scene) bool {
			bot := s.place(kind, 1000, at(3600, 0), east)
			for x := 3650; x < 4000; x += 5 {
				s.Sow(at(x, 0), world.Remains)
			}
			s.run(10 * world.Second)
			return s.snake(bot).Alive
		})
	}
}
