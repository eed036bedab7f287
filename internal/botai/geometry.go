package botai

import "slitherbloom/internal/world"

const (
	unit = world.Unit
	one  = 1 << world.TrigShift // a whole share

	degree = world.FullTurn / 360
	radian = 10430
)

// roughly returns p's length to within 4%, without a square root.
func roughly(p world.Point) world.Dist {
	x, y := abs(p.X), abs(p.Y)
	return max(x, y)>>7*123 + min(x, y)>>7*51
}

func abs[T ~int32 | ~int64](n T) T { return max(n, -n) }

// sign returns 1 or −1, never 0, so that it always names a side.
func sign[T ~int32](n T) int32 { return int32(n>>31) | 1 }

// over divides numbers that are not negative. In wasm that is one instruction, and a signed division is a call.
func over(a, b int64) int64 { return int64(uint64(a) / uint64(b)) }

// span returns the distance from a snake's head to its tail, along its body.
func span(s *world.Snake) world.Dist { return world.Dist(len(s.Body())) * s.Link() }
