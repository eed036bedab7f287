package wire

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
)

type sample struct {
	small int8
	large int64
	flag  bool
	seed  uint64
	id    [2]byte
	text  []byte
}

func (s *sample) transcribe(c *Codec) {
	Int(c, "small", &s.small, -5, 5)
	Int(c, "large", &s.large, math.MinInt64, math.MaxInt64)
	Bool(c, "flag", &s.flag)
	Bits(c, &s.seed)
	Fixed(c, s.id[:])
	Bytes(c, "text", &s.text, 4)
}

var (
	value   = sample{-2, 300, true, 0x0807060504030201, [2]byte{0xaa, 0xbb}, []byte("hi")}
	encoded = []byte{3, 0xd8, 4, 2, 1, 2, 3, 4, 5, 6, 7, 8, 0xaa, 0xbb, 4, 'h', 'i'}
)

func read(data []byte) (s sample, err error) {
	c := Reader(data)
	s.transcribe(c)
	return s, c.Finish()
}

func TestOneDescriptionWritesAndReadsExactBytes(t *testing.T) {
	c := Writer(nil)
	if value.transcribe(c); c.Finish() != nil || !bytes.Equal(c.Data(), encoded) {
		t.Errorf("wrote % x; error %v", c.Data(), c.Err())
	}
	if got, err := read(encoded); err != nil || !reflect.DeepEqual(got, value) {
		t.Errorf("read %+v; error %v", got, err)
	}
}

func TestDataThatIsCutShortSaysSo(t *testing.T) {
	for size := range encoded {
		if _, err := read(encoded[:size]); !errors.Is(err, ErrShort) {
			t.Errorf("%d bytes gave %v", size, err)
		}
	}
}

func TestAnErrorNamesItsCauseAndLeavesValuesInRange(t *testing.T) {
	for want, data := range map[string][]byte{
		"small is 6, outside -5 to 5": {12},
		"small is 256,":               {0x80, 4}, // 0, if it were cut to eight bits
		"small is over 64 bits":       bytes.Repeat([]byte{0xff}, 11),
		"text is 5,":                  append(bytes.Clone(encoded[:14]), 10, 1, 2, 3, 4, 5),
		"1 bytes follow the end":      append(bytes.Clone(encoded), 0),
	} {
		if got, err := read(data); err == nil || !strings.Contains(err.Error(), want) || got.small < -5 || got.small > 5 {
			t.Errorf("read %+v with error %v, want %q", got, err, want)
		}
	}
	c := Writer(nil)
	if (&sample{small: 6}).transcribe(c); c.Err() == nil {
		t.Error("a value out of range was written with no error")
	}
}

func FuzzCodec(f *testing.F) {
	f.Add(encoded)
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := read(data)
		if err != nil {
			return
		}
		c := Writer(nil)
		first.transcribe(c)
		if second, err := read(c.Data()); err != nil || !reflect.DeepEqual(first, second) {
			t.Fatalf("%+v came back as %+v; error %v", first, second, err)
		}
	})
}
