// Package view is what one player sees of an arena: all that drawing, sound and the HUD may read.
package view

import (
	"slitherbloom/internal/skin"
	"slitherbloom/internal/world"
)

// TopCount is the length of the arena's ranking.
const TopCount = 10

// Identity is how a seat appears to others.
type Identity struct {
	Nickname    string // a person's; empty if they have none
	Bot         bool
	BotName     uint16 // picks a name in the player's language
	Personality string // a bot's, as a key for translation
	Skin        skin.Skin
}

// View is one moment, as seen from one seat. It is valid until the next one is made.
type View struct {
	Tick         world.Tick
	Radius       world.Dist
	Meadows      []world.Point
	MeadowRadius world.Dist
	WiltAfter    world.Tick

	Focus Focus

	Snakes  []Snake // those with any part in sight
	Pellets []world.Pellet

	Top   []Standing // the longest snakes, longest first
	Alive int
	Blips []Blip // every living snake, for the minimap
}

// Focus is the snake that the camera follows. After it dies, it stays as it was.
type Focus struct {
	Standing
	Own      bool // a person at this screen steers it
	Alive    bool
	Head     world.Point
	Heading  world.Angle
	Radius   world.Dist
	Peak     world.Length
	Kills    int
	Born     world.Tick
	CanBoost bool
}

// Snake is a living snake in sight, at this tick and at the one before, so that it can be drawn in between.
type Snake struct {
	Identity
	Seat   world.Seat
	Life   uint32        // stable for as long as it lives
	Body   []world.Point // head first
	Before []world.Point // as long as Body
	Radius world.Dist
	Length world.Length
	Born   world.Tick

	Heading, HeadingBefore world.Angle
	Aim                    world.Angle // where it steers, and so where it looks

	Boosting, Leader bool
}

// Standing is a snake's place in the arena. Rank counts from 1.
type Standing struct {
	Identity
	Seat   world.Seat
	Life   uint32
	Rank   int
	Length world.Length
}

// Blip is a snake's head on the minimap.
type Blip struct {
	Seat   world.Seat
	At     world.Point
	Radius world.Dist
	Person bool
}
