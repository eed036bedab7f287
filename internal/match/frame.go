package match

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"slitherbloom/internal/wire"
)

// appendFrame appends a length, what describe writes, and a checksum.
func appendFrame(data []byte, describe func(*wire.Codec)) []byte {
	c := wire.Writer(nil)
	describe(c)
	body := c.Data()
	c = wire.Writer(data)
	wire.Bytes(c, "frame", &body, math.MaxInt32)
	return binary.LittleEndian.AppendUint32(c.Data(), crc32.ChecksumIEEE(body))
}

func appendEnd(data []byte) []byte { return appendFrame(data, func(*wire.Codec) {}) }

// readFrame returns a reader of the next frame's body.
func readFrame(c *wire.Codec) (*wire.Codec, error) {
	var body []byte
	var sum [4]byte
	wire.Bytes(c, "frame", &body, math.MaxInt32)
	wire.Fixed(c, sum[:])
	switch {
	case errors.Is(c.Err(), wire.ErrShort):
		return nil, ErrTruncated
	case c.Err() != nil || binary.LittleEndian.Uint32(sum[:]) != crc32.ChecksumIEEE(body):
		return nil, fmt.Errorf("%w: a checksum is wrong", ErrDamaged)
	}
	return wire.Reader(body), nil
}
