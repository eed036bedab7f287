package proto

import (
	"errors"
	"time"
)

// Echo answers a client's newest message, which gives the client both its ping and the server's clock.
type Echo struct {
	Heard uint8         // how many messages came after the Hello; it wraps
	Held  time.Duration // from the newest one's arrival to when the update's last tick was due
}

// MaxHeld is the longest that an Echo can report.
const MaxHeld = 500 * time.Millisecond

func (e *Echo) transcribe(c *bitCodec) {
	held := max(-MaxHeld, min(MaxHeld, e.Held)).Milliseconds()
	fixed(c, &e.Heard, 8)
	if signed(c, &held, 6, MaxHeld.Milliseconds()); c.reading {
		e.Held = time.Duration(held) * time.Millisecond
	}
}

// Update gathers the records of consecutive ticks into one message. Its zero value is empty.
type Update struct{ codec bitCodec }

// Add writes the next tick's record.
func (u *Update) Add(r *Record) {
	if u.codec.used == 0 {
		u.codec.raw(uint64(KindUpdate), 8)
	}
	u.codec.flag(true)
	r.transcribe(&u.codec)
}

// Finish returns the message, which is valid until the next Add. There must be a record in it; echo may be nil.
func (u *Update) Finish(echo *Echo) ([]byte, error) {
	c := &u.codec
	c.flag(false)
	optional(c, &echo, (*Echo).transcribe)
	message, err := c.data, c.err
	*c = bitCodec{data: message[:0]}
	return message, err
}

// readUpdate reads each record into r in turn, and calls each.
func readUpdate(message []byte, r *Record, each func() error) (echo *Echo, err error) {
	if !is(message, KindUpdate) {
		return nil, errKind
	}
	c := &bitCodec{data: message[1:], reading: true}
	for c.flag(false) {
		r.Reset()
		if r.transcribe(c); c.err == nil {
			c.fail(each())
		}
	}
	optional(c, &echo, (*Echo).transcribe)
	if (c.used+7)/8 < len(c.data) {
		c.fail(errors.New("bytes follow the end"))
	}
	return echo, c.err
}
