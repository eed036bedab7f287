package profile

import (
	"slices"

	"slitherbloom/internal/api"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/world"
)

// Achievement is a goal that teaches part of the game. Its name is a key for translation, and is stored.
type Achievement struct {
	Name string
	met  func(r *Run, before *Progress) bool
}

const minute = 60 * world.Second

// Achievements lists them all, roughly from the easiest. They unlock the last of skin.Presets, in order.
var Achievements = []Achievement{
	{"sprout", func(r *Run, _ *Progress) bool { return r.Tally.Score >= 100 }},
	{"dash", func(r *Run, _ *Progress) bool { return r.Tally.BoostTicks >= 10*world.Second }},
	{"florist", func(r *Run, _ *Progress) bool { return r.Tally.Blossoms >= 15 }},
	{"firstKill", func(r *Run, _ *Progress) bool { return r.Tally.Kills >= 1 }},
	{"feast", func(r *Run, _ *Progress) bool { return r.Tally.Remains >= 100 }},
	{"cutOff", func(r *Run, _ *Progress) bool { return r.Tally.CutOffs >= 1 }},
	{"survivor", func(r *Run, _ *Progress) bool { return r.Tally.Ticks >= 5*minute }},
	{"daily", func(r *Run, _ *Progress) bool { return r.Category == string(api.Daily) && r.Tally.Ticks >= 3*minute }},
	{"podium", func(r *Run, _ *Progress) bool { return r.Tally.BestRank > 0 && r.Tally.BestRank <= 3 }},
	{"regular", func(_ *Run, before *Progress) bool { return before.Runs >= 24 }},
	{"giantSlayer", func(r *Run, _ *Progress) bool { return r.Tally.Giants >= 1 }},
	{"bloom", func(r *Run, _ *Progress) bool { return r.Tally.Score >= 1000 }},
	{"leader", func(r *Run, _ *Progress) bool { return r.Tally.BestRank == 1 }},
	{"double", func(r *Run, _ *Progress) bool { return r.Tally.QuickKills >= 1 }},
	{"coil", func(r *Run, _ *Progress) bool { return r.Tally.Coils >= 1 }},
	{"escape", func(r *Run, _ *Progress) bool { return r.Tally.Escapes >= 1 }},
	{"usurper", func(r *Run, _ *Progress) bool { return r.Tally.Leaders >= 1 }},
	{"hunter", func(r *Run, _ *Progress) bool { return r.Tally.Kills >= 8 }},
	{"reign", func(r *Run, _ *Progress) bool { return r.Tally.LedTicks >= 3*minute }},
	{"thorns", func(r *Run, _ *Progress) bool { return r.Category == string(api.Hard) && r.Tally.Score >= 1000 }},
}

// Has reports whether an achievement has been reached.
func (p *Progress) Has(a Achievement) bool { return slices.Contains(p.Achieved, a.Name) }

// Earned returns the achievements that a run in progress has newly reached.
func (p *Progress) Earned(run *Run) (names []string) {
	for _, a := range Achievements {
		if a.met(run, p) && !p.Has(a) {
			names = append(names, a.Name)
		}
	}
	return names
}

// Lock returns the achievement that a preset still waits for, if any.
func (p *Progress) Lock(preset int) (Achievement, bool) {
	i := preset - firstPrize()
	if i < 0 || p.Has(Achievements[i]) {
		return Achievement{}, false
	}
	return Achievements[i], true
}

// Prize returns the preset that the ith achievement unlocks.
func Prize(i int) skin.Preset { return skin.Presets[firstPrize()+i] }

func firstPrize() int { return len(skin.Presets) - len(Achievements) }

// HasPattern reports whether the skin builder may use a pattern: it comes with the first skin that wears it.
func (p *Progress) HasPattern(pattern uint8) bool {
	for i, preset := range skin.Presets {
		if _, locked := p.Lock(i); !locked && preset.Skin.Pattern == pattern {
			return true
		}
	}
	return false
}
