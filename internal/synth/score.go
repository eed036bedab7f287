package synth

// The music is 32 bars at 72 beats a minute, with a chord to every two bars.
const (
	eighthBlocks = 208
	eighth       = float64(eighthBlocks) / blockRate // seconds
	chordEighths = 16
	loopEighths  = len(score) * chordEighths
)

// step is a note of the melody, or a rest.
type step struct {
	pitch   pitch
	eighths int
}

// figure is an arpeggio: for each eighth, the pad's voice that the harp doubles, from 1 (lowest) to 4, or 0 for none.
type figure [chordEighths]int

var (
	dewfall  = figure{1, 0, 3, 0, 4, 0, 0, 0, 2, 0, 3, 0, 0, 0, 0, 0}
	swaying  = figure{1, 2, 3, 0, 0, 3, 0, 2, 1, 2, 3, 0, 4, 0, 3, 0}
	flowing  = figure{1, 2, 3, 4, 0, 3, 2, 3, 1, 2, 3, 4, 0, 4, 3, 2}
	settling = figure{4, 0, 0, 3, 0, 0, 2, 0, 3, 0, 0, 2, 0, 0, 1, 0}
)

// passage is two bars on one chord.
type passage struct {
	bass   pitch
	pad    [4]pitch
	figure *figure
	swell  float64 // the dynamics
	star   pitch   // a far, high note near the end
	melody []step
}

// Every chord suits the pentatonic scale of the effects, even the borrowed C major.
// The pad's voices hold the notes that two chords share, and otherwise move by a third at most.
var score = [...]passage{
	// Dusk, and a first call.
	{d2, [4]pitch{fs3, a3, e4, a4}, &dewfall, 0.85, a6, nil},                                            // D add9
	{g2, [4]pitch{fs3, b3, d4, a4}, &dewfall, 0.85, fs6, nil},                                           // G maj9
	{b2, [4]pitch{fs3, a3, d4, b4}, &dewfall, 0.9, rest, []step{{rest, 8}, {fs5, 2}, {a5, 2}, {b5, 4}}}, // Bm7
	{a2, [4]pitch{e3, a3, d4, b4}, &settling, 0.9, e6, []step{{a5, 6}, {e5, 6}}},                        // A sus

	// The theme, which ends on a question.
	{fs2, [4]pitch{fs3, a3, d4, a4}, &swaying, 0.95, rest, theme},                                                        // D/F#
	{g2, [4]pitch{g3, b3, fs4, a4}, &swaying, 0.95, b6, []step{{e5, 3}, {fs5, 1}, {d5, 8}}},                              // G maj9
	{e2, [4]pitch{g3, b3, d4, fs4}, &swaying, 1, rest, []step{{rest, 2}, {e5, 2}, {fs5, 2}, {b5, 2}, {a5, 4}, {fs5, 4}}}, // Em9
	{a2, [4]pitch{a3, cs4, e4, a4}, &flowing, 1, a6, []step{{e5, 10}}},                                                   // A

	// The answer, a fourth higher.
	{b2, [4]pitch{fs3, d4, fs4, a4}, &flowing, 1.05, rest, []step{{rest, 2}, {fs5, 2}, {b5, 2}, {cs6, 2}, {d6, 6}, {b5, 2}}}, // Bm7
	{fs2, [4]pitch{a3, cs4, e4, a4}, &flowing, 1.05, e7, []step{{cs6, 3}, {b5, 1}, {a5, 8}}},                                 // F#m7
	{g2, [4]pitch{b3, d4, fs4, a4}, &flowing, 1.1, rest, []step{{rest, 2}, {b5, 2}, {d6, 2}, {e6, 2}, {d6, 4}, {b5, 4}}},     // G maj9
	{fs2, [4]pitch{a3, d4, e4, a4}, &swaying, 1, d7, []step{{a5, 10}}},                                                       // D add9/F#

	// The theme under a stranger sky, and the way home.
	{e2, [4]pitch{g3, d4, fs4, b4}, &settling, 0.95, rest, theme},                                     // Em9
	{c3, [4]pitch{g3, d4, e4, b4}, &settling, 0.95, fs6, []step{{e5, 3}, {fs5, 1}, {d5, 4}, {e5, 6}}}, // C maj9
	{b2, [4]pitch{g3, d4, fs4, a4}, &dewfall, 0.9, b6, []step{{rest, 4}, {d5, 2}, {b4, 2}, {d5, 7}}},  // G maj9/B
	{a2, [4]pitch{g3, b3, d4, a4}, &dewfall, 0.85, e6, []step{{e5, 8}}},                               // A9 sus
}

var theme = []step{{rest, 2}, {fs5, 2}, {a5, 2}, {b5, 2}, {a5, 6}, {fs5, 2}}
