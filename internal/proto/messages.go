// Package proto is what a room and its clients say to each other. docs/online.md describes it.
//
// A client is told of each snake once, as it comes into sight, and after that only how it steers and what it eats.
// A Mirror repeats the moves with the rules' own code, and so has every head exactly where the server has it.
package proto

import (
	"errors"
	"math"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// Version must be the same at both ends. It rises with the format, and with the rules, whose moves a client repeats.
const Version = format<<16 | match.RulesVersion

const format = 1

// The pace of a connection, in ticks.
const (
	UpdateEvery world.Tick = 3  // from the server
	SteerEvery  world.Tick = 4  // from a client whose steering changes
	SteadyEvery world.Tick = 8  // from one that holds its course
	RestEvery   world.Tick = 30 // from one that has no snake

	// StandInFor is how long a bot steers for a silent client, before the seat is given up.
	StandInFor = 20 * world.Second
)

// Ticks returns a duration in ticks.
func Ticks(d time.Duration) float64 { return d.Seconds() * float64(world.Second) }

// Limits on what a client sends.
const (
	MaxClientMessage = 2048 // bytes
	MaxNickname      = 1100 // bytes: enough for the server to see that a name is too long
	MaxKey           = 128  // bytes of a secret or a token
	MaxInputs        = 32   // in one Steering
)

// Kind is the first byte of each message from the server.
type Kind byte

// The kinds. A refusal, and the version at the start of a Hello, keep their form in every version.
const (
	KindRefusal Kind = iota
	KindWelcome
	KindUpdate
)

// Errors of reading.
var (
	ErrVersion = errors.New("the client speaks another version of the protocol")
	errKind    = errors.New("the message is of another kind")
)

// Refusal returns the last message of a connection: its kind, then the code as text.
func Refusal(code api.Code) []byte { return append([]byte{byte(KindRefusal)}, code...) }

// ReadRefusal returns the code, if message is a refusal.
func ReadRefusal(message []byte) (api.Code, bool) {
	if !is(message, KindRefusal) {
		return "", false
	}
	return api.Code(message[1:]), true
}

func is(message []byte, kind Kind) bool { return len(message) > 0 && Kind(message[0]) == kind }

// Start is what a newcomer does first. A client whose snake is still alive always gets it back instead.
type Start uint8

// The starts.
const (
	Play  Start = iota
	Watch       // follow another snake
	Rest        // look at Hello.At, as before the connection was lost
)

// Hello is a client's first message.
type Hello struct {
	Nickname, Secret, Token string
	Skin                    skin.Skin
	Start                   Start
	At                      world.Point
}

// Encode returns the message.
func (h Hello) Encode() []byte { return encode(nil, h.transcribe) }

// ReadHello reads a client's first message.
func ReadHello(message []byte) (h Hello, err error) {
	err = decode(message, h.transcribe)
	return h, err
}

func (h *Hello) transcribe(c *wire.Codec) {
	version := int64(Version)
	if wire.Int(c, "version", &version, 0, math.MaxInt64); version != Version {
		c.Fail(ErrVersion)
	}
	transcribeText(c, "nickname", &h.Nickname, MaxNickname)
	transcribeText(c, "secret", &h.Secret, MaxKey)
	transcribeText(c, "token", &h.Token, MaxKey)
	for _, part := range skinParts(&h.Skin) {
		wire.Int(c, "skin", part, 0, math.MaxUint8)
	}
	wire.Int(c, "start", &h.Start, Play, Rest)
	wire.Int(c, "x", &h.At.X, -farthest, farthest)
	wire.Int(c, "y", &h.At.Y, -farthest, farthest)
}

// Welcome is the server's first message: all that never changes in a room.
type Welcome struct {
	Code    Code
	Tick    world.Tick // the first Record is of the one after
	Rules   world.Rules
	Meadows []world.Point
}

// Encode returns the message.
func (w Welcome) Encode() []byte { return encode([]byte{byte(KindWelcome)}, w.transcribe) }

// ReadWelcome reads the server's first message.
func ReadWelcome(message []byte) (w Welcome, err error) {
	if !is(message, KindWelcome) {
		return w, errKind
	}
	err = decode(message[1:], w.transcribe)
	return w, err
}

func (w *Welcome) transcribe(c *wire.Codec) {
	transcribeText(c, "code", (*string)(&w.Code), CodeLength)
	if code, _ := ParseCode(string(w.Code)); code == "" || code != w.Code {
		c.Fail(errors.New("the room's code is not one"))
	}
	wire.Int(c, "tick", &w.Tick, 0, world.MaxTick)
	if w.Rules.Transcribe(c); c.Err() != nil {
		return
	}
	if c.Reading() {
		w.Meadows = make([]world.Point, w.Rules.Meadows)
	}
	for i := range w.Meadows {
		wire.Int(c, "meadow's x", &w.Meadows[i].X, -farthest, farthest)
		wire.Int(c, "meadow's y", &w.Meadows[i].Y, -farthest, farthest)
	}
}

// Wish is what a client asks for, besides steering.
type Wish uint8

// The wishes.
const (
	NoWish Wish = iota
	Respawn
	Spectate // follow the next living snake
	Leave
)

// Steering is every message from a client but the first.
type Steering struct {
	Seen    world.Tick    // the newest that the client has been told of
	Through world.Tick    // the client's own, which runs ahead of the server's
	Inputs  []world.Input // for each tick up to Through; the last holds until more arrive
	Wish    Wish
}

// NextWithin returns how soon a client that has a snake follows this message with another. The sooner
// one is overdue, the sooner a bot can take over in a stall.
func (s *Steering) NextWithin() world.Tick {
	if len(s.Inputs) > 0 {
		return SteerEvery
	}
	return SteadyEvery
}

// Encode returns the message.
func (s *Steering) Encode() []byte { return encode(nil, s.transcribe) }

// Read replaces s with a message, and reuses its memory.
func (s *Steering) Read(message []byte) error { return decode(message, s.transcribe) }

func (s *Steering) transcribe(c *wire.Codec) {
	wire.Int(c, "tick seen", &s.Seen, 0, world.MaxTick)
	wire.Int(c, "tick steered", &s.Through, 0, world.MaxTick)
	wire.Int(c, "wish", &s.Wish, NoWish, Leave)
	count := len(s.Inputs)
	if wire.Int(c, "the number of inputs", &count, 0, MaxInputs); c.Reading() {
		s.Inputs = append(s.Inputs[:0], make([]world.Input, count)...)
	}
	for i := range s.Inputs {
		in := &s.Inputs[i]
		step := Rounded(*in).Heading >> headingShift
		wire.Int(c, "heading", &step, 0, headings-1)
		wire.Bool(c, "boost", &in.Boost)
		in.Heading = step << headingShift
	}
}

// Headings travel as one of 1,024, which is all that a match.Arena tells apart.
const (
	headingBits  = 10
	headings     = 1 << headingBits
	headingShift = 16 - headingBits
)

// Rounded returns an input as the server will apply it.
func Rounded(in world.Input) world.Input {
	in.Heading = (in.Heading + 1<<(headingShift-1)) >> headingShift << headingShift
	return in
}

// farthest bounds every coordinate: the largest arena, and what can be seen beyond its wall.
const farthest = world.MaxRadius + 4000*world.Unit

func skinParts(s *skin.Skin) [3]*uint8 { return [3]*uint8{&s.Pattern, &s.Base, &s.Accent} }

func transcribeText(c *wire.Codec, name string, s *string, limit int) {
	b := []byte(*s)
	wire.Bytes(c, name, &b, limit)
	*s = string(b)
}

func encode(start []byte, transcribe func(*wire.Codec)) []byte {
	c := wire.Writer(start)
	transcribe(c)
	return c.Data()
}

func decode(message []byte, transcribe func(*wire.Codec)) error {
	c := wire.Reader(message)
	transcribe(c)
	return c.Finish()
}
