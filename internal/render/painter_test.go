package render

import (
	"image"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/scene"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// studio is a director and a screen, which notes what is drawn on it.
type studio struct {
	*painter
	session  netmgr.Session
	shown    *scene.Scene
	frame    scene.Frame
	pixels   image.Point
	low      bool
	calls    [][]ebiten.Vertex
	indices  []int
	lettered int
}

// newStudio shows a crowded fight, close to the edge. It fails if any shader does not compile.
func newStudio(tb testing.TB) *studio {
	tb.Helper()
	rules := world.DefaultRules().Resized(1100 * world.Unit)
	rules.Seats, rules.Food, rules.StartLength = 12, 1500, 300*world.LengthUnit
	s := &studio{session: netmgr.NewExhibition(rules, 1, 0), shown: scene.New(), pixels: image.Pt(1280, 720)}
	s.frame = scene.Frame{
		Width: 1280, Height: 720, Seconds: 1.0 / 60, Blend: 0.5, Shake: true, ShowAim: true,
		Minimap: scene.Rect{X: 1100, Y: 540, Width: 160, Height: 160}, Stick: scene.Stick{Shown: true, Radius: 50},
	}
	var err error
	if s.painter, err = newPainter(s, s.letter); err != nil {
		tb.Fatal(err)
	}
	return s
}

func (s *studio) Frame() *scene.Scene {
	s.frame.Events = s.session.Step(world.Input{})
	s.frame.View = s.session.Look(s.shown.Window())
	s.shown.Update(&s.frame)
	return s.shown
}

func (s *studio) Plain() bool                  { return s.low }
func (s *studio) Label(i view.Identity) string { return i.Personality }
func (s *studio) Bounds() image.Rectangle      { return image.Rectangle{Max: s.pixels} }

func (s *studio) letter(_ string, maxWidth, height int) *image.RGBA {
	s.lettered++
	return image.NewRGBA(image.Rect(0, 0, maxWidth, height))
}

func (s *studio) DrawTrianglesShader32(v []ebiten.Vertex, indices []uint32, _ *ebiten.Shader, _ *ebiten.DrawTrianglesShaderOptions) {
	s.calls, s.indices = append(s.calls, v[:slices.Max(indices)+1]), append(s.indices, len(indices))
}

func (s *studio) redraw() {
	s.calls, s.indices = s.calls[:0], s.indices[:0]
	s.paint(s, s.shown)
}

func (s *studio) play(frames int) {
	for range frames {
		s.Frame()
		s.redraw()
	}
}

func TestAFightTakesSixDrawCallsOfSoundVertices(t *testing.T) {
	s := newStudio(t)
	for frame := range 900 {
		s.low = frame%2 == 0
		if s.play(1); len(s.calls) > 6 {
			t.Fatalf("frame %d took %d draw calls", frame, len(s.calls))
		}
		for call, vertices := range s.calls {
			for _, v := range vertices {
				if sum := float64(v.DstX + v.DstY + v.SrcX + v.SrcY + v.ColorR + v.ColorA + v.Custom1 + v.Custom3); math.IsNaN(sum - sum) {
					t.Fatalf("call %d of frame %d has the vertex %+v", call, frame, v)
				}
			}
		}
	}
	if s.shown.Counts()["petals"] == 0 {
		t.Error("the fight had no death in it")
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s := newStudio(t)
	s.frame.Preview = scene.Rect{Width: 300, Height: 90}
	s.play(300)
	if allocations := testing.AllocsPerRun(50, s.redraw); allocations > 0 {
		t.Errorf("%v allocations in a frame", allocations)
	}
	if len(s.calls) > 10 {
		t.Errorf("%d draw calls with the skin preview", len(s.calls))
	}
}

// The page drops a frame's first draw call if it is a lone quad, which is how the engine clears the screen.
func TestTheGroundComesFirstAndCoversEveryScreen(t *testing.T) {
	s := newStudio(t)
	for _, size := range []image.Point{{1280, 720}, {780, 1688}, {161, 283}, {5120, 720}, {3840, 2160}} {
		s.pixels, s.frame.Width, s.frame.Height = size, float64(size.X/2), float64(size.Y/2)
		s.play(3)
		first, last := s.calls[0][0], s.calls[0][len(s.calls[0])-1]
		if s.indices[0] <= 6 || first.DstX > 0 || first.DstY > 0 || last.DstX < float32(size.X) || last.DstY < float32(size.Y) {
			t.Errorf("on %v the ground has %d indices, from %+v to %+v", size, s.indices[0], first, last)
		}
	}
}

func TestWhatIsDrawnMatchesWhatHits(t *testing.T) {
	s := newStudio(t)
	s.play(1)
	s.size = xy(5000, 5000)
	snake := scene.Snake{Radius: 20, Heading: xy(1, 0), Gulp: 1}
	for i := range 100 {
		snake.Body = append(snake.Body, xy(2000-10.4*float32(i), 500))
	}
	s.drawBody(&snake, lens{scale: 1})
	tail := snake.Body[len(snake.Body)-1]
	for _, v := range s.bodies.vertices {
		// A head's own drawn radius covers 0.3 more than it hits with, so two bodies always touch before they collide.
		least := float32(0.8)
		if v.DstX < tail.X+2*snake.Radius {
			least = 0.6
		}
		if drawn := (v.DstY - 500) / v.SrcY / snake.Radius; drawn < least || drawn > 1.2 {
			t.Errorf("at x = %.0f the body is drawn at %.2f of its radius", v.DstX, drawn)
		}
	}
	if len(s.bodies.vertices) < len(snake.Body)/2 {
		t.Errorf("only %d vertices", len(s.bodies.vertices))
	}
}

func TestEachNameIsLetteredOnce(t *testing.T) {
	s := newStudio(t)
	if s.play(300); s.lettered == 0 || s.lettered != len(s.tags.known) {
		t.Errorf("%d names were lettered %d times", len(s.tags.known), s.lettered)
	}
}

func TestOfTwoNamesThatMeetOneCanBeRead(t *testing.T) {
	for _, c := range []struct {
		apart  vec
		second view.Identity
		shown  [2]bool
	}{
		{xy(40, 4), view.Identity{Personality: "expert", Bot: true}, [2]bool{true, false}},
		{xy(40, 4), view.Identity{Personality: "Ada"}, [2]bool{false, true}},
		{xy(40, 30), view.Identity{Personality: "expert", Bot: true}, [2]bool{true, true}},
		{xy(300, 4), view.Identity{Personality: "expert", Bot: true}, [2]bool{true, true}},
	} {
		s := newStudio(t)
		s.play(1)
		s.tags.begin(16)
		s.placeName(&scene.Snake{Personality: "novice", Bot: true, TagSide: 1}, xy(200, 200))
		s.placeName(&scene.Snake{Identity: c.second, TagSide: 1}, xy(200, 200).Add(c.apart))
		s.drawNames()
		if shown := [2]bool{s.air.vertices[0].ColorA > 0, s.air.vertices[4].ColorA > 0}; shown != c.shown {
			t.Errorf("with %+v at %v from a bot, the names shown are %v", c.second, c.apart, shown)
		}
	}
}

func TestEndlessNamesShareABoundedAtlasWithoutOverlap(t *testing.T) {
	names := &newStudio(t).tags
	room := image.Rect(0, shapesDepth, atlasWidth, atlasHeight)
	for _, height := range []int{16, tallestTag} {
		for i := range 300 {
			names.begin(height)
			if names.find("regular") == nil || names.find(strconv.Itoa(i)) == nil {
				t.Fatalf("name %d got no tag", i)
			}
		}
		for text, a := range names.known {
			for _, b := range names.known {
				if a != b && a.place.Overlaps(b.place) || !a.place.In(room) || len(names.known) > mostTags {
					t.Fatalf("%q of %d is at %v, beside %v", text, len(names.known), a.place, b.place)
				}
			}
		}
	}
}

func TestShapesFitInsideTheirQuads(t *testing.T) {
	for which, s := range shapes {
		for along := float32(0); along <= 1; along += 0.01 {
			for _, at := range []vec{xy(2*along-1, s.girth), xy(1, along*s.girth), xy(-1, along*s.girth)} {
				if rim := s.at(at); rim.depth > 0 || rim.glow > 0.01 {
					t.Fatalf("shape %d is cut off at %v: %+v", which, at, rim)
				}
			}
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	s := newStudio(b)
	s.play(300)
	for b.Loop() {
		s.redraw()
	}
}
