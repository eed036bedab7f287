package controls

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
	"slitherbloom/internal/world"
)

var head = Vec{200, 400}

func fresh() *Controls { return &Controls{TouchScheme: Drag, KeyScheme: ByDirection, Device: Mouse} }

func tick(c *Controls) world.Input { return c.Input(head, 0) }

func wantHeading(t *testing.T, c *Controls, radians float64) {
	t.Helper()
	got := float64(int16(tick(c).Heading)) * math.Pi / float64(world.HalfTurn)
	if math.Abs(math.Remainder(got-radians, 2*math.Pi)) > 0.005 {
		t.Fatalf("heading %.3f, want %.3f", got, radians)
	}
}

func wantBoost(t *testing.T, c *Controls, want bool) {
	t.Helper()
	if got := tick(c).Boost; got != want {
		t.Fatalf("boost %v, want %v", got, want)
	}
}

func TestADragSteersFromWhereTheFingerLanded(t *testing.T) {
	c := fresh()
	c.FingerDown(1, Vec{50, 700})
	c.FingerMove(1, Vec{90, 670})
	wantHeading(t, c, -0.64)
	wantBoost(t, c, false)
}

func TestTheBaseFollowsTheThumbSoTurningBackIsShort(t *testing.T) {
	c := fresh()
	c.FingerDown(1, Vec{0, 0})
	c.FingerMove(1, Vec{300, 0})
	c.FingerMove(1, Vec{300 - StickRadius - 10, 0})
	wantHeading(t, c, math.Pi)
}

func TestTheJoystickSteersFromItsFixedBase(t *testing.T) {
	c := fresh()
	c.TouchScheme, c.JoystickBase = Joystick, Vec{300, 700}
	c.FingerDown(1, Vec{300, 500})
	wantHeading(t, c, -math.Pi/2)
	if base, knob, shown := c.Stick(); !shown || base != c.JoystickBase || knob != (Vec{300, 700 - StickRadius}) {
		t.Fatalf("the stick is at %v with its knob at %v", base, knob)
	}
}

func TestFollowSteersFromTheHeadToTheFinger(t *testing.T) {
	c := fresh()
	c.TouchScheme = Follow
	c.FingerDown(1, head.add(Vec{0, 90}))
	wantHeading(t, c, math.Pi/2)
}

func TestASecondFingerBoostsAndSteeringDoesNotJumpWhenTheFirstLifts(t *testing.T) {
	c := fresh()
	c.FingerDown(1, Vec{300, 700})
	c.FingerMove(1, Vec{300, 740})
	c.FingerDown(2, Vec{40, 700})
	c.FingerMove(2, Vec{90, 600})
	wantBoost(t, c, true)
	wantHeading(t, c, math.Pi/2)

	c.FingerUp(1)
	c.FingerMove(2, Vec{93, 600})
	wantBoost(t, c, false)
	wantHeading(t, c, math.Pi/2)

	c.FingerDown(3, Vec{280, 700})
	c.FingerMove(3, Vec{250, 700})
	wantHeading(t, c, math.Pi)
	wantBoost(t, c, true)
}

func TestAFingerLeftAloneTakesOverOnceItMoves(t *testing.T) {
	c := fresh()
	c.FingerDown(1, Vec{300, 700})
	c.FingerDown(2, Vec{40, 700})
	c.FingerUp(1)
	c.FingerMove(2, Vec{40, 660})
	wantHeading(t, c, -math.Pi/2)
}

func TestATapShorterThanATickCountsOnce(t *testing.T) {
	for name, tap := range map[string]func(*Controls){
		"button": func(c *Controls) { c.BoostButton(true); c.BoostButton(false) },
		"mouse":  func(c *Controls) { c.Mouse(head, true); c.Mouse(head, false) },
		"key":    func(c *Controls) { c.Key("Space", true); c.Key("Space", false) },
		"finger": func(c *Controls) { c.FingerDown(1, head); c.FingerDown(2, head); c.FingerUp(2) },
	} {
		t.Run(name, func(t *testing.T) {
			c := fresh()
			tap(c)
			wantBoost(t, c, true)
			wantBoost(t, c, false)
		})
	}
	c := fresh()
	c.Key("KeyW", true)
	c.Key("KeyW", false)
	wantHeading(t, c, -math.Pi/2)
}

