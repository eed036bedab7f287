package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

const (
	longGap = 100 * time.Millisecond // twice the time between updates
	lead    = 3 * proto.SteerEvery   // how far ahead of the newest update it steers
)

// tally is a client's running totals.
type tally struct {
	bytes, updates, gaps, sent, deaths int
	tick, late                         world.Tick
	longest                            world.Length
	failure                            error
}

// client checks every update against a proto.Mirror, as a page does, and changes its heading on every tick.
// It predicts and draws nothing, so that a thousand can share a machine with their server.
type client struct {
	conn    *websocket.Conn
	code    proto.Code
	mirror  *proto.Mirror
	message bytes.Buffer

	rand     *rand.Rand
	steering proto.Steering
	goal     world.Point

	mu sync.Mutex
	tally
}

func join(ctx context.Context, url string, number int) (*client, error) {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	c := &client{conn: conn, rand: rand.New(rand.NewPCG(uint64(number), 0))}
	if err := conn.Write(ctx, websocket.MessageBinary, proto.Hello{Nickname: fmt.Sprint("Load ", number)}.Encode()); err != nil {
		return nil, err
	}
	message, err := c.read()
	if err != nil {
		return nil, err
	}
	welcome, err := proto.ReadWelcome(message)
	if err != nil {
		return nil, err
	}
	c.code, c.mirror, c.steering.Through = welcome.Code, proto.NewMirror(welcome), welcome.Tick+lead
	return c, nil
}

func (c *client) read() ([]byte, error) {
	_, reader, err := c.conn.Reader(context.Background())
	if err == nil {
		c.message.Reset()
		_, err = c.message.ReadFrom(reader)
	}
	if why, refused := proto.ReadRefusal(c.message.Bytes()); refused {
		err = fmt.Errorf("refused: %s", why)
	}
	return c.message.Bytes(), err
}

func (c *client) play(ctx context.Context) {
	for last := time.Now(); ctx.Err() == nil; {
		message, err := c.read()
		now := time.Now()
		c.mu.Lock()
		if now.Sub(last) > longGap {
			c.gaps++
		}
		if last = now; err == nil {
			err = c.answer(message)
		}
		c.failure = err
		c.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (c *client) answer(update []byte) error {
	m := c.mirror
	_, err := m.Read(update, func() {
		for _, death := range m.Deaths {
			if death.Victim.Life == m.Focus.Life {
				c.deaths++
			}
		}
	})
	c.bytes, c.updates, c.tick, c.late = c.bytes+len(update), c.updates+1, m.Tick, world.Tick(m.Summary.LateTicks)
	s := &c.steering
	if err != nil || s.Through+proto.SteerEvery > m.Tick+lead {
		return err
	}
	s.Seen, s.Through, s.Inputs, s.Wish = m.Tick, s.Through+proto.SteerEvery, s.Inputs[:0], proto.Respawn
	if own := m.Find(m.Focus.Life); own != nil {
		const tremor = 600
		in := c.choose(own)
		s.Wish, c.longest = proto.NoWish, max(c.longest, own.Peak)
		for range proto.SteerEvery {
			in.Heading += world.Angle(c.rand.IntN(tremor) - tremor/2)
			s.Inputs = append(s.Inputs, in)
		}
	}
	c.sent++
	return c.conn.Write(context.Background(), websocket.MessageBinary, s.Encode())
}

// choose turns from a body ahead, and otherwise roams the nearest meadow, where the food and the other snakes are.
func (c *client) choose(own *proto.Replica) world.Input {
	const wary = 100 * world.Unit
	m, head := c.mirror, own.Head()
	ahead := head.Add(own.Heading.Ray(wary))
	for _, other := range m.Snakes {
		if segment, _ := other.Nearest(ahead, wary); segment >= 0 && other != own {
			return world.Input{Heading: head.Sub(other.Body()[segment]).Angle()}
		}
	}
	if c.goal == (world.Point{}) || c.rand.IntN(40) == 0 || c.goal.Sub(head).Len() < wary {
		nearest := slices.MinFunc(m.Meadows, func(a, b world.Point) int { return cmp.Compare(a.Sub(head).Squared(), b.Sub(head).Squared()) })
		c.goal = nearest.Add(world.Angle(c.rand.Uint32()).Ray(m.Rules.MeadowRadius))
	}
	return world.Input{Heading: c.goal.Sub(head).Angle(), Boost: c.rand.IntN(20) == 0}
}
