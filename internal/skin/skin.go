// Package skin describes how a snake is painted. It changes nothing about the game.
package skin

// Skin is a pattern in two colours. Stored skins outlive releases, so patterns and colours
// keep their numbers, and a number that this release lacks wraps around to one that it has.
type Skin struct {
	Pattern uint8 `json:"pattern"`
	Base    uint8 `json:"base"`
	Accent  uint8 `json:"accent"`
}

// Preset is a ready-made skin. Name is a key for translation.
type Preset struct {
	Name string
	Skin Skin
}

// Presets are the skins that a player can choose from. The first is the default.
var Presets = []Preset{{"sprout", Skin{0, 0, 1}}, {"bee", Skin{1, 2, 3}}}

// ForBot returns the skin of an arena's nth bot, which is never easily taken for own.
func ForBot(n int, own Skin) Skin { return Presets[n%len(Presets)].Skin }
