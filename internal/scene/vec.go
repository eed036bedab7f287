package scene

import (
	"math"

	"slitherbloom/internal/world"
)

// Vec is a position on the screen in CSS pixels, or in the arena in units.
type Vec struct{ X, Y float32 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times returns v × k.
func (v Vec) Times(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float32 { return v.X*w.X + v.Y*w.Y }

// Len returns v's distance from zero.
func (v Vec) Len() float32 { return float32(math.Sqrt(float64(v.X*v.X + v.Y*v.Y))) }

// Right returns v turned a quarter, from +X toward +Y.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Toward returns the place that is share of the way from v to w.
func (v Vec) Toward(w Vec, share float32) Vec {
	return Vec{v.X + (w.X-v.X)*share, v.Y + (w.Y-v.Y)*share}
}

// Units converts a distance of the world.
func Units(d world.Dist) float32 { return float32(d) * (1 / float32(world.Unit)) }

// Place converts a point of the world.
func Place(p world.Point) Vec { return Vec{Units(p.X), Units(p.Y)} }

func (v Vec) point() world.Point {
	return world.Point{X: world.Dist(v.X * float32(world.Unit)), Y: world.Dist(v.Y * float32(world.Unit))}
}

// Sin returns a's sine from the world's table, which is many times quicker than math.Sin in a browser.
func Sin(a world.Angle) float32 { return float32(a.Sin()) * (1.0 / (1 << world.TrigShift)) }

// Direction returns the vector of length 1 that points along a.
func Direction(a world.Angle) Vec { return Vec{Sin(a + world.QuarterTurn), Sin(a)} }

// Turns converts whole turns, of any number and sign, to an angle.
func Turns(turns float64) world.Angle { return world.Angle(int64(turns * (1 << 16))) }

// Clamp limits x to between 0 and 1. In wasm, min and max of floats are calls, and these comparisons are not.
func Clamp(x float32) float32 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}

// Smooth is Clamp with a gentle start and end.
func Smooth(x float32) float32 {
	x = Clamp(x)
	return x * x * (3 - 2*x)
}

// easing returns the share of the way to its goal that a value covers in so many seconds.
// It is exponential, so the path is the same at any frame rate.
func easing(rate, seconds float32) float32 { return 1 - float32(math.Exp(float64(-rate*seconds))) }

// ease moves a value toward its goal.
func ease(value *float32, goal, rate, seconds float32) {
	*value += (goal - *value) * easing(rate, seconds)
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
