package proto

import (
	"encoding/binary"
	"errors"
	"math/bits"

	"slitherbloom/internal/wire"
)

var errRange = errors.New("a number is out of range")

// bitCodec is wire.Codec for fields of a few bits: one function describes a value in both directions.
// After the first error it reads only zeros, so that callers need check only at the end.
type bitCodec struct {
	data    []byte
	used    int // bits
	reading bool
	err     error
}

func (c *bitCodec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// peek returns at least the next 57 bits, with zeros past the end.
func (c *bitCodec) peek() uint64 {
	rest := c.data[c.used>>3:]
	if len(rest) < 8 {
		var padded [8]byte
		copy(padded[:], rest)
		rest = padded[:]
	}
	return binary.LittleEndian.Uint64(rest) >> (c.used & 7)
}

// raw writes the low width bits of v and returns them, or reads as many. The width is at most 57.
func (c *bitCodec) raw(v uint64, width int) uint64 {
	if c.reading && c.used+width > 8*len(c.data) {
		c.fail(wire.ErrShort)
	}
	if c.err != nil {
		return 0
	}
	if c.reading {
		v = c.peek()
	}
	v &= 1<<width - 1
	at, offset := c.used>>3, c.used&7
	if c.used += width; !c.reading {
		word := v << offset
		if offset > 0 {
			word |= uint64(c.data[at])
		}
		c.data = binary.LittleEndian.AppendUint64(c.data[:at], word)[:(c.used+7)>>3]
	}
	return v
}

// flag writes v and returns it, or reads one.
func (c *bitCodec) flag(v bool) bool {
	if v {
		return c.raw(1, 1) == 1
	}
	return c.raw(0, 1) == 1
}

// golomb is an exponential Golomb code: numbers below 2^order take order+1 bits, and each doubling two more.
func (c *bitCodec) golomb(v uint64, order int) uint64 {
	const widest = 40
	v += 1 << order
	doublings := max(0, bits.Len64(v)-1-order)
	if c.reading {
		doublings = bits.TrailingZeros64(^c.peek())
	}
	width := order + doublings
	if width > widest {
		c.fail(errRange)
	}
	if c.raw(1<<doublings-1, doublings+1); c.err != nil {
		return 0
	}
	return 1<<width + c.raw(v, width) - 1<<order
}

type integer interface {
	~int16 | ~int32 | ~int64 | ~int | ~uint8 | ~uint16 | ~uint32
}

// store keeps what was read. Writing changes nothing, because values are shared between clients.
func store[T integer](c *bitCodec, v *T, n, lowest, highest int64) {
	if n < lowest || n > highest {
		c.fail(errRange)
		n = 0
	}
	if c.reading {
		*v = T(n)
	}
}

func boolean(c *bitCodec, v *bool) {
	if got := c.flag(*v); c.reading {
		*v = got
	}
}

// fixed transcribes a number that fills its bits evenly.
func fixed[T integer](c *bitCodec, v *T, width int) {
	store(c, v, int64(c.raw(uint64(*v), width)), 0, 1<<width-1)
}

// natural transcribes a number from 0 to highest that is usually below 2^order.
func natural[T integer](c *bitCodec, v *T, order int, highest T) {
	store(c, v, int64(c.golomb(uint64(*v), order)), 0, int64(highest))
}

// signed transcribes a number within limit of zero.
func signed[T integer](c *bitCodec, v *T, order int, limit T) {
	n := int64(*v)
	folded := c.golomb(uint64(n<<1^n>>63), order)
	store(c, v, int64(folded>>1)^-int64(folded&1), -int64(limit), int64(limit))
}

// list transcribes up to limit items. Reading reuses the slice, and grows it only as items really arrive.
func list[T any](c *bitCodec, items *[]T, order, limit int, each func(*T, *bitCodec)) {
	count := len(*items)
	natural(c, &count, order, limit)
	if c.reading {
		*items = (*items)[:0]
	}
	for i := 0; i < count && c.err == nil; i++ {
		if c.reading {
			*items = append(*items, *new(T))
		}
		each(&(*items)[i], c)
	}
}

func optional[T any](c *bitCodec, item **T, each func(*T, *bitCodec)) {
	if !c.flag(*item != nil) {
		return
	}
	if c.reading {
		*item = new(T)
	}
	each(*item, c)
}

func text(c *bitCodec, s *string, limit int) {
	letters := []byte(*s)
	list(c, &letters, 3, limit, func(b *byte, c *bitCodec) { fixed(c, b, 8) })
	if c.reading {
		*s = string(letters)
	}
}
