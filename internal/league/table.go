package league

import (
	"fmt"
	"io"
	"text/tabwriter"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/world"
)

const minute = 60 * world.Second

// Row is how one kind of bot did. Rates are for each minute alive.
type Row struct {
	Kind                    botai.Kind
	Deaths, Kills, Blossoms Estimate
	PeakLength              Estimate // of a life
	WallDeaths              int      // in all the games
}

// Table returns a row for each kind that played.
func Table(games []Game) (rows []Row) {
	for kind := botai.Novice; kind < botai.Kinds; kind++ {
		rate := func(count func(*Tally) int) Estimate {
			return ratio(games, func(g *Game) (float64, float64) {
				return float64(count(&g[kind])), float64(g[kind].Alive) / float64(minute)
			})
		}
		row := Row{
			Kind:     kind,
			Deaths:   rate(func(t *Tally) int { return t.Deaths }),
			Kills:    rate(func(t *Tally) int { return t.Kills }),
			Blossoms: rate(func(t *Tally) int { return t.Blossoms }),
			PeakLength: ratio(games, func(g *Game) (float64, float64) {
				return float64(g[kind].PeakLength), float64(g[kind].Lives)
			}),
		}
		for i := range games {
			row.WallDeaths += games[i][kind].WallDeaths
		}
		if row.PeakLength.Value > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func (r Row) name() string {
	if r.Kind.Classic() {
		return "classic " + r.Kind.String()
	}
	return r.Kind.String()
}

// perGame estimates a count over all the kinds in one game.
func perGame(games []Game, count func(*Tally) int) Estimate {
	return mean(games, func(g *Game) (sum float64) {
		for kind := range g {
			sum += float64(count(&g[kind]))
		}
		return sum
	})
}

func deaths(t *Tally) int   { return t.Deaths }
func picks(t *Tally) int    { return t.Picks }
func blossoms(t *Tally) int { return t.Blossoms }

func feats(feat referee.Feat) func(*Tally) int { return func(t *Tally) int { return t.Feats[feat] } }

// Print writes the table, and what the referee saw in an average game.
func Print(out io.Writer, games []Game) error {
	t := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(t, "bot\tdeaths/min\tpeak length\tkills/min\tblossoms/min\twall deaths")
	for _, r := range Table(games) {
		fmt.Fprintf(t, "%s\t%v\t%v\t%v\t%v\t%d\n", r.name(), r.Deaths, r.PeakLength, r.Kills, r.Blossoms, r.WallDeaths)
	}
	fmt.Fprintf(t, "\nIn one game:\ndeaths\t%v\n", perGame(games, deaths))
	for feat := range referee.Feats {
		fmt.Fprintf(t, "%v\t%v\n", feat, perGame(games, feats(feat)))
	}
	fmt.Fprintf(t, "pick\t%v\n\n± is the 95%% confidence interval over %d seeds.\n", perGame(games, picks), len(games))
	return t.Flush()
}
