package view

import (
	"math"

	"slitherbloom/internal/world"
)

const (
	// Every screen shows this area of the arena at zoom 1, in square units, whatever its size and shape.
	sightArea = 1280 * 720
	// A screen longer than this for its width shows less, rather than see further than a phone on its side.
	longestAspect = 2.25

	zoomCoefficient = 0.03
)

// Zoom returns the camera's magnification for a snake of that radius: 1 for the thinnest, and less as it grows.
func Zoom(radius world.Dist) float64 {
	return 1 / (1 + zoomCoefficient*float64(radius-world.MinBodyRadius)/float64(world.Unit))
}

// PixelsPerUnit returns the scale, at zoom 1, of a screen of that size.
func PixelsPerUnit(width, height float64) float64 {
	long := max(width, height)
	return math.Sqrt(long * max(min(width, height), long/longestAspect) / sightArea)
}

// FarthestSight is how far from its snake any screen can show, with a margin for a camera that leads or lags.
func FarthestSight(radius world.Dist) world.Dist {
	const margin = 150
	return world.Dist((math.Sqrt(sightArea*longestAspect)/2/Zoom(radius) + margin) * float64(world.Unit))
}
