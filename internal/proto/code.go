package proto

import (
	"strings"
	"unicode"

	"slitherbloom/internal/botai"
)

// Code names a room, and also says what kind it is, so that an empty room need be kept nowhere.
// Its last character checks the others: no single slip, and no swap of two characters, gives another code.
type Code string

// CodeLength is in characters.
const CodeLength = 7

const (
	// There are no vowels, to spell no words, and so no 0 or 1 to mistake for them. The check needs a prime count.
	alphabet = "23456789BCDFGHJKLMNPQRSTVWXYZ"
	base     = uint64(len(alphabet))
	numbers  = base * base * base * base * base * base

	plans = 1 + (MaxBots+1)*uint64(botai.Difficulties)
)

// MaxBots is the most that a private room's maker may ask for.
const MaxBots = 22

// Plan is the kind of a room. Its zero value is a public room.
type Plan struct {
	Private    bool
	Bots       int // a private room's, when its people leave them the seats
	Difficulty botai.Difficulty
}

// Valid reports whether a code can carry the plan.
func (p Plan) Valid() bool {
	return p == Plan{} || p.Private && p.Bots >= 0 && p.Bots <= MaxBots && p.Difficulty < botai.Difficulties
}

// NewCode returns one of the 6.4 million codes of a valid plan.
func NewCode(p Plan, random uint64) Code {
	n := random % (numbers / plans) * plans
	if p.Private {
		n += 1 + uint64(p.Bots)*uint64(botai.Difficulties) + uint64(p.Difficulty)
	}
	return spell(n)
}

func spell(n uint64) Code {
	var code [CodeLength]byte
	// The weights differ, to catch swaps, and add up to base+1, so that one character repeated is never a code.
	check := uint64(1)
	for i, weight := range [CodeLength - 1]uint64{2, 3, 4, 5, 6, 10} {
		code[i] = alphabet[n%base]
		check += weight * (n % base)
		n /= base
	}
	code[CodeLength-1] = alphabet[check%base]
	return Code(code[:])
}

func (c Code) number() (n uint64) {
	for i := CodeLength - 2; i >= 0; i-- {
		n = n*base + uint64(max(0, strings.IndexByte(alphabet, c[i])))
	}
	return n
}

// ParseCode reads a code as a person types it: in any case or width, with any spaces or dashes.
func ParseCode(typed string) (code Code, ok bool) {
	code = Code(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) {
			return -1
		}
		if '！' <= r && r <= '～' {
			r -= '！' - '!'
		}
		return unicode.ToUpper(r)
	}, typed))
	if len(code) != CodeLength || spell(code.number()) != code {
		return "", false
	}
	return code, true
}

// Plan returns the kind of room that a code from NewCode or ParseCode names.
func (c Code) Plan() Plan {
	n, kinds := c.number()%plans, uint64(botai.Difficulties)
	if n == 0 {
		return Plan{}
	}
	return Plan{Private: true, Bots: int((n - 1) / kinds), Difficulty: botai.Difficulty((n - 1) % kinds)}
}
