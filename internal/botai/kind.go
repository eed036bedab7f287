package botai

// Kind is a personality, in our brain or in the original game's.
type Kind uint8

// The kinds, whose numbers are stored in recordings. Nobody is a seat that is vacant or that a person drives.
const (
	Nobody Kind = iota
	Novice
	Evader
	Collector
	Expert
	Aggressor
	ClassicNovice
	ClassicEvader
	ClassicCollector
	ClassicExpert
	ClassicAggressor
	Kinds
)

var names = [Kinds]string{
	Nobody: "nobody",
	Novice: "novice", Evader: "evader", Collector: "collector", Expert: "expert", Aggressor: "aggressor",
	ClassicNovice: "novice", ClassicEvader: "evader", ClassicCollector: "collector", ClassicExpert: "expert", ClassicAggressor: "aggressor",
}

// Classic reports whether k thinks with the original game's brain.
func (k Kind) Classic() bool { return k >= ClassicNovice && k <= ClassicAggressor }

// String returns the personality's name, which is the same in either brain.
func (k Kind) String() string { return names[k] }
