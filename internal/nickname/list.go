package nickname

import (
	"errors"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding refuses a list whose words would otherwise be garbled, and so never match.
var ErrEncoding = errors.New("the words are not in UTF-8, or in UTF-16 with a byte order mark")

// DecodeList returns the text of a file of words, as an editor on any system saves it.
func DecodeList(file []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(file))
	return text, errors.Join(err, CheckList(text))
}

// CheckList finds the traces of another encoding.
func CheckList(text string) error {
	if strings.ContainsAny(text, "\x00\ufffd") { // the second stands for every invalid byte too
		return ErrEncoding
	}
	return nil
}

const (
	lineEnds   = "\n\r\u0085\u2028\u2029"
	separators = ",;\t，、；" // a spreadsheet's, and an East Asian keyboard's
)

// listed yields each word or phrase of a list, without its comments.
func listed(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range splitAtAny(text, lineEnds) {
			line, _, _ = strings.Cut(line, "#")
			for word := range splitAtAny(line, separators) {
				if !yield(strings.TrimFunc(word, func(r rune) bool { return !showsByItself(r) || isBlank(r) || r == '"' })) {
					return
				}
			}
		}
	}
}

func splitAtAny(text, runes string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(runes, r) })
}
