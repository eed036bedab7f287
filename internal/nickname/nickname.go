// Package nickname puts a player's name into its one normal form, and says whether it may be shown.
package nickname

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"slitherbloom/internal/api"
)

// MaxLength is in characters as a person counts them: a syllable or a family emoji is one.
const MaxLength = 16

const (
	maxTypedBytes = 1024 // MaxLength of the longest emoji take 560
	maxCodePoints = 12   // in one character; a kiss with two skin tones has 10
	maxAccents    = 3    // on one letter; Vietnamese needs 2, and ancient Greek 3
	maxMarks      = 4    // of any script's own, above and below one letter, as in Tibetan

	nonJoiner = '\u200c'
	joiner    = '\u200d'
	joiners   = string(nonJoiner) + string(joiner)
	blackFlag = '🏴' // the only character that tag characters may follow, as in the flag of Wales
)

// The reasons for refusing a name.
var (
	ErrEmpty      = &api.Error{Code: api.NicknameEmpty, Message: "the nickname shows nothing"}
	ErrTooLong    = &api.Error{Code: api.NicknameTooLong, Message: fmt.Sprintf("the nickname is longer than %d characters", MaxLength)}
	ErrCharacters = &api.Error{Code: api.NicknameCharacters, Message: "the nickname has control characters or stacked marks, or reverses text"}
	ErrOffensive  = &api.Error{Code: api.NicknameOffensive, Message: "the nickname has a word that is not allowed"}
)

// Normalize returns typed in NFC, with single spaces between words and without characters that show nothing.
// It does not judge the words; a Filter does.
func Normalize(typed string) (string, error) {
	if len(typed) > maxTypedBytes {
		return "", ErrTooLong
	}
	// Decomposed first, so that what is dropped after a letter does not depend on how its accents were typed.
	var words []string
	for word := range strings.FieldsFuncSeq(norm.NFD.String(typed), isBlank) {
		if word = dropInvisible(word); word != "" {
			words = append(words, word)
		}
	}
	name := strings.Join(words, " ")

	switch {
	case !strings.ContainsFunc(name, showsByItself):
		return "", ErrEmpty
	case strings.ContainsFunc(name, isForbidden) || hasStackedMarks(name):
		return "", ErrCharacters
	}
	name = norm.NFC.String(name)
	length := 0
	for characters := uniseg.NewGraphemes(name); characters.Next(); length++ {
		if len(characters.Runes()) > maxCodePoints {
			return "", ErrCharacters
		}
	}
	if length > MaxLength {
		return "", ErrTooLong
	}
	return name, nil
}

// isBlank covers spaces, and the letters and symbols that fonts draw as one: Hangul fillers, empty Braille, a null note.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("\u115f\u1160\u3164\uffa0\u2800\U0001d159", r)
}

// dropInvisible removes what pasting brings along unseen, but keeps what changes the look of the character before it.
func dropInvisible(word string) string {
	var kept []rune
	last := ' '
	for _, r := range word {
		keep := true
		switch {
		case r == joiner || r == nonJoiner:
			keep = last != ' ' && last != joiner && last != nonJoiner
		case unicode.Is(unicode.Variation_Selector, r):
			keep = showsByItself(last)
		case isTag(r):
			keep = last == blackFlag || isTag(last)
		case unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
			keep = reversesText(r) // so that the name is refused, rather than shown in an order that its owner never saw
		}
		if keep {
			kept, last = append(kept, r), r
		}
	}
	return strings.TrimRight(string(kept), joiners)
}

func isTag(r rune) bool { return '\U000e0020' <= r && r <= '\U000e007f' }

// reversesText covers the embeddings, overrides and isolates, which reach beyond the name.
func reversesText(r rune) bool {
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

func showsByItself(r rune) bool {
	return r != ' ' && !unicode.In(r, unicode.M, unicode.Cc, unicode.Cf)
}

func isForbidden(r rune) bool {
	const objectReplacement = '\ufffc'
	if r == unicode.ReplacementChar || r == objectReplacement || reversesText(r) {
		return true
	}
	mayBeNewEmoji := '\U0001f300' <= r && r <= '\U0001faff' // phones learn them before Go's tables do
	return !unicode.IsGraphic(r) && !unicode.Is(unicode.Cf, r) && !mayBeNewEmoji
}

// hasStackedMarks finds marks that would climb out of the name's line, or land on the text before it.
func hasStackedMarks(name string) bool {
	accents, marks, last := 0, 0, ' '
	for _, r := range norm.NFD.String(name) {
		switch {
		case unicode.IsMark(r) && (last == ' ' || last == r):
			return true
		case showsByItself(r) || r == ' ':
			accents, marks = 0, 0
		case unicode.In(r, unicode.Mn, unicode.Me):
			marks++
			if unicode.Is(unicode.Inherited, r) {
				accents++
			}
		}
		if accents > maxAccents || marks > maxMarks {
			return true
		}
		last = r
	}
	return false
}
