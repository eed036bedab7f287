package scene

type effect uint8

const (
	effectSwallow effect = iota
	effectBlossom
	effectBoost
	effectHatch
	effectCrown
	effectHusk
	effectPetals
	effectFlowers
	effectShake
	effectEdgeWarning
	effectCelebration
	effects // how many there are; the sounds are counted after them
)

var countNames = map[effect]string{
	effectSwallow:     "swallow",
	effectBlossom:     "blossom shower",
	effectBoost:       "boost glow",
	effectHatch:       "hatching",
	effectCrown:       "crown",
	effectHusk:        "husk",
	effectPetals:      "petals",
	effectFlowers:     "flowers",
	effectShake:       "shake",
	effectEdgeWarning: "edge warning",
	effectCelebration: "celebration",

	effects + effect(SoundPellet):    "pellet sound",
	effects + effect(SoundBlossom):   "blossom sound",
	effects + effect(SoundBoost):     "boost sound",
	effects + effect(SoundKill):      "kill sound",
	effects + effect(SoundBurst):     "burst sound",
	effects + effect(SoundDeath):     "death sound",
	effects + effect(SoundNewBest):   "new best sound",
	effects + effect(SoundMilestone): "milestone sound",
}

// Counts returns how often each effect and cue has been started since New, by name, including those never started.
func (s *Scene) Counts() map[string]int {
	counts := make(map[string]int, len(countNames))
	for e, name := range countNames {
		counts[name] = s.counts[e]
	}
	return counts
}
