package main

import (
	"flag"
	"fmt"
	"strconv"
	"strings"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

// maxSeconds is a day, which is longer than anyone will wait for.
const maxSeconds = 24 * 60 * 60

// wholeFlag declares a flag that takes a whole number from lowest to highest.
func wholeFlag(flags *flag.FlagSet, name string, value, lowest, highest int, usage string) *int {
	flags.Func(name, fmt.Sprintf("%s (default %d)", usage, value), func(text string) (err error) {
		if value, err = strconv.Atoi(text); err != nil || value < lowest || value > highest {
			return fmt.Errorf("it must be a whole number from %d to %d", lowest, highest)
		}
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
			if strings.EqualFold(text, name) {
				chosen = botai.Difficulty(d)
				return nil
			}
		}
		return fmt.Errorf("it must be one of %s", choices)
	})
	return &chosen
}

func ticksIn(seconds int) world.Tick { return world.Tick(seconds) * world.Second }
