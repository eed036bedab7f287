package boardtest

import (
	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

// Claim returns what the page would submit for a run, under the nickname Ada.
func Claim(run *match.Run) api.Submission {
	return api.Submission{Nickname: "Ada", Score: run.Score(), Recording: run.Recording()}
}

// Lasting returns a genuine run of exactly that many ticks.
func Lasting(h match.Header, ticks world.Tick) api.Submission {
	return Claim(survive(h, func(run *match.Run) bool { return run.World().Tick() == ticks }))
}

// Beating returns a genuine run that ends as soon as it is above score.
func Beating(h match.Header, score int) api.Submission {
	return Claim(survive(h, func(run *match.Run) bool { return run.Score() > score && run.World().Tick() > 0 }))
}

// survive lets a bot play until done. When it dies, it goes back to a save and plays differently, and further back
// if it keeps dying at about the same time. The result is a legal game whatever the bots are like.
func survive(h match.Header, done func(*match.Run) bool) *match.Run {
	const stretch = 5 * world.Second
	run := match.NewRun(h)
	var saves []match.Save
	deaths, diedAt := 0, 0
	for attempt := uint64(h.Player[0])<<32 | uint64(h.Player[1])<<40; ; attempt++ {
		saves = append(saves, run.Save())
		pilot := match.NewPilot(h.Seat(), botai.Evader, attempt)
		for i := world.Tick(0); i < stretch && !run.Over(); i++ {
			if run.Step(pilot.Steer(run.World())); done(run) {
				return run
			}
		}
		if run.Over() {
			if sameTrap := max(len(saves)-diedAt, diedAt-len(saves)) <= 3; !sameTrap {
				deaths = 0
			}
			deaths, diedAt = deaths+1, len(saves)
			back := max(0, len(saves)-1-deaths/2)
			resumed, err := match.Resume(saves[back])
			if err != nil {
				panic(err)
			}
			run, saves = resumed, saves[:back]
		}
	}
}
