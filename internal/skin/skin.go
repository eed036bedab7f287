// Package skin describes how a snake is painted. It changes nothing about the game.
package skin

// Skin is a pattern in two colours. Stored skins outlive releases, so patterns and colours
// keep their numbers, and a number that this release lacks wraps around to one that it has.
type Skin struct {
	Pattern uint8 `json:"pattern"`
	Base    uint8 `json:"base"`
	Accent  uint8 `json:"accent"`
}

// Known returns s with every number wrapped to an index of Patterns or Colours.
func (s Skin) Known() Skin {
	return Skin{s.Pattern % uint8(len(Patterns)), s.Base % uint8(len(Colours)), s.Accent % uint8(len(Colours))}
}

// Paints returns the base and the accent colour.
func (s Skin) Paints() (base, accent Colour) {
	s = s.Known()
	return Colours[s.Base], Colours[s.Accent]
}

// Colour is one of the paints. Name is a key for translation.
type Colour struct {
	Name    string
	R, G, B uint8
}

const (
	lime = iota
	green
	mint
	teal
	sky
	blue
	violet
	lilac
	pink
	rose
	red
	orange
	gold
	cream
	brown
	indigo
)

// Colours are the paints. Even the darkest stands out from the ground, so that no skin hides its snake.
var Colours = [...]Colour{
	lime:   {"lime", 176, 236, 72},
	green:  {"green", 44, 176, 92},
	mint:   {"mint", 150, 248, 206},
	teal:   {"teal", 18, 172, 178},
	sky:    {"sky", 112, 208, 255},
	blue:   {"blue", 58, 112, 244},
	violet: {"violet", 142, 78, 236},
	lilac:  {"lilac", 206, 174, 255},
	pink:   {"pink", 255, 160, 200},
	rose:   {"rose", 236, 58, 138},
	red:    {"red", 238, 62, 58},
	orange: {"orange", 255, 142, 48},
	gold:   {"gold", 255, 212, 64},
	cream:  {"cream", 255, 246, 226},
	brown:  {"brown", 146, 88, 56},
	indigo: {"indigo", 84, 72, 176},
}

// Preset is a ready-made skin. Name is a key for translation.
type Preset struct {
	Name string
	Skin Skin
}

// Presets are the skins that a player can choose from. The first is the default, and the last are
// the achievements' prizes, in order: a free skin goes before those.
var Presets = []Preset{
	{"sprout", Skin{leaves, lime, green}},
	{"bee", Skin{bands, gold, brown}},
	{"sakura", Skin{flowers, rose, cream}},
	{"river", Skin{waves, blue, mint}},
	{"toadstool", Skin{spots, red, cream}},
	{"iris", Skin{diamonds, violet, gold}},
	{"fox", Skin{chevrons, orange, cream}},
	{"dragonfly", Skin{scales, teal, mint}},
	{"midnight", Skin{stars, indigo, gold}},
	{"peony", Skin{hearts, pink, rose}},
	{"frost", Skin{stripes, sky, indigo}},
	{"birch", Skin{checks, cream, brown}},
	{"ember", Skin{chevrons, red, gold}},
	{"daisy", Skin{flowers, green, cream}},
	{"lavender", Skin{leaves, lilac, violet}},
	{"tiger", Skin{waves, orange, indigo}},
	{"dew", Skin{spots, mint, teal}},
	{"coral", Skin{bands, cream, red}},
	{"bluebell", Skin{hearts, blue, cream}},
	{"sunflower", Skin{diamonds, gold, brown}},
	{"orchid", Skin{scales, violet, pink}},
	{"snowdrop", Skin{stars, cream, blue}},
	{"firefly", Skin{stripes, indigo, lime}},
	{"berry", Skin{checks, rose, lilac}},
	{"kingfisher", Skin{chevrons, sky, blue}},
	{"koi", Skin{scales, red, cream}},
	{"fawn", Skin{spots, brown, cream}},
	{"melon", Skin{waves, green, lime}},
}

// ForBot returns the skin of an arena's nth bot, which is never easily taken for own:
// it has another pattern and another base colour.
func ForBot(n int, own Skin) Skin {
	own = own.Known()
	unlike := make([]Skin, 0, len(Presets))
	for _, p := range Presets {
		if p.Skin.Pattern != own.Pattern && p.Skin.Base != own.Base {
			unlike = append(unlike, p.Skin)
		}
	}
	return unlike[uint(n)%uint(len(unlike))]
}
