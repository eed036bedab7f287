package render

import "slitherbloom/internal/world"

// pollenColours is a ring of neighbouring hues. It leaves pink to the blossoms, and green to the ground.
var pollenColours = [16]colour{
	rgb(1, 0.44, 0.16), rgb(1, 0.56, 0.12), rgb(1, 0.68, 0.12), rgb(1, 0.78, 0.16),
	rgb(1, 0.72, 0.14), rgb(0.96, 0.86, 0.18), rgb(1, 0.8, 0.3), rgb(0.16, 0.88, 0.92),
	rgb(0.26, 0.7, 1), rgb(0.56, 0.56, 1), rgb(0.74, 0.48, 1), rgb(0.86, 0.5, 1),
	rgb(1, 0.56, 0.4), rgb(1, 0.66, 0.2), rgb(1, 0.78, 0.16), rgb(1, 0.62, 0.12),
}

// pollenHue returns a place's position on the ring. It changes slowly, so that each part
// of the arena has colours of its own, where a random colour for each pellet looks like confetti.
func pollenHue(at world.Point) world.Angle { return world.Angle((2*at.X + at.Y) >> 5) }

func pollenColour(hue world.Angle) colour { return pollenColours[hue>>12] }
