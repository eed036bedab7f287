package synth

import "slitherbloom/internal/scene"

// recipe is how one effect is made. Times are in seconds.
type recipe struct {
	gap    float64 // the least time between two of them
	phrase float64 // how long the music stands back for it
	notes  []note  // at, instrument, pitch, level, pan, hold
}

var recipes = [scene.Sounds]recipe{
	// Its pitch follows the streak.
	scene.SoundPellet: {gap: 0.048, notes: []note{
		{0, droplet, rest, 0.26, 0, 0},
	}},

	// A rising spray of bells over a warm fifth.
	scene.SoundBlossom: {gap: 0.16, notes: []note{
		{0, glow, d5, 0.06, -0.2, 0.12},
		{0, bell, a5, 0.2, -0.3, 0},
		{0.05, bell, d6, 0.16, 0.3, 0},
		{0.1, bell, fs6, 0.13, -0.15, 0},
		{0.15, glint, a6, 0.085, 0.45, 0},
		{0.22, glint, d7, 0.055, -0.5, 0},
		{0.3, glint, e7, 0.035, 0.55, 0},
	}},

	scene.SoundBoost: {gap: 0.2, notes: []note{
		{0, gust, a6, 0.22, 0, 0},
	}},

	// A blow, and then a bright chord that leaps up to the keynote.
	scene.SoundKill: {gap: 0.12, notes: []note{
		{0, thump, d2, 0.36, 0, 0},
		{0, puff, a5, 0.22, 0, 0},
		{0, pluck, d4, 0.17, -0.2, 0},
		{0.02, pluck, a4, 0.17, 0.2, 0},
		{0.11, pluck, d5, 0.19, -0.25, 0},
		{0.11, bell, a5, 0.12, 0.3, 0},
		{0.2, bell, d6, 0.2, 0, 0},
		{0.28, glint, a6, 0.05, 0.4, 0},
	}},

	// A soft pop, and petals fluttering down.
	scene.SoundBurst: {gap: 0.12, notes: []note{
		{0, thump, a2, 0.17, 0, 0},
		{0, puff, d5, 0.22, 0, 0},
		{0.02, petals, a6, 0.055, 0, 0},
		{0.07, glint, b6, 0.035, -0.3, 0},
		{0.15, glint, fs6, 0.04, 0.3, 0},
		{0.25, glint, d6, 0.035, -0.1, 0},
	}},

	// A heavy burst, and then a phrase that slows and sinks to B minor.
	scene.SoundDeath: {gap: 1, phrase: 2.1, notes: []note{
		{0, thump, b2 - octave, 0.33, 0, 0.04},
		{0, puff, fs5, 0.32, 0, 0.05},
		{0, bell, b5, 0.12, -0.2, 0},
		{0.01, bell, fs5, 0.12, 0.2, 0},
		{0.02, petals, fs6, 0.09, 0, 0.1},
		{0.5, sigh, fs5, 0.13, 0.15, 0.1},
		{0.74, sigh, e5, 0.125, 0.05, 0.1},
		{1.01, sigh, d5, 0.12, -0.05, 0.12},
		{1.36, sigh, b4, 0.13, -0.1, 0.5},
		{1.36, glow, b2, 0.06, 0, 0.5},
		{1.38, glow, fs3, 0.045, -0.4, 0.5},
		{1.4, glow, d4, 0.045, 0.4, 0.5},
	}},

	// A small fanfare that lands on D major, and then a run up two octaves.
	scene.SoundNewBest: {gap: 1, phrase: 2.4, notes: []note{
		{0, pluck, a4, 0.2, -0.2, 0},
		{0.13, pluck, d5, 0.2, 0, 0},
		{0.26, pluck, fs5, 0.2, 0.2, 0},
		{0.39, pluck, a5, 0.21, 0, 0},
		{0.65, pluck, fs5, 0.17, -0.15, 0},
		{0.78, pluck, a5, 0.18, 0.15, 0},
		{0.91, bell, d6, 0.24, 0, 0},
		{0.89, glow, d3, 0.07, 0, 0.8},
		{0.89, glow, a3, 0.055, -0.4, 0.8},
		{0.89, glow, fs4, 0.055, 0.4, 0.8},
		{1.3, glint, a5, 0.1, -0.6, 0},
		{1.36, glint, d6, 0.095, -0.4, 0},
		{1.42, glint, fs6, 0.09, -0.15, 0},
		{1.48, glint, a6, 0.08, 0.15, 0},
		{1.54, glint, d7, 0.07, 0.4, 0},
		{1.6, glint, fs7, 0.05, 0.6, 0},
		{1.66, glint, a7, 0.04, 0, 0.1},
	}},

	// Two calm chimes, a fourth apart.
	scene.SoundMilestone: {gap: 0.5, notes: []note{
		{0, bell, a4, 0.22, -0.2, 0},
		{0, bell, e5, 0.13, 0.2, 0},
		{0.2, bell, d5, 0.22, 0.2, 0},
		{0.2, bell, a5, 0.15, -0.2, 0},
		{0.18, glow, d4, 0.06, 0, 0.3},
		{0.32, glint, fs6, 0.05, 0.3, 0},
	}},

	scene.SoundCountdown: {gap: 0.1, notes: []note{
		{0, woodblock, a5, 0.3, 0, 0},
	}},
}

// A streak climbs D major pentatonic, and then dances near the top for as long as it lasts.
// It starts above the pad, which would mask it, and where a phone's speaker can play it.
var (
	streakClimb = [...]pitch{d5, e5, fs5, a5, b5, d6, e6, fs6, a6, b6}
	streakDance = [...]pitch{fs6, d6, e6, b5, d6, a5, b5, d6, fs6, e6, a6}
)
