package scene

import "slitherbloom/internal/skin"

// Colour is light, from 0 to 1 in each channel.
type Colour struct{ R, G, B float32 }

// The colours that belong to no snake.
var (
	White = Colour{1, 1, 1}
	Gold  = Colour{1, 0.8, 0.26}
	Pink  = Colour{1, 0.42, 0.7}
)

// Times returns c, brighter by k.
func (c Colour) Times(k float32) Colour { return Colour{c.R * k, c.G * k, c.B * k} }

// Add returns the sum of two lights.
func (c Colour) Add(d Colour) Colour { return Colour{c.R + d.R, c.G + d.G, c.B + d.B} }

// Toward returns the colour that is share of the way from c to d.
func (c Colour) Toward(d Colour, share float32) Colour {
	return Colour{c.R + (d.R-c.R)*share, c.G + (d.G-c.G)*share, c.B + (d.B-c.B)*share}
}

// Coat is a skin, ready to draw.
type Coat struct {
	Pattern      uint8
	Base, Accent Colour
	// Lights are the same two at full brightness, for all that the snake sheds.
	Lights [2]Colour
}

func coatOf(s skin.Skin) Coat {
	base, accent := s.Paints()
	return Coat{s.Known().Pattern, paint(base, 255), paint(accent, 255), [2]Colour{light(base), light(accent)}}
}

func paint(c skin.Colour, full uint8) Colour {
	return Colour{float32(c.R), float32(c.G), float32(c.B)}.Times(1 / float32(full))
}

// light deepens a pale paint, because halos add up and would otherwise turn a heap of remains white.
func light(c skin.Colour) Colour {
	full := paint(c, max(c.R, c.G, c.B))
	return full.Toward(Colour{full.R * full.R, full.G * full.G, full.B * full.B}, Clamp(2*min(full.R, full.G, full.B)))
}
