package world

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
)

func TestSineAndCosineMatchFloatingPoint(t *testing.T) {
	const one, halfStep = 1 << TrigShift, math.Pi / sineSteps
	for i := range 1 << 16 {
		a := Angle(i)
		wantNear(t, "sine", float64(a.Sin())/one, math.Sin(radians(a)), halfStep+1.0/one)
		wantNear(t, "cosine", float64(a.Cos())/one, math.Cos(radians(a)), halfStep+1.0/one)
	}
	for i, sine := range sines {
		wantNear(t, "a table entry", float64(sine), one*math.Sin(2*halfStep*float64(i)), 0.501)
	}
}

func TestAPointsAngleIsWithinATenthOfADegree(t *testing.T) {
	for i := range 1 << 16 {
		for _, d := range []Dist{5, Unit, 2 * MaxRadius} {
			p := Angle(i).Ray(d)
			off := math.Remainder(radians(p.Angle())-math.Atan2(float64(p.Y), float64(p.X)), 2*math.Pi)
			wantNear(t, "the error in degrees", off*180/math.Pi, 0, 0.1)
		}
	}
	if a := (Point{}).Angle(); a != 0 {
		t.Errorf("the angle of zero is %d", a)
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	check := func(n int64) {
		if root := Sqrt(n); root < 0 || root > 1<<31 || root*root > n || (root+1)*(root+1) <= n {
			t.Fatalf("Sqrt(%d) = %d", n, root)
		}
	}
	for n := range int64(1 << 20) {
		check(n)
	}
	for root := int64(1 << 31); root > 1000; root -= root/10_000 + 1 {
		check(root * root)
		check(root*root - 1)
		check(root*root - root)
	}
}

func TestTurningTakesTheShorterWayAndStopsAtItsTarget(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		from, to := Angle(rapid.Uint16().Draw(t, "from")), Angle(rapid.Uint16().Draw(t, "to"))
		limit := rapid.Int32Range(1, int32(QuarterTurn)).Draw(t, "limit")
		left := abs(int64(from.Toward(to, Angle(limit)).To(to)))
		if want := max(0, abs(int64(from.To(to)))-int64(limit)); left != want {
			t.Fatalf("%d is left to turn, want %d", left, want)
		}
	})
}

func TestRandomPointsFillTheirDiscEvenly(t *testing.T) {
	const count, radius = 40_000, 100 * Unit
	r, inner, right := Rand(1), 0.0, 0.0
	for range count {
		p := r.Within(radius)
		if p.Len() > radius {
			t.Fatalf("%v is outside", p)
		}
		if p.Len() < radius/2 {
			inner++
		}
		if p.X > 0 {
			right++
		}
	}
	wantNear(t, "the share within half the radius", inner/count, 0.25, 0.01)
	wantNear(t, "the share on the right", right/count, 0.5, 0.01)
}
