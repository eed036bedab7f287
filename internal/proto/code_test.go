package proto

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/seeded"
)

var anyPlan = rapid.Custom(func(t *rapid.T) Plan {
	if rapid.Bool().Draw(t, "public") {
		return Plan{}
	}
	return Plan{true, rapid.IntRange(0, MaxBots).Draw(t, "bots"), botai.Difficulty(rapid.IntRange(0, int(botai.Difficulties)-1).Draw(t, "difficulty"))}
})

func TestACodeCarriesItsPlanHoweverItIsTyped(t *testing.T) {
	wide := func(r rune) rune { return r + 'Ａ' - 'A' }
	seeded.Check(t, func(t *rapid.T) {
		plan := anyPlan.Draw(t, "plan")
		code := NewCode(plan, rapid.Uint64().Draw(t, "random"))
		text := string(code)
		for _, typed := range []string{text, strings.ToLower(text), " " + text[:3] + "–" + text[3:] + "\u200b\r\n", strings.Map(wide, text)} {
			if got, ok := ParseCode(typed); !ok || got != code || got.Plan() != plan {
				t.Fatalf("%q reads as %q, of %+v", typed, got, got.Plan())
			}
		}
	})
}

func TestOneSlipNeverGivesAnotherRoom(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		code := NewCode(anyPlan.Draw(t, "plan"), rapid.Uint64().Draw(t, "random"))
		i, j := rapid.IntRange(0, CodeLength-1).Draw(t, "i"), rapid.IntRange(0, CodeLength-1).Draw(t, "j")
		mistyped, swapped := []byte(code), []byte(code)
		mistyped[i] = rapid.ByteRange('0', 'Z').Draw(t, "instead")
		swapped[i], swapped[j] = swapped[j], swapped[i]
		for _, typed := range []string{string(mistyped), string(swapped), string(code[1:]), strings.Repeat(string(code[i]), CodeLength)} {
			if got, ok := ParseCode(typed); ok && got != code {
				t.Fatalf("%s, a slip for %s, is a code", typed, code)
			}
		}
	})
}

func FuzzParseCode(f *testing.F) {
	f.Add(string(NewCode(Plan{}, 7)))
	f.Add("ｂｃｄ-한글")
	f.Fuzz(func(t *testing.T, typed string) {
		if code, ok := ParseCode(typed); ok && (strings.Trim(string(code), alphabet) != "" || !code.Plan().Valid()) {
			t.Errorf("%q reads as %q", typed, code)
		}
	})
}
