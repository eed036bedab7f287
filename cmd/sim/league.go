package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"slitherbloom/internal/league"
	"slitherbloom/internal/match"
)

// leagueRow is one kind of bot in the JSON table. Margins are half-widths of 95% confidence intervals.
type leagueRow struct {
	Name              string  `json:"name"`
	Classic           bool    `json:"classic"`
	DeathsPerMinute   float64 `json:"deathsPerMinute"`
	MeanPeakLength    float64 `json:"meanPeakLength"`
	KillsPerMinute    float64 `json:"killsPerMinute"`
	WallDeaths        int     `json:"wallDeaths"`
	BlossomsPerMinute float64 `json:"blossomsPerMinute"`
	DeathsMargin      float64 `json:"deathsMargin"`
	PeakLengthMargin  float64 `json:"peakLengthMargin"`
	KillsMargin       float64 `json:"killsMargin"`
	BlossomsMargin    float64 `json:"blossomsMargin"`
}

func playLeague(flags *flag.FlagSet) func(io.Writer) error {
	var (
		seeds      = wholeFlag(flags, "seeds", 20, 1, 100_000, "the `number` of games")
		firstSeed  = seedFlag(flags, "first-seed", "the `seed` of the first game; the others follow it")
		seconds    = wholeFlag(flags, "seconds", 300, 1, maxSeconds, "the `time` of one game")
		difficulty = difficultyFlag(flags)
		versus     = flags.Bool("versus-classic", false, "play two bots of each of our personalities against two of each of the original game's")
		asJSON     = flags.Bool("json", false, "print the table as JSON")
		targets    = flags.Bool("targets", false, "measure every target that the bots are held to, and fail if one is missed")
	)
	return func(out io.Writer) error {
		given := map[string]bool{}
		flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
		series := league.Series{FirstSeed: *firstSeed, Seeds: *seeds, Progress: showProgress}
		roster := difficulty.Roster(match.RankedBots)
		switch {
		case *targets && (*versus || *asJSON || given["seconds"] || given["difficulty"]):
			return usageError{errors.New("--targets takes only --seeds and --first-seed")}
		case *targets:
			return printTargets(out, series.Targets())
		case *versus && given["difficulty"]:
			return usageError{errors.New("--versus-classic has its own bots, and takes no --difficulty")}
		case *versus:
			roster = league.VersusClassic()
		}
		games := series.Play(roster, ticksIn(*seconds))
		if *asJSON {
			return printRows(out, league.Table(games))
		}
		return league.Print(out, games)
	}
}

// showProgress keeps one line of the standard error up to date.
func showProgress(done, of int) {
	if fmt.Fprintf(os.Stderr, "\r%d of %d games", done, of); done == of {
		fmt.Fprintln(os.Stderr)
	}
}

func printRows(out io.Writer, table []league.Row) error {
	var rows []leagueRow
	for _, r := range table {
		rows = append(rows, leagueRow{
			r.Kind.String(), r.Kind.Classic(), r.Deaths.Value, r.PeakLength.Value, r.Kills.Value, r.WallDeaths, r.Blossoms.Value,
			r.Deaths.Margin, r.PeakLength.Margin, r.Kills.Margin, r.Blossoms.Margin,
		})
	}
	return json.NewEncoder(out).Encode(rows)
}

func printTargets(out io.Writer, targets []league.Target) error {
	table, missed := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), 0
	for _, t := range targets {
		verdict := "pass"
		if !t.Met {
			verdict, missed = "FAIL", missed+1
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", verdict, t.Name, t.Figure)
	}
	if err := table.Flush(); err != nil || missed == 0 {
		return err
	}
	return fmt.Errorf("%d of %d targets missed", missed, len(targets))
}
