package main

import (
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

// exampleSecret makes a run that anyone can repeat and submit.
const exampleSecret = "00000000000000000000000000000000"

func play(flags *flag.FlagSet) func(io.Writer) error {
	var (
		seed       = seedFlag(flags, "seed", "the run's `number`, which with the secret chooses the arena")
		seconds    = wholeFlag(flags, "seconds", 120, 1, int(match.MaxRankedTicks/world.Second), "the most `time` to play; the run ends sooner if the snake dies")
		path       = flags.String("out", "", "the `file` to write")
		secret     = flags.String("secret", exampleSecret, "the device `secret` with which the run can be submitted")
		difficulty = difficultyFlag(flags)
	)
	return func(out io.Writer) error {
		if *path == "" {
			return usageError{errors.New("--out must name the file to write")}
		}
		if _, err := hex.DecodeString(*secret); err != nil || len(*secret) != len(exampleSecret) {
			return usageError{fmt.Errorf("--secret must be %d hexadecimal digits", len(exampleSecret))}
		}
		player := match.PlayerOf(strings.ToLower(*secret)) // as the leaderboard reads it
		run := match.StandIn(match.Endless(player, *seed, *difficulty), botai.Expert, ticksIn(*seconds))
		if err := os.WriteFile(*path, run.Recording(), 0o666); err != nil {
			return err
		}
		_, err := fmt.Fprintln(out, run.Score())
		return err
	}
}
