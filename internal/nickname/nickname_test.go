package nickname_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"slitherbloom/internal/nickname"
	"slitherbloom/internal/seeded"
)

var filter = nickname.NewFilter("")

func TestRealNamesPassAsTyped(t *testing.T) {
	for _, name := range []string{
		"지렁이왕", "ㅋㅋㅋ", "José", "❤️", "O'Brien", "Dickens", "x", "=1+1", "<b>hi</b>", "'; DROP TABLE x",
		"Scunthorpe", "Dick Van Dyke", "Cassandra", "Hancock", "Matsushita", "Kshitij", "Shi T.", "Penistone", "Nazir",
		"Niger", "Fukuda", "Phúc", "Assange", "classic", "Therapist", "grape", "Bob 455", "Titus", "Pakistan", "Ana L.", "Jung Gook",
		"시발점", "시바견", "새끼고양이", "김보지현", "박병선", "Nguyễn Thị Hằng", "Ὀδυσσεύς", "ᾄδω", "Дмитрий", "сосед",
		"مُحَمَّد", "علی\u200cرضا", "שָׁלוֹם", "श्रीकृष्ण", "ශ්\u200dරී", "น้ำผึ้ง", "ကျော်", "བསྒྲུབས", "山田 太郎", "葛\U000e0100城", "ｶﾞｸ",
		"1️⃣", "🇰🇷", "🏳️‍🌈", "👩🏽‍❤️‍💋‍👨🏿", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f", "\U0001fae9",
		strings.Repeat("👨‍👩‍👧‍👦", nickname.MaxLength), strings.Repeat("왕", nickname.MaxLength),
	} {
		if got, err := filter.Check(name); got != name || err != nil {
			t.Errorf("Check(%q) = %q, %v", name, got, err)
		}
	}
}

func TestOneNameHasOneForm(t *testing.T) {
	for typed, want := range map[string]string{
		"Jose\u0301":               "José",
		norm.NFD.String("지렁이왕"):    "지렁이왕",
		"  Ada \t\u00a0 King\r\n":  "Ada King",
		"山田\u3000太郎":               "山田 太郎",
		"\ufeffA\u200bd\u00ada":    "Ada",
		"\u200eAda\u200f":          "Ada",
		"\u200dAda\u200d\u200d":    "Ada",
		"Ada\u3164\u3164King":      "Ada King",
		"Ada\U000e0068\U000e0069":  "Ada",
		"❤\ufe0f\ufe0f\U000e0100!": "❤️!",
	} {
		if got, err := nickname.Normalize(typed); got != want || err != nil {
			t.Errorf("Normalize(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for want, names := range map[error][]string{
		nickname.ErrEmpty:   {"", "   ", "\u3164", "\u200b\u200d", "\u2800\u2800", "\u115f\u1160", "\ufe0f", "\u0301", "\u202e", "\u034f"},
		nickname.ErrTooLong: {strings.Repeat("a", 17), strings.Repeat("왕", 17), strings.Repeat("a", 1<<20)},
		nickname.ErrCharacters: {
			"abc\u202edef", "\u2067abc", "a\x00b", "a\x1b[31m", "a\xffb", "\ue000", "a\uffff", "\u0301a",
			"Z\u0351\u036b\u0343\u036a", "ก้้้้", "a\u0301\u200d\u0302\u200d\u0303\u200d\u0304", strings.Repeat("\u1100", 40),
		},
		nickname.ErrOffensive: {
			"fuck", "FUCK you", "xXfuckerXx", "f u c k", "F.U.C.K", "ｆｕｃｋ", "fuuuuck", "fück", "fu\u200bck", "fuсk", "sh1t", "$hit",
			"shit123", "ShitLord", "sHiT", "big_ass", "Ass Hole", "asssss", "shit!", "n1gger", "𝐬𝐡𝐢𝐭", "shit왕",
			"씨발", "씨발놈아", "시발", "시 발", "시1발", "ㅅㅂ", "병신", "나는개새끼다", norm.NFD.String("병신"),
		},
	} {
		for _, name := range names {
			if _, err := filter.Check(name); !errors.Is(err, want) {
				t.Errorf("Check(%.40q) = %v, want %v", name, err, want)
			}
		}
	}
}

func TestOperatorsWordsAddToTheList(t *testing.T) {
	own := nickname.NewFilter("\ufeff*Admin*\r\n# a comment\r\n 운영자 , Evil Corp\r1488\n🍆\n*\nοδός;scheiße\t\"root*\"、관리자")
	for name, want := range map[string]error{
		"TheADMINS": nickname.ErrOffensive, "운영자": nickname.ErrOffensive, "evil corp": nickname.ErrOffensive,
		"EvilCorp": nickname.ErrOffensive, "Bob 1488": nickname.ErrOffensive, "Bob🍆": nickname.ErrOffensive,
		"ΟΔΟΣ": nickname.ErrOffensive, "SCHEISSE": nickname.ErrOffensive, "Rooted": nickname.ErrOffensive, "관리자": nickname.ErrOffensive,
		"shit": nickname.ErrOffensive, "comment": nil, "evil": nil, "Ada": nil,
	} {
		if _, err := own.Check(name); !errors.Is(err, want) {
			t.Errorf("Check(%q) = %v, want %v", name, err, want)
		}
	}
}

func TestAListSavedOnWindowsReadsAsACleanOneOrIsRefused(t *testing.T) {
	const list = "*순무*\r\n# José\r\nturnip\r\n"
	for name, c := range map[string]struct {
		encoding.Encoding
		want error
	}{
		"UTF-8":                 {unicode.UTF8, nil},
		"UTF-8 with a mark":     {unicode.UTF8BOM, nil},
		"UTF-16LE":              {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), nil},
		"UTF-16BE":              {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), nil},
		"UTF-16 without a mark": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nickname.ErrEncoding},
		"a Western code page":   {charmap.Windows1252, nickname.ErrEncoding},
	} {
		file, _ := encoding.ReplaceUnsupported(c.NewEncoder()).Bytes([]byte(list))
		if text, err := nickname.DecodeList(file); !errors.Is(err, c.want) || err == nil && text != list {
			t.Errorf("%s reads as %q, %v", name, text, err)
		}
	}
}

