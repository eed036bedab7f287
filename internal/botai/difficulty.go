package botai

// Difficulty is a mix of kinds.
type Difficulty uint8

// The difficulties. Classic is the original game's bots, and is not ranked.
const (
	Easy Difficulty = iota
	Normal
	Hard
	Classic
	Difficulties
)

// String returns the difficulty's name.
func (d Difficulty) String() string {
	return [Difficulties]string{"easy", "normal", "hard", "classic"}[d]
}

// mixes lists each difficulty's bots in the standard arena. They are interleaved, so that a smaller arena has the same flavour.
var mixes = func() [Difficulties][]Kind {
	const n, v, c, x, a = Novice, Evader, Collector, Expert, Aggressor
	return [...][]Kind{
		Easy:    {c, n, v, n, v, c, n, v, n, v, c, n, v, n, v, c, n, v, n, v, c, v},
		Normal:  {x, n, c, a, v, n, c, a, n, v, x, a, c, n, a, v, c, n, x, a, c, n},
		Hard:    {x, a, c, a, x, a, a, x, a, n, a, x, a, c, a, a, x, a, v, a, x, a},
		Classic: {ClassicNovice, ClassicEvader, ClassicCollector, ClassicExpert, ClassicAggressor},
	}
}()

// Roster returns the kinds of an arena's bots.
func (d Difficulty) Roster(bots int) []Kind {
	roster := make([]Kind, bots)
	for i := range roster {
		roster[i] = mixes[d][i%len(mixes[d])]
	}
	return roster
}
