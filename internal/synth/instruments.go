package synth

// partial is one oscillator of an instrument. Times are in seconds.
type partial struct {
	wave    *wave   // nil is wind, centred on the pitch
	ratio   float64 // of the note's frequency
	level   float64
	attack  float64
	decay   float64 // to fall by 60 dB, once the note is let go
	pan     float64 // added to the note's
	bend    float64 // starts this fraction sharp, or flat if negative…
	settle  float64 // …and has come 63% of the way to the pitch after this long
	vibrato float64 // as a fraction of the frequency
	tremolo float64 // as a fraction of the level
	waver   float64 // the rate of both, in hertz
}

type instrument struct {
	send     float64 // how much goes to the echo and the reverb
	partials []partial
}

// The music's instruments.
var (
	// Two copies, a little out of tune and unequal, so that they drift without ever cancelling on a mono speaker.
	pad = &instrument{0.45, []partial{
		{wave: velvet, ratio: 0.9988, level: 1, attack: 2, decay: 4.5, pan: -0.4, tremolo: 0.18, waver: 0.13},
		{wave: velvet, ratio: 1.0022, level: 0.45, attack: 2.6, decay: 4, pan: 0.8},
	}}
	bass = &instrument{0.05, []partial{
		{wave: deep, ratio: 1, level: 1, attack: 0.25, decay: 3.5},
	}}
	harp = &instrument{1, []partial{
		{wave: sine, ratio: 1, level: 1, attack: 0.008, decay: 1.9},
		{wave: twang, ratio: 1, level: 0.3, attack: 0.006, decay: 0.6},
	}}
	flute = &instrument{0.9, []partial{
		{wave: breath, ratio: 1, level: 1, attack: 0.09, decay: 1.3, vibrato: 0.003, tremolo: 0.08, waver: 4.7},
		{wave: sine, ratio: 2, level: 0.25, attack: 0.01, decay: 0.5},
	}}
	star = &instrument{1.6, []partial{
		{wave: sine, ratio: 1, level: 1, attack: 0.02, decay: 2.2, tremolo: 0.4, waver: 6},
	}}
)

// The effects' instruments.
var (
	// The scoop up to the pitch makes it a drop of water; the quick overtones make it a struck tine.
	droplet = &instrument{0.3, []partial{
		{wave: sine, ratio: 1, level: 1, attack: 0.004, decay: 0.42, bend: -0.1, settle: 0.006},
		{wave: sine, ratio: 2, level: 0.22, attack: 0.004, decay: 0.2},
		{wave: sine, ratio: 4.02, level: 0.07, attack: 0.002, decay: 0.07},
	}}
	bell = &instrument{0.6, []partial{
		{wave: sine, ratio: 1, level: 1, attack: 0.004, decay: 1.5},
		{wave: sine, ratio: 2.76, level: 0.13, attack: 0.004, decay: 0.4},
	}}
	glint = &instrument{0.9, []partial{
		{wave: sine, ratio: 1, level: 1, attack: 0.006, decay: 0.9, tremolo: 0.5, waver: 13},
	}}
	pluck = &instrument{0.45, []partial{
		{wave: sine, ratio: 1, level: 1, attack: 0.004, decay: 1.2},
		{wave: twang, ratio: 1, level: 0.55, attack: 0.004, decay: 0.5},
	}}
	glow = &instrument{0.6, []partial{
		{wave: velvet, ratio: 1, level: 1, attack: 0.08, decay: 1.8, vibrato: 0.002, waver: 5},
	}}
	sigh = &instrument{0.6, []partial{
		{wave: velvet, ratio: 1, level: 1, attack: 0.025, decay: 1.1, bend: 0.03, settle: 0.05, vibrato: 0.005, waver: 5},
	}}
	woodblock = &instrument{0.06, []partial{
		{wave: breath, ratio: 1, level: 1, attack: 0.004, decay: 0.35},
		{wave: sine, ratio: 3.9, level: 0.15, attack: 0.002, decay: 0.06},
	}}
	thump = &instrument{0.05, []partial{
		{wave: deep, ratio: 1, level: 1, attack: 0.004, decay: 0.45, bend: 2.2, settle: 0.03},
	}}
	puff = &instrument{0.35, []partial{
		{ratio: 1, level: 1, attack: 0.006, decay: 0.6, bend: 3, settle: 0.07},
	}}
	petals = &instrument{0.5, []partial{
		{ratio: 1, level: 1, attack: 0.06, decay: 1.1, pan: -0.6, bend: 0.8, settle: 0.3, tremolo: 0.7, waver: 17},
		{ratio: 1.3, level: 0.8, attack: 0.1, decay: 1, pan: 0.6, bend: 0.6, settle: 0.3, tremolo: 0.7, waver: 23},
	}}
	gust = &instrument{0.25, []partial{
		{ratio: 1, level: 1, attack: 0.07, decay: 0.85, pan: -0.3, bend: -0.8, settle: 0.16},
		{ratio: 1.6, level: 0.5, attack: 0.14, decay: 0.7, pan: 0.4, bend: -0.75, settle: 0.2},
		{wave: sine, ratio: 0.25, level: 0.3, attack: 0.04, decay: 0.6, bend: -0.5, settle: 0.07},
	}}
)

// note is an instrument played once. Times are in seconds.
type note struct {
	at         float64
	instrument *instrument
	pitch      pitch
	level      float64
	pan        float64
	hold       float64 // from its start until it is let go; a struck note needs none
}