func checkNormalForm(t rapid.TB, typed string) {
	name, err := filter.Check(typed)
	if err != nil {
		return
	}
	if again, err := nickname.Normalize(name); again != name || err != nil {
		t.Fatalf("%+q became %+q, then %+q, %v", typed, name, again, err)
	}
	if length := uniseg.GraphemeClusterCount(name); length < 1 || length > nickname.MaxLength || strings.ContainsAny(name, "\u202e\n\x00") {
		t.Fatalf("%+q was accepted as %+q", typed, name)
	}
}

func TestTheNormalFormIsStable(t *testing.T) {
	awkward := rapid.RuneFrom([]rune("ae ᄀ\u1161\u11a8\u0301\u0323\u200d\u200c\u200b\ufe0f\u3164\u202e❤🏴\U000e0067\n"))
	seeded.Check(t, func(t *rapid.T) {
		checkNormalForm(t, rapid.StringOfN(rapid.OneOf(awkward, awkward, rapid.Rune()), 0, 12, -1).Draw(t, "typed"))
	})
}

func TestALetterReadsTheSameWholeOrInParts(t *testing.T) {
	for letter := range rune(utf8.MaxRune) {
		whole := string(letter)
		parts := norm.NFD.String(whole)
		if parts == whole {
			continue
		}
		for _, unseen := range []string{"", "\ufe0f", "\u200da", "\u200b\u0323"} {
			got, gotErr := nickname.Normalize(whole + unseen)
			if want, wantErr := nickname.Normalize(parts + unseen); got != want || !errors.Is(gotErr, wantErr) {
				t.Fatalf("%+q became %+q, %v; in parts, %+q, %v", whole+unseen, got, gotErr, want, wantErr)
			}
			checkNormalForm(t, whole+unseen)
		}
	}
}

func FuzzNickname(f *testing.F) {
	f.Add("지렁이왕 Jose\u0301\u200d❤️")
	f.Fuzz(func(t *testing.T, typed string) { checkNormalForm(t, typed) })
}
