package main

import (
	"flag"
	"fmt"
	"math"
	"strconv"
	"strings"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

// maxSeconds is a day, which is longer than anyone will wait for.
const maxSeconds = 24 * 60 * 60

// wholeFlag declares a flag that takes a whole number from lowest to highest.
func wholeFlag[T int | uint64](flags *flag.FlagSet, name string, value, lowest, highest T, usage string) *T {
	flags.Func(name, fmt.Sprintf("%s (default %d)", usage, value), func(text string) error {
		n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil || n < uint64(lowest) || n > uint64(highest) {
			return fmt.Errorf("it must be a whole number from %d to %d", lowest, highest)
		}
		value = T(n)
		return nil
	})
	return &value
}

// difficultyFlag declares --difficulty, which is normal by default.
func difficultyFlag(flags *flag.FlagSet) *botai.Difficulty {
	var names []string
	for d := range botai.Difficulties {
		names = append(names, d.String())
	}
	chosen, choices := botai.Normal, strings.Join(names, ", ")
	flags.Func("difficulty", fmt.Sprintf("the bots' `level`: %s (default %s)", choices, chosen), func(text string) error {
		for d, name := range names {
			if strings.EqualFold(strings.TrimSpace(text), name) {
				chosen = botai.Difficulty(d)
				return nil
			}
		}
		return fmt.Errorf("it must be one of %s", choices)
	})
	return &chosen
}

// seedFlag declares a flag that is 1 by default. Unlike flag.Uint64, it reads 010 as ten.
func seedFlag(flags *flag.FlagSet, name, usage string) *uint64 {
	return wholeFlag[uint64](flags, name, 1, 0, math.MaxUint64, usage)
}

func ticksIn(seconds int) world.Tick { return world.Tick(seconds) * world.Second }