func TestKeysKeepControlUntilTheMouseReallyMoves(t *testing.T) {
	c := fresh()
	rest := head.add(Vec{100, 0})
	c.Mouse(rest, false)
	wantHeading(t, c, 0)
	c.Key("ArrowUp", true)
	for i := range 100 {
		c.Mouse(rest.add(Vec{float64(i%7 - 3), float64(i%5 - 2)}), false)
		wantHeading(t, c, -math.Pi/2)
	}
	c.Key("ArrowUp", false)
	c.Mouse(head.add(Vec{0, 100}), false)
	wantHeading(t, c, math.Pi/2)
}

func TestTwoKeysReleasedAMomentApartLeaveTheDiagonal(t *testing.T) {
	c := fresh()
	c.Key("KeyW", true)
	c.Key("KeyD", true)
	tick(c)
	c.Key("KeyW", false)
	tick(c)
	c.Key("KeyD", false)
	for range 2 * diagonalGrace {
		wantHeading(t, c, -math.Pi/4)
	}
}

func TestTurningKeysTurnWhileHeldAndThenGoStraight(t *testing.T) {
	c := fresh()
	c.KeyScheme = ByTurning
	c.Key("ArrowLeft", true)
	if turn := world.Angle(5000).To(c.Input(head, 5000).Heading); turn >= 0 {
		t.Fatalf("left turns by %d", turn)
	}
	c.Key("ArrowLeft", false)
	if got := c.Input(head, 3000).Heading; got != 3000 {
		t.Fatalf("after release it aims at %d, want its own heading", got)
	}
	c.Key("ArrowUp", true)
	wantBoost(t, c, true)
}

func TestADriftingGamepadDoesNotSteer(t *testing.T) {
	c := fresh()
	c.Pad(Vec{0, 1}, true)
	wantHeading(t, c, math.Pi/2)
	wantBoost(t, c, true)
	c.Pad(Vec{-0.2, 0.1}, false)
	wantHeading(t, c, math.Pi/2)
}

func TestNothingStaysPressedAfterReleaseAll(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		c := fresh()
		c.TouchScheme = rapid.SampledFrom([]TouchScheme{Drag, Joystick, Follow}).Draw(t, "scheme")
		id, key := rapid.IntRange(0, 3), rapid.SampledFrom([]string{"Space", "ShiftLeft", "KeyA", "ArrowUp", "KeyQ"})
		place := rapid.Custom(func(t *rapid.T) Vec {
			return Vec{rapid.Float64Range(0, 400).Draw(t, "x"), rapid.Float64Range(0, 800).Draw(t, "y")}
		})
		t.Repeat(map[string]func(*rapid.T){
			"down":   func(t *rapid.T) { c.FingerDown(id.Draw(t, "id"), place.Draw(t, "at")) },
			"move":   func(t *rapid.T) { c.FingerMove(id.Draw(t, "id"), place.Draw(t, "at")) },
			"up":     func(t *rapid.T) { c.FingerUp(id.Draw(t, "id")) },
			"mouse":  func(t *rapid.T) { c.Mouse(place.Draw(t, "at"), rapid.Bool().Draw(t, "held")) },
			"key":    func(t *rapid.T) { c.Key(key.Draw(t, "key"), rapid.Bool().Draw(t, "down")) },
			"button": func(t *rapid.T) { c.BoostButton(rapid.Bool().Draw(t, "down")) },
			"tick":   func(*rapid.T) { tick(c) },
		})
		c.ReleaseAll()
		if tick(c).Boost {
			t.Fatal("boost is still held")
		}
	})
}
