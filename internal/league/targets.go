package league

import (
	"cmp"
	"fmt"
	"slices"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/referee"
	"slitherbloom/internal/world"
)

// Target is one thing that the bots must do, and how they did.
type Target struct {
	Name, Figure string
	Met          bool
}

// Targets measures everything that the bots are held to, with games of five minutes unless a target says otherwise.
func (s Series) Targets() []Target {
	normal := botai.Normal.Roster(match.RankedBots)
	games := s.Play(normal, 5*minute)
	return slices.Concat(
		againstClassic(Table(s.Play(VersusClassic(), 5*minute))),
		ranks(Table(games)),
		tactics(games),
		liveliness(games, s.Histories(normal, 30*minute)),
		s.difficulties(),
	)
}

// column is one measure of a row.
type column func(Row) Estimate

func deathRate(r Row) Estimate   { return r.Deaths }
func killRate(r Row) Estimate    { return r.Kills }
func peakLength(r Row) Estimate  { return r.PeakLength }
func blossomRate(r Row) Estimate { return r.Blossoms }

// split returns one kind's figure, and those of the kinds that it is compared with, least first.
func split(rows []Row, of column, kind botai.Kind, classic bool) (own Estimate, others []Estimate) {
	for _, r := range rows {
		if r.Kind == kind {
			own = of(r)
		} else if r.Kind.Classic() == classic {
			others = append(others, of(r))
		}
	}
	slices.SortFunc(others, func(a, b Estimate) int { return cmp.Compare(a.Value, b.Value) })
	return own, others
}

func againstClassic(rows []Row) []Target {
	compare := func(name string, own, theirs Estimate, met bool) Target {
		return Target{name, fmt.Sprintf("%v against %v: %.2f times", own, theirs, own.Value/theirs.Value), met}
	}
	twice := func(name string, of column, kind botai.Kind) Target {
		own, theirs := split(rows, of, kind, true)
		best := theirs[len(theirs)-1]
		return compare(name, own, best, own.Value >= 2*best.Value)
	}
	own, theirs := split(rows, deathRate, botai.Expert, true)
	return []Target{
		compare("the expert dies at most a third as often as the safest classic", own, theirs[0], 3*own.Value <= theirs[0].Value),
		twice("the expert peaks at twice the best classic's length", peakLength, botai.Expert),
		twice("the aggressor kills twice as often as the best classic", killRate, botai.Aggressor),
	}
}

// ranks are met only if the confidence intervals of a kind and every other do not overlap.
func ranks(rows []Row) []Target {
	most := func(name string, of column, kind botai.Kind) Target {
		own, others := split(rows, of, kind, false)
		met := !slices.ContainsFunc(others, func(e Estimate) bool { return !own.Above(e) })
		return Target{name, fmt.Sprintf("%v, next %v", own, others[len(others)-1]), met}
	}
	least := func(name string, of column, kind botai.Kind) Target {
		own, others := split(rows, of, kind, false)
		met := !slices.ContainsFunc(others, func(e Estimate) bool { return !e.Above(own) })
		return Target{name, fmt.Sprintf("%v, next %v", own, others[0]), met}
	}
	return []Target{
		most("the expert has the greatest peak length", peakLength, botai.Expert),
		least("the novice has the least", peakLength, botai.Novice),
		most("the novice dies most", deathRate, botai.Novice),
		least("the evader dies least", deathRate, botai.Evader),
		most("the aggressor kills most", killRate, botai.Aggressor),
		most("the collector eats the most blossoms", blossomRate, botai.Collector),
	}
}

func tactics(games []Game) (targets []Target) {
	count := func(name string, of func(*Tally) int, least float64) {
		e := perGame(games, of)
		targets = append(targets, Target{name, e.String(), e.Value >= least})
	}
	for _, feat := range []referee.Feat{referee.CutOff, referee.Coil, referee.Pincer} {
		count(fmt.Sprintf("a %v kills at least once a game", feat), feats(feat), 1)
	}
	const seldom = 0.25
	count("bots eat blossoms", blossoms, seldom)
	count("bots rush to remains", feats(referee.Rush), seldom)
	count("bots escape from coils", feats(referee.Escape), seldom)
	count("bots curl up in coils", feats(referee.Curl), seldom)
	count("bots pick a victim that is not the nearest", picks, seldom)
	return targets
}

func liveliness(games []Game, histories []History) []Target {
	all, wall := perGame(games, deaths), perGame(games, func(t *Tally) int { return t.WallDeaths })
	sum := History{Leaders: histories[0].Leaders}
	for _, h := range histories {
		sum = History{
			min(sum.Leaders, h.Leaders), sum.Giants + h.Giants, sum.Immortals + h.Immortals,
			max(sum.LongestGiant, h.LongestGiant), max(sum.Greatest, h.Greatest),
		}
	}
	leaders := mean(histories, func(h *History) float64 { return float64(h.Leaders) })
	return []Target{
		{"under 1% of deaths are at the wall", fmt.Sprintf("%.2f%%", 100*wall.Value/all.Value), 100*wall.Value < all.Value},
		{"a game has 50 to 120 deaths", all.String(), all.Value >= 50 && all.Value <= 120},
		{"the lead changes hands in every half hour", fmt.Sprintf("%v leaders, never under %d", leaders, sum.Leaders), sum.Leaders > 1},
		{
			fmt.Sprintf("a snake that is %d long by minute 15 is dead by minute 30", giant.Whole()),
			fmt.Sprintf("%d of %d; longest life as one %d s; greatest length %d",
				sum.Giants-sum.Immortals, sum.Giants, sum.LongestGiant/world.Second, sum.Greatest.Whole()),
			sum.Immortals == 0,
		},
	}
}

func (s Series) difficulties() []Target {
	const opening = 30 * world.Second
	survivors := 0
	for _, life := range s.StandInLives(botai.Novice, botai.Normal, opening+1) {
		if life > opening {
			survivors++
		}
	}
	life := func(d botai.Difficulty) Estimate {
		return mean(s.StandInLives(botai.Collector, d, 30*minute), func(t *world.Tick) float64 { return float64(*t) / float64(world.Second) })
	}
	easy, normal, hard := life(botai.Easy), life(botai.Normal), life(botai.Hard)
	return []Target{
		{"a novice in the person's seat lasts 30 s on 90% of seeds", fmt.Sprintf("%d of %d", survivors, s.Seeds), 10*survivors >= 9*s.Seeds},
		{
			"a collector there lives twice as long on Easy as on Hard, Normal between",
			fmt.Sprintf("Easy %v s, Normal %v s, Hard %v s", easy, normal, hard),
			easy.Value >= 2*hard.Value && easy.Value > normal.Value && normal.Value > hard.Value,
		},
	}
}
