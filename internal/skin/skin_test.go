package skin

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
)

func grey(c Colour) float64 {
	return (0.2126*float64(c.R) + 0.7152*float64(c.G) + 0.0722*float64(c.B)) / 255
}

// A new snake on a phone is this many pixels wide, and a period of its pattern is this many long.
const pixelsAcross, pixelsAlong = 12, 15

func onAPhone(p Pattern) (accent [pixelsAlong][pixelsAcross]bool) {
	for x := range pixelsAlong {
		for y := range pixelsAcross {
			accent[x][y] = p.Depth(((float64(x)+0.5)/pixelsAlong-0.5)*Period, (float64(y)+0.5)/pixelsAcross*2-1) > 0
		}
	}
	return accent
}

func TestPatternsDifferWithoutColourOnTheThinnestSnake(t *testing.T) {
	for i, a := range Patterns {
		for _, b := range Patterns[:i] {
			first, second := onAPhone(a), onAPhone(b)
			for shift := range pixelsAlong {
				unlike := 0.0
				for x := range pixelsAlong {
					for y := range pixelsAcross {
						if first[x][y] != second[(x+shift)%pixelsAlong][y] {
							unlike += 1.0 / (pixelsAlong * pixelsAcross)
						}
					}
				}
				// Either may have the lighter accent, so opposites count as alike.
				if unlike = min(unlike, 1-unlike); unlike < 0.15 {
					t.Errorf("%s and %s, %d pixels apart, differ in only %.0f%% of pixels", a.Name, b.Name, shift, 100*unlike)
				}
			}
		}
	}
}

func TestPatternsJoinUpFromOnePeriodToTheNext(t *testing.T) {
	for _, p := range Patterns {
		for across := -1.0; across <= 1; across += 0.03 {
			if end, start := p.Depth(Period/2, across), p.Depth(-Period/2, across); end*start < 0 && math.Abs(end-start) > 0.05 {
				t.Errorf("%s has a seam at %.2f across", p.Name, across)
			}
		}
	}
}

func TestPresetsAreManyDistinctAndShowTheirPatternInGreyscale(t *testing.T) {
	names, skins, patterns := map[string]bool{}, map[Skin]bool{}, map[uint8]bool{}
	for _, p := range Presets {
		names[p.Name], skins[p.Skin.Known()], patterns[p.Skin.Pattern] = true, true, true
		if base, accent := p.Skin.Paints(); math.Abs(grey(base)-grey(accent)) < 0.2 {
			t.Errorf("%s is greys %.2f and %.2f", p.Name, grey(base), grey(accent))
		}
	}
	if len(Presets) < 24 || len(names) != len(Presets) || len(skins) != len(Presets) || len(patterns) != len(Patterns) {
		t.Errorf("%d presets have %d names, %d skins and %d patterns", len(Presets), len(names), len(skins), len(patterns))
	}
}

func TestNoColourHidesInTheDark(t *testing.T) {
	for _, c := range Colours {
		if grey(c) < 0.3 {
			t.Errorf("%s is grey %.2f", c.Name, grey(c))
		}
	}
}

func TestNoBotSharesThePlayersPatternOrBaseColour(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		own := rapid.Make[Skin]().Draw(t, "own")
		bot := ForBot(rapid.Int().Draw(t, "n"), own)
		if own = own.Known(); bot.Pattern == own.Pattern || bot.Base == own.Base {
			t.Errorf("a bot wears %v beside %v", bot, own)
		}
	})
}
