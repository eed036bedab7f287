// Package wire writes and reads the canonical binary form of plain data.
// One function describes a value in both directions, with the range of each field,
// so that the writer and the reader cannot disagree.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// ErrShort means that the data ended in the middle of a value.
var ErrShort = errors.New("the data is cut short")

// Codec either writes or reads. After its first error, reading yields the lowest
// value that each field allows, so that callers need check Err only at the end.
type Codec struct {
	data    []byte
	reading bool
	err     error
}

// Writer returns a Codec that appends to buffer.
func Writer(buffer []byte) *Codec { return &Codec{data: buffer} }

// Reader returns a Codec that consumes data.
func Reader(data []byte) *Codec { return &Codec{data: data, reading: true} }

// Reading reports the Codec's direction.
func (c *Codec) Reading() bool { return c.reading }

// Data returns what has been written, or what is left to read.
func (c *Codec) Data() []byte { return c.data }

// Err returns the first error.
func (c *Codec) Err() error { return c.err }

// Fail records err, unless there is an earlier one.
func (c *Codec) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Finish returns the first error, or one for data that is left unread.
func (c *Codec) Finish() error {
	if c.reading && len(c.data) > 0 {
		c.Fail(fmt.Errorf("%d bytes follow the end", len(c.data)))
	}
	return c.err
}

type integer interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~int | ~uint8 | ~uint16 | ~uint32
}

// Int transcribes a number between lowest and highest. Numbers near zero take one byte.
func Int[T integer](c *Codec, name string, v *T, lowest, highest T) {
	if c.reading {
		*v = T(c.readInt(name, int64(lowest), int64(highest)))
		return
	}
	c.data = binary.AppendVarint(c.data, int64(*v))
	if *v < lowest || *v > highest {
		c.failRange(name, int64(*v), int64(lowest), int64(highest))
	}
}

func (c *Codec) readInt(name string, lowest, highest int64) int64 {
	switch n, size := binary.Varint(c.data); {
	case c.err != nil:
	case size == 0:
		c.Fail(ErrShort)
	case size < 0:
		c.Fail(fmt.Errorf("%s is over 64 bits", name))
	case n < lowest || n > highest:
		c.failRange(name, n, lowest, highest)
	default:
		c.data = c.data[size:]
		return n
	}
	return lowest
}

func (c *Codec) failRange(name string, n, lowest, highest int64) {
	c.Fail(fmt.Errorf("%s is %d, outside %d to %d", name, n, lowest, highest))
}

// Bool transcribes a flag.
func Bool(c *Codec, name string, v *bool) {
	var n uint8
	if *v {
		n = 1
	}
	Int(c, name, &n, 0, 1)
	*v = n == 1
}

// Bits transcribes 64 bits that have no range, such as a seed or a hash.
func Bits[T ~uint64](c *Codec, v *T) {
	var b [8]byte
	binary.LittleEndian.PutUint64(b[:], uint64(*v))
	Fixed(c, b[:])
	*v = T(binary.LittleEndian.Uint64(b[:]))
}

// Fixed transcribes exactly len(b) bytes.
func Fixed(c *Codec, b []byte) {
	if c.reading {
		copy(b, c.take(len(b)))
	} else {
		c.data = append(c.data, b...)
	}
}

// Bytes transcribes up to limit bytes. What it reads shares memory with the Reader's data.
func Bytes(c *Codec, name string, b *[]byte, limit int) {
	size := len(*b)
	Int(c, name, &size, 0, limit)
	if c.reading {
		*b = c.take(size)
	} else {
		c.data = append(c.data, *b...)
	}
}

func (c *Codec) take(size int) []byte {
	if size > len(c.data) {
		c.Fail(ErrShort)
	}
	if c.err != nil {
		return nil
	}
	taken := c.data[:size:size]
	c.data = c.data[size:]
	return taken
}
