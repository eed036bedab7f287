package world

import "math/bits"

// Sqrt returns the square root of n, rounded down, for n from 0 to 2^62.
func Sqrt(n int64) int64 {
	if n < 2 {
		return n
	}
	// Newton's method falls to the root from any guess above it, and this one is within 25%.
	half := bits.Len64(uint64(n)) / 2
	root := (1<<half + n>>half) >> 1
	for root*root > n {
		root = (root + n/root) >> 1
	}
	return root
}
