package proto

import (
	"bytes"
	"encoding/hex"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

func TestNumbersSurviveAtAnyBitOffset(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		const limit = 1 << 31
		sent := rapid.SliceOf(rapid.Int64Range(-limit, limit)).Draw(t, "numbers")
		order := rapid.IntRange(0, 21).Draw(t, "order")
		each := func(n *int64, c *bitCodec) { signed(c, n, order, limit) }
		writer := &bitCodec{}
		list(writer, &sent, 0, len(sent), each)
		var got []int64
		reader := &bitCodec{data: writer.data, reading: true}
		if list(reader, &got, 0, len(sent), each); reader.err != nil || !slices.Equal(got, sent) {
			t.Fatalf("read %v, with error %v", got, reader.err)
		}
	})
}

func TestAScatterKeepsEveryPellet(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		reach := rapid.Int32Range(0, farthestSpot).Draw(t, "reach")
		sent := Scatter(rapid.SliceOf(rapid.Custom(func(t *rapid.T) Seed {
			along := rapid.Int32Range(-reach, reach)
			return SeedOf(world.Pellet{
				At:   Spot{along.Draw(t, "x"), along.Draw(t, "y")}.Middle(),
				Kind: world.FoodKind(rapid.IntRange(0, 3).Draw(t, "kind")), From: rapid.Int16Range(-1, 499).Draw(t, "from"),
			}, world.Tick(rapid.IntRange(0, 1800).Draw(t, "age")))
		})).Draw(t, "seeds"))
		writer := &bitCodec{}
		sent.transcribe(writer)
		var got Scatter
		reader := &bitCodec{data: writer.data, reading: true}
		if got.transcribe(reader); reader.err != nil || !slices.Equal(got, sent) {
			t.Fatalf("read %v, with error %v", got, reader.err)
		}
	})
}

func TestABodyArrivesWithinHalfAUnitForAboutAByteASegment(t *testing.T) {
	rules := world.DefaultRules()
	seeded.Check(t, func(t *rapid.T) {
		var s world.Snake
		s.Lay([]world.Point{{X: 12345, Y: -777}}, world.Length(rapid.IntRange(10, 5000).Draw(t, "length"))*world.LengthUnit, &rules)
		for _, heading := range rapid.SliceOfN(rapid.Uint16(), 0, 60).Draw(t, "headings") {
			for range 25 {
				s.Move(world.Input{Heading: world.Angle(heading)}, &rules)
			}
		}
		sent, writer := s.Body(), &bitCodec{}
		transcribeBody(writer, &sent)
		var got []world.Point
		transcribeBody(&bitCodec{data: writer.data, reading: true}, &got)
		if len(got) != len(sent) || got[0] != sent[0] || len(writer.data) > 12+len(sent)*3/2 {
			t.Fatalf("%d segments became %d, in %d bytes", len(sent), len(got), len(writer.data))
		}
		for i := range got {
			if out := got[i].Sub(sent[i]).Len(); out > world.Unit/2 {
				t.Fatalf("segment %d is %d out", i, out)
			}
		}
	})
}

var (
	someHello    = Hello{Nickname: "José", Secret: "s", Token: "t", Skin: skin.Skin{Pattern: 1, Base: 2, Accent: 3}, Start: Rest, At: world.Point{X: -1, Y: 300}}
	someSteering = Steering{Seen: 100, Through: 118, Inputs: []world.Input{{Heading: 64}, {Heading: world.HalfTurn, Boost: true}}, Wish: Spectate}
)

func someWelcome() Welcome {
	rules := world.DefaultRules()
	return Welcome{Code: NewCode(Plan{}, 1), Tick: 9, Rules: rules, Meadows: make([]world.Point, rules.Meadows)}
}

// someUpdate has every part of a record in it: a snake enters, turns, eats and dies.
func someUpdate() []byte {
	ada := Who{3, &Name{view.Identity{Nickname: "Ada"}, 7}}
	bot := Who{4, &Name{view.Identity{Bot: true, BotName: 9, Personality: "evader"}, 8}}
	career := Career{Length: 600, Peak: 600}
	var u Update
	u.Add(&Record{
		Focus: &Focus{ada, true}, Sight: &Sight{-2, -2, 2, 2}, Revealed: []Scatter{{{At: Spot{4, 4}}, {Spot{9, -30}, Sort{world.Trail, 4, 60}}}},
		Entered: []Entry{{Seat: 3, Career: career, Body: []world.Point{{}, {X: -1200}}}},
	})
	u.Add(&Record{Turns: []Turn{{By: -5, Boost: true}}, Sown: Scatter{{At: Spot{50, 50}}}, Meals: []Meal{{Seen: true, Offset: Spot{3, 5}}}})
	u.Add(&Record{
		Deaths: []Death{{Victim: Who{Seat: 3}, Career: career, Rank: 2, Cause: world.HitBody, Killer: &bot}}, Left: []world.Seat{3},
		Summary: &Summary{People: 1, Alive: 1, Top: []Rung{{Who{Seat: 4}, 55}}, Blips: []Blip{{4, 64, 64, 1, false}}},
	})
	message, _ := u.Finish(&Echo{Heard: 200, Held: 31 * time.Millisecond})
	return message
}

