package nickname

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// readings lists the ways in which a person might read a name, each as words in lower case.
func readings(name string) [][]string {
	name = plain(name)
	var all [][]string
	for _, spelling := range []string{name, squeeze(name, 1), squeeze(name, 2)} {
		for _, spaced := range []string{spelling, spaceAtCapitals(spelling)} {
			all = append(all, splitWords(spaced, isLiteral), splitWords(spaced, isLetter), splitWords(undisguise(spaced), isLetter))
		}
	}
	return all
}

// plain removes accents and joiners, and turns wide, circled and mathematical letters into ordinary ones.
func plain(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if '\u0300' <= r && r <= '\u036f' || unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, norm.NFKD.String(text)))
}

// squeeze shortens every run of three or more equal letters, which no real word has, to the given length.
func squeeze(text string, to int) string {
	var squeezed []rune
	for runes := []rune(text); len(runes) > 0; {
		run := 1
		for run < len(runes) && unicode.ToLower(runes[run]) == unicode.ToLower(runes[0]) {
			run++
		}
		kept := run
		if run >= 3 {
			kept = to
		}
		squeezed, runes = append(squeezed, runes[:kept]...), runes[run:]
	}
	return string(squeezed)
}

func spaceAtCapitals(text string) string {
	var spaced []rune
	last := ' '
	for _, r := range text {
		if unicode.IsLower(last) && unicode.IsUpper(r) {
			spaced = append(spaced, ' ')
		}
		spaced, last = append(spaced, r), r
	}
	return string(spaced)
}

// lookalikes maps digits, signs, and Cyrillic and Greek letters to the Latin letters that they stand in for.
var lookalikes = strings.NewReplacer(
	"0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i",
	"а", "a", "с", "c", "е", "e", "і", "i", "к", "k", "о", "o", "р", "p", "ѕ", "s", "т", "t", "х", "x", "у", "y",
	"α", "a", "ι", "i", "κ", "k", "ο", "o", "τ", "t", "υ", "u",
)

// undisguise reads lookalikes as Latin letters, but only among Latin letters: "455" and "сосед" are what they seem.
func undisguise(text string) string {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		if strings.ContainsFunc(word, func(r rune) bool { return 'a' <= r && r <= 'z' }) {
			words[i] = lookalikes.Replace(word)
		}
	}
	return strings.Join(words, " ")
}

// splitWords also splits where Hangul meets another script, and around emoji, since neither needs a space.
func splitWords(text string, inWord func(rune) bool) []string {
	var spaced []rune
	last := ' '
	for _, r := range cases.Fold().String(text) {
		if unicode.Is(unicode.Hangul, r) != unicode.Is(unicode.Hangul, last) || unicode.Is(unicode.So, r) || unicode.Is(unicode.So, last) {
			spaced = append(spaced, ' ')
		}
		spaced, last = append(spaced, r), r
	}
	return strings.FieldsFunc(string(spaced), func(r rune) bool { return !inWord(r) })
}
