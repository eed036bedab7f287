package app

import (
	"net/url"
	"strconv"
	"strings"

	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

// Visit acts on the parameters of the page's address.
func (a *App) Visit(query url.Values) {
	if q := profile.Quality(strings.ToLower(query.Get("quality"))); q == profile.QualityHigh || q == profile.QualityLow {
		a.pinnedQuality = q
		a.applySettings()
	}
	a.Meter.On = query.Has("stats")
	switch {
	case query.Has("watch"):
		a.watchBots(query)
	case query.Has("room"):
		a.rejoin(query.Get("room"))
	case query.Has("replay"):
		a.WatchEntry(query.Get("replay"), "")
	}
}

// watchBots follows a bot in any arena, for measuring and for pictures.
func (a *App) watchBots(query url.Values) {
	number := func(name string, fallback, lowest, highest int) int {
		n, err := strconv.Atoi(query.Get(name))
		if err != nil {
			return fallback
		}
		return max(lowest, min(highest, n))
	}
	rules := world.DefaultRules()
	rules = rules.Resized(world.Dist(number("radius", int(rules.Radius/world.Unit), 500, 20_000)) * world.Unit)
	rules.Seats = int32(number("bots", int(rules.Seats)-1, 1, 1000))
	rules.Food = int32(number("food", int(rules.Food), 0, 200_000))
	rules.StartLength = world.Length(number("length", rules.StartLength.Whole(), 1, 100_000)) * world.LengthUnit
	const mostBotSeconds = 40_000 // the page stands still while they are skipped
	skip := world.Tick(number("skip", 0, 0, min(1800, mostBotSeconds/int(rules.Seats)))) * world.Second
	a.enter(netmgr.NewExhibition(rules, uint64(number("seed", 1, 0, 1<<31-1)), skip), 1)
	a.show(Watching)
}
