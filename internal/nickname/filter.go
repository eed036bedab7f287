package nickname

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

//go:embed offensive.txt
var builtIn string

// Filter refuses offensive names. It matches whole words, so that Dickens and Scunthorpe pass.
type Filter struct {
	whole map[string]bool
	parts []part
}

// part is a listed word that may run on to one side or both.
type part struct {
	text                  string
	openBefore, openAfter bool
}

// NewFilter adds an operator's words to the built-in ones. They are separated by lines or commas; # begins a
// comment, and a * at either end of a word lets it match inside longer ones.
func NewFilter(extra string) *Filter {
	f := &Filter{whole: map[string]bool{}}
	for word := range listed(builtIn + "\n" + extra) {
		f.add(word)
	}
	return f
}

func (f *Filter) add(word string) {
	text := strings.Join(splitWords(plain(strings.Trim(word, "*")), isLiteral), "")
	p := part{text, strings.HasPrefix(word, "*"), strings.HasSuffix(word, "*")}
	switch {
	case text == "":
	case p.openBefore || p.openAfter:
		f.parts = append(f.parts, p)
	default:
		f.whole[text] = true
	}
}

// Check returns the normal form of a name that may be shown.
func (f *Filter) Check(typed string) (string, error) {
	name, err := Normalize(typed)
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(readings(name), f.offends) {
		return "", ErrOffensive
	}
	return name, nil
}

func (f *Filter) offends(words []string) bool {
	for first, word := range words {
		if f.whole[word] || f.hasPart(word) {
			return true
		}
		joined, spelledOut := word, isOneLetter(word)
		for _, next := range words[first+1:] {
			joined, spelledOut = joined+next, spelledOut && isOneLetter(next)
			// Short words meet by chance, as in "Shi T.", so they count only when spelled out letter by letter.
			const longWord = 6
			if spelledOut && f.hasPart(joined) || (spelledOut || len(joined) >= longWord) && f.whole[joined] {
				return true
			}
		}
	}
	return false
}

func (f *Filter) hasPart(word string) bool {
	return slices.ContainsFunc(f.parts, func(p part) bool {
		switch {
		case p.openBefore && p.openAfter:
			return strings.Contains(word, p.text)
		case p.openBefore:
			return strings.HasSuffix(word, p.text)
		default:
			return strings.HasPrefix(word, p.text)
		}
	})
}

func isOneLetter(word string) bool { return utf8.RuneCountInString(word) == 1 }

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// isLiteral keeps digits and emoji as parts of words, since an operator may list them.
func isLiteral(r rune) bool { return isLetter(r) || unicode.In(r, unicode.N, unicode.So) }
