package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	tagAspect      = 9  // the most that a tag's width is, over its height
	tallestTag     = 48 // pixels
	mostTags       = 96
	newTagsInFrame = 2 // lettering is slow, so a crowd gets its names over a few frames
)

// tags keeps name tags in the atlas, each drawn once. When it is full, the one longest unseen makes way.
type tags struct {
	lettering Lettering
	atlas     *ebiten.Image
	known     map[string]*tag
	height    int
	frame     int
	budget    int
}

type tag struct {
	place image.Rectangle // on the atlas
	seen  int             // the frame
}

func (t *tags) begin(height int) {
	if height != t.height {
		clear(t.known)
	}
	t.height, t.budget = height, newTagsInFrame
	t.frame++
}

// find returns the tag for a text, or nil if it has to wait.
func (t *tags) find(text string) *tag {
	found := t.known[text]
	if found == nil {
		if t.budget == 0 {
			return nil
		}
		corner, ok := t.vacate()
		if !ok {
			return nil
		}
		t.budget--
		found = &tag{place: t.letter(text, corner)}
		t.known[text] = found
	}
	found.seen = t.frame
	return found
}

// vacate returns the corner of a free slot, unless every tag is on the screen.
func (t *tags) vacate() (corner image.Point, ok bool) {
	width := tagAspect * t.height
	columns, rows := atlasWidth/width, (atlasHeight-shapesDepth)/t.height
	if n := len(t.known); n < min(mostTags, columns*rows) {
		return image.Pt(n%columns*width, shapesDepth+n/columns*t.height), true
	}
	oldest, when := "", t.frame-1
	for text, other := range t.known {
		if other.seen < when {
			oldest, when, corner, ok = text, other.seen, other.place.Min, true
		}
	}
	delete(t.known, oldest)
	return corner, ok
}

// letter stores a text in the atlas's own terms: its alpha as depth, and its brightness as tone.
func (t *tags) letter(text string, corner image.Point) image.Rectangle {
	drawn := t.lettering(text, tagAspect*t.height, t.height)
	size := drawn.Rect.Size()
	pixels := make([]byte, 0, 4*size.X*size.Y)
	for y := range size.Y {
		for x := range size.X {
			c := drawn.RGBAAt(drawn.Rect.Min.X+x, drawn.Rect.Min.Y+y)
			pixels = append(pixels, c.A, 255, 0, level(float32(c.G)/float32(max(c.A, c.G, 1))/2))
		}
	}
	place := image.Rectangle{Max: size}.Add(corner)
	if !place.Empty() {
		write(t.atlas, place, pixels)
	}
	return place
}
