package world

import "math/bits"

const guessBits = 10

// rootGuesses holds the square root of a word's top guessBits, times 64.
var rootGuesses = func() (table [1 << guessBits]uint16) {
	root := 0
	for i := range table {
		for root*root < (2*i+1)<<11 {
			root++
		}
		table[i] = uint16(root)
	}
	return table
}()

// Sqrt returns the square root of n, rounded down, for n from 0 to 2^62.
func Sqrt(n int64) int64 {
	if n < 2 {
		return n
	}
	// The guess has nine good bits, and each step of Newton's method doubles them.
	// In wasm, unsigned division is an instruction where signed division is a call.
	square := uint64(n)
	zeros := bits.LeadingZeros64(square) & 62
	root := uint64(rootGuesses[square<<zeros>>(64-guessBits)]) << (32 - guessBits/2 - 6) >> (zeros >> 1)
	root = (root + square/root) >> 1
	root = (root + square/root) >> 1
	if root*root > square {
		root--
	}
	return int64(root)
}
