package app

import (
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

// staged lists the achievements that a stand-in seldom reaches, which get a scene of their own.
var staged = []string{"giantSlayer", "usurper", "escape"}

func (d *device) unreached() (names []string) {
	for _, a := range profile.Achievements {
		if !d.Keeper.Progress.Has(a) {
			names = append(names, a.Name)
		}
	}
	return names
}

func TestEveryAchievementIsReachedByPlaying(t *testing.T) {
	const patience = 5 * time.Hour // of game time; it usually takes under one
	d := newDevice(t)
	for range 24 {
		d.Play(Endless)
		d.endRun()
	}
	rounds := []struct {
		intent     Intent
		difficulty string
		standIn    botai.Kind
	}{{Endless, "hard", botai.Expert}, {Endless, "easy", botai.Aggressor}, {Daily, "normal", botai.Expert}, {Endless, "easy", botai.Aggressor}}
	playable := func(name string) bool { return !slices.Contains(staged, name) }
	for i := 0; d.elapsed < patience && slices.ContainsFunc(d.unreached(), playable); i++ {
		round := rounds[i%len(rounds)]
		d.date = d.date.Add(day)
		d.Set("difficulty", round.difficulty)
		d.Play(round.intent)
		d.playAs(round.standIn, 8*time.Minute, 2*frame, func() {})
		d.endRun()
	}
	t.Logf("%v of play left %v", d.elapsed.Round(time.Second), d.unreached())

	// Whatever luck has given is taken back, so that the scenes must earn their own.
	d.Keeper.Update(func(p *profile.Profile) {
		p.Progress.Achieved = slices.DeleteFunc(p.Progress.Achieved, func(name string) bool { return !playable(name) })
	})
	d.blockTheLeader()
	d.outlastACoil()
	if names := d.unreached(); len(names) > 0 {
		t.Errorf("%v were not reached", names)
	}
}

func point(x, y world.Dist) world.Point { return world.Point{X: x * world.Unit, Y: y * world.Unit} }

// rehearse plays some ticks of a new run with every bot put in its place before each, so that no brain has a say.
// The bots wait near the wall, unless arrange puts one elsewhere.
func (d *device) rehearse(ticks world.Tick, arrange func(w *world.World, own world.Seat, tick world.Tick)) {
	d.Play(Endless)
	run := d.solo.run
	w, own := run.World(), run.Header().Seat()
	for w.Tick() < ticks && !run.Over() {
		for seat := range own {
			at := world.Angle(int32(seat) * world.FullTurn / int32(own))
			w.Stage(seat, 10*world.LengthUnit, at, at.Ray(3000*world.Unit), point(0, 0))
		}
		arrange(w, own, w.Tick())
		d.frame(frame)
	}
	d.endRun()
}

func (d *device) blockTheLeader() {
	d.rehearse(settleTicks+world.Second, func(w *world.World, own world.Seat, tick world.Tick) {
		w.Stage(own, 200*world.LengthUnit, 0, point(150, 0), point(-3000, 0))
		if tick == settleTicks+1 {
			w.Stage(0, 2000*world.LengthUnit, world.QuarterTurn, point(0, -5), point(0, -2500))
		}
	})
}

func (d *device) outlastACoil() {
	var loop []world.Point
	for i := range 25 {
		loop = append(loop, world.Angle(-4096*i).Ray(160*world.Unit))
	}
	d.rehearse(4*world.Second, func(w *world.World, own world.Seat, tick world.Tick) {
		if tick == 0 {
			w.Stage(own, 20*world.LengthUnit, 0, point(0, -48), point(-3000, -48))
		}
		d.steer(world.Input{Heading: w.Snakes()[own].Heading + world.QuarterTurn})
		if tick < 2*world.Second {
			w.Stage(0, 900*world.LengthUnit, world.QuarterTurn, loop...)
		}
	})
}