func TestAMirrorFollowsAnUpdate(t *testing.T) {
	m := NewMirror(someWelcome())
	var lengths []world.Length
	echo, err := m.Read(someUpdate(), func() {
		if s := m.Find(7); s != nil {
			lengths = append(lengths, s.Length)
		}
	})
	if err != nil || *echo != (Echo{200, 31 * time.Millisecond}) || m.Tick != 12 {
		t.Fatalf("at tick %d, with echo %v and error %v", m.Tick, echo, err)
	}
	if want := []world.Length{600, 600 + m.Rules.PollenValue}; !slices.Equal(lengths, want) {
		t.Errorf("the snake's lengths were %v, want %v", lengths, want)
	}
	if eaten := slices.IndexFunc(m.Morsels, func(p Morsel) bool { return p.Eater == 7 }); len(m.Morsels) != 3 || eaten != 1 || m.Morsels[eaten].Until != 11 {
		t.Errorf("the pellets are %+v", m.Morsels)
	}
	if d := m.Deaths[0]; d.Victim.Nickname != "Ada" || d.Killer.Personality != "evader" || m.Top[0].Life != 8 || m.Top[0].Length.Whole() != 55 {
		t.Errorf("the death is %+v, and the ranking %+v", d, m.Top)
	}
}

func TestAMirrorNoticesThatItHasStrayed(t *testing.T) {
	var u Update
	u.Add(&Record{Summary: &Summary{Check: 1}})
	message, _ := u.Finish(nil)
	if _, err := NewMirror(someWelcome()).Read(message, func() {}); !errors.Is(err, errStrayed) {
		t.Errorf("the error is %v", err)
	}
}

func TestNoMessageIsReadInPartOrWithMoreAfterIt(t *testing.T) {
	for name, c := range map[string]struct {
		message []byte
		read    func([]byte) error
	}{
		"hello":    {someHello.Encode(), func(m []byte) error { _, err := ReadHello(m); return err }},
		"welcome":  {someWelcome().Encode(), func(m []byte) error { _, err := ReadWelcome(m); return err }},
		"steering": {someSteering.Encode(), new(Steering).Read},
		"update":   {someUpdate(), func(m []byte) error { _, err := NewMirror(someWelcome()).Read(m, func() {}); return err }},
	} {
		longer := append(bytes.Clone(c.message), 0)
		for size := range len(longer) + 1 {
			if err := c.read(longer[:size]); (err == nil) != (size == len(c.message)) {
				t.Errorf("%d bytes of a %s of %d: the error is %v", size, name, len(c.message), err)
			}
		}
	}
}

// If this fails, raise format, so that open pages are told to reload.
func TestTheFormatIsPinned(t *testing.T) {
	const want = "010a4a6f73c3a9027302740204060401d804c801ec01040402008008020291a60300604164611b0c08440a01ec8082290e3dbf83c48025b004" +
		"00000000008000000000000037187290013220c850620c58024b0000880000000000108500002570995d1859995c0c140108c40d010181010040643e"
	hello := someHello.Encode()[3:] // after the version
	if got := hex.EncodeToString(slices.Concat([]byte{format}, hello, someSteering.Encode(), someUpdate())); got != want {
		t.Errorf("the messages are %s", got)
	}
}

func FuzzHello(f *testing.F) {
	f.Add(someHello.Encode())
	f.Fuzz(func(t *testing.T, message []byte) {
		if h, err := ReadHello(message); err == nil {
			if again, err := ReadHello(h.Encode()); err != nil || again != h {
				t.Errorf("%+v became %+v, %v", h, again, err)
			}
		}
	})
}

func FuzzSteering(f *testing.F) {
	f.Add(someSteering.Encode())
	f.Fuzz(func(t *testing.T, message []byte) {
		var s, again Steering
		if s.Read(message) == nil && (again.Read(s.Encode()) != nil || !reflect.DeepEqual(s, again)) {
			t.Errorf("%+v became %+v", s, again)
		}
	})
}

func FuzzWelcome(f *testing.F) {
	f.Add(someWelcome().Encode())
	f.Fuzz(func(t *testing.T, message []byte) {
		if w, err := ReadWelcome(message); err == nil && (w.Rules.Check() != nil || !w.Code.Plan().Valid()) {
			t.Errorf("%+v was accepted", w)
		}
	})
}

func FuzzUpdate(f *testing.F) {
	f.Add(someUpdate())
	f.Fuzz(func(t *testing.T, message []byte) {
		m := NewMirror(someWelcome())
		_, _ = m.Read(message, func() {})
		if held := len(m.Morsels) + len(m.Snakes) + len(m.Deaths); held > 8*len(message) {
			t.Errorf("%d bytes made %d things", len(message), held)
		}
	})
}
