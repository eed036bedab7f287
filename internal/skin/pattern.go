package skin

import "math"

// Period is the length after which every pattern repeats, in body radii.
const Period = 2.5

// Pattern is the shape of a skin's markings. Name is a key for translation.
type Pattern struct {
	Name string
	// Depth returns how far a place lies inside the accent colour, in body radii; it is negative in the base colour.
	// Along runs toward the tail from -Period/2 to Period/2, and across from -1 to 1.
	Depth func(along, across float64) float64
}

const (
	leaves = iota
	bands
	spots
	diamonds
	chevrons
	waves
	scales
	stripes
	checks
	flowers
	stars
	hearts
)

// Patterns are the markings. They are bold, to be told apart on a snake twelve pixels wide.
var Patterns = [...]Pattern{
	leaves: {"leaves", func(x, y float64) float64 {
		return max(leaf(x+0.55, y-0.36), leaf(repeat(x-0.7, Period), -y-0.36), 0.06-math.Abs(y))
	}},
	bands: {"bands", func(x, y float64) float64 { return 0.52 - math.Abs(x+0.22*y*y) }},
	spots: {"spots", func(x, y float64) float64 {
		far := Period/2 - math.Abs(x)
		return max(0.48-length(x, y), 0.36-length(far, math.Abs(y)-0.62))
	}},
	diamonds: {"diamonds", func(x, y float64) float64 {
		return 0.2 - math.Abs(0.56*math.Abs(x)+0.82*math.Abs(y)-0.47)
	}},
	chevrons: {"chevrons", func(x, y float64) float64 {
		return 0.7 * (0.26 - math.Abs(repeat(x-0.9*math.Abs(y), Period/2)))
	}},
	waves: {"waves", func(x, y float64) float64 {
		return 0.7 * (0.46 - math.Abs(y-0.5*math.Sin(x*2*math.Pi/Period)))
	}},
	scales:  {"scales", func(x, y float64) float64 { return Scale(x, y, Period/2) - 0.45 }},
	stripes: {"stripes", func(_, y float64) float64 { return 0.17 - math.Abs(math.Abs(y)-0.38) }},
	checks: {"checks", func(x, y float64) float64 {
		edge := Period/4 - math.Abs(x)
		return math.Copysign(min(math.Abs(edge), math.Abs(y)), edge*y)
	}},
	flowers: {"flowers", func(x, y float64) float64 {
		r := length(x, y)
		petal := 0.36 + 0.52*math.Abs(math.Cos(2.5*math.Atan2(y, x))) - r
		return min(0.7*petal, r-0.24)
	}},
	stars: {"stars", func(x, y float64) float64 {
		x, y = math.Abs(x), math.Abs(y)
		star := min(length(x-1.2, y-1.1)-1.16, 0.95-length(x, y))
		return max(star, 0.16-length(Period/2-x, y-0.45))
	}},
	hearts: {"hearts", func(x, y float64) float64 {
		x, y = x+0.1, math.Abs(y)
		point := min(0.6*(0.98-x)-0.8*y, x+0.1)
		return max(0.44-length(x+0.2, y-0.33), min(point, 0.68-y))
	}},
}

// Scale returns how far a place is from the root of the scale that it lies on, for overlapping scales of that width.
func Scale(along, across, width float64) float64 {
	x := repeat(along, width) + width/2
	if x >= width/2 {
		x, across = x-width/2, across+width/2
	}
	if d := length(x, repeat(across, width)); d < width/2 {
		return d
	}
	return length(x-width/2, repeat(across+width/2, width))
}

// leaf is the overlap of two discs, leaning toward the tail.
func leaf(x, y float64) float64 {
	const cos, sin = 0.87, 0.5
	return 0.95 - length(x*cos+y*sin, math.Abs(y*cos-x*sin)+0.66)
}

func repeat(x, period float64) float64 { return x - period*math.Floor(x/period+0.5) }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
