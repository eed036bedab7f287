// Command longrun writes a genuine recording of some minutes to standard output, for timing the replay viewer.
package main

import (
	"flag"
	"log"
	"os"

	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

func main() {
	minutes := flag.Int("minutes", 30, "the run's length")
	flag.Parse()
	run := boardtest.Lasting(match.Endless(match.PlayerID{}, 101, botai.Normal), world.Tick(*minutes)*60*world.Second)
	if _, err := os.Stdout.Write(run.Recording); err != nil {
		log.Fatal(err)
	}
}
