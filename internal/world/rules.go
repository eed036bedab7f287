package world

import (
	"errors"
	"fmt"

	"slitherbloom/internal/wire"
)

// Limits on Rules, far above any real game.
const (
	MaxSeats  = 8192
	MaxFood   = 1_000_000
	MinRadius = 500 * Unit
	MaxRadius = 40_000 * Unit
	// MaxLength is where a snake stops growing, so that no sum can overflow.
	MaxLength = 1_000_000 * LengthUnit
	// MaxTick is more than four months of play.
	MaxTick Tick = 1 << 30
)

// Rules holds every tuning value. A recording carries its own copy, and so plays the same after the defaults change.
// New behaviour needs a new value here, last in fields, whose zero means the old behaviour.
type Rules struct {
	Seats       int32  // the most snakes that can play at once
	Radius      Dist   // of the round arena
	StartLength Length // of every new snake

	// How sharp steering feels, as the turn in one tick, for the thinnest and the thickest snake.
	TurnThin, TurnThick int32

	BoostMinimum Length // boost works only above this length
	BoostCost    Length // for each tick of it
	TrailEvery   Tick   // of boost, between the pellets that it sheds
	TrailValue   Length // less than was spent, or circling on one's own trail would be free

	Food           int32  // the pellets that grow in the arena; each one eaten grows back elsewhere
	PollenValue    Length // the steady meal
	BlossomValue   Length // the one worth a detour
	BlossomPercent int32
	EatReach       Dist // beyond the head's radius: food comes to a near miss

	Meadows       int32 // the places worth fighting over
	MeadowRadius  Dist
	MeadowPercent int32 // of new food

	RemainsValue Length // for every 3 of a dead snake's length: a kill is the best meal in the game
	WiltAfter    Tick   // remains and trails vanish after this long, which keeps food bounded

	RespawnAfter Tick
	SpawnRoom    Dist // the free space that a new snake wants around its first seconds
	ShelterRoom  Dist // the same for a sheltered seat
	// A new arena keeps this much room round one meadow, and sheltered seats start in the quietest. With 0, they start anywhere.
	Nursery Dist
}

// DefaultRules returns the standard arena, with room for 22 bots and a person.
func DefaultRules() Rules {
	return Rules{
		Seats:       23,
		Radius:      4000 * Unit,
		StartLength: 10 * LengthUnit,

		TurnThin:  730, // 4.2 rad/s
		TurnThick: 452, // 2.6 rad/s

		BoostMinimum: 12 * LengthUnit,
		BoostCost:    4, // 4 a second
		TrailEvery:   10,
		TrailValue:   20,

		Food:           7000,
		PollenValue:    27, // 0.45
		BlossomValue:   5 * LengthUnit,
		BlossomPercent: 2,
		EatReach:       14 * Unit,

		Meadows:       8,
		MeadowRadius:  600 * Unit,
		MeadowPercent: 80,

		RemainsValue: 126, // 70%
		WiltAfter:    30 * Second,

		RespawnAfter: 2 * Second,
		SpawnRoom:    350 * Unit,
		ShelterRoom:  1600 * Unit,
		Nursery:      2700 * Unit,
	}
}

// Resized returns r for an arena of another radius, with meadows as common as before.
func (r Rules) Resized(radius Dist) Rules {
	before := r.Radius.Squared()
	r.Meadows = int32(max(1, (int64(r.Meadows)*radius.Squared()+before/2)/before))
	r.MeadowRadius = min(r.MeadowRadius, radius/5)
	r.Radius = radius
	return r
}

// Check returns an error that names the first value out of range.
func (r Rules) Check() error {
	c := wire.Writer(nil)
	r.Transcribe(c)
	return c.Err()
}

type ruleField struct {
	name            string
	value           *int32
	lowest, highest int32
}

func field[T ~int32](name string, value *int32, lowest, highest T) ruleField {
	return ruleField{name, value, int32(lowest), int32(highest)}
}

func (r *Rules) fields() []ruleField {
	const richest, fastestTurn = 100 * LengthUnit, int32(QuarterTurn / 4)
	return []ruleField{
		field[int32]("seats", &r.Seats, 1, MaxSeats),
		field("radius", (*int32)(&r.Radius), MinRadius, MaxRadius),
		field("start length", (*int32)(&r.StartLength), LengthUnit, MaxLength),
		field("thin turn", &r.TurnThin, 1, fastestTurn),
		field("thick turn", &r.TurnThick, 1, fastestTurn),
		field("boost minimum", (*int32)(&r.BoostMinimum), 2*LengthUnit, MaxLength),
		field("boost cost", (*int32)(&r.BoostCost), 0, LengthUnit/6),
		field("trail interval", (*int32)(&r.TrailEvery), 1, 10*Second),
		field("trail value", (*int32)(&r.TrailValue), 1, richest),
		field[int32]("food", &r.Food, 0, MaxFood),
		field("pollen value", (*int32)(&r.PollenValue), 1, richest),
		field("blossom value", (*int32)(&r.BlossomValue), 1, richest),
		field[int32]("blossom share", &r.BlossomPercent, 0, 100),
		field("eating reach", (*int32)(&r.EatReach), 0, 100*Unit),
		field[int32]("meadows", &r.Meadows, 1, 4096),
		field("meadow radius", (*int32)(&r.MeadowRadius), Unit, MaxRadius/5),
		field[int32]("meadow share", &r.MeadowPercent, 0, 100),
		field("remains value", (*int32)(&r.RemainsValue), 1, lengthPerRemains),
		field("wilting time", (*int32)(&r.WiltAfter), 1, 600*Second),
		field("respawn time", (*int32)(&r.RespawnAfter), Second/2, 600*Second),
		field("spawn room", (*int32)(&r.SpawnRoom), leastSpawnRoom, 4000*Unit),
		field("shelter room", (*int32)(&r.ShelterRoom), leastSpawnRoom, 4000*Unit),
		field("nursery", (*int32)(&r.Nursery), 0, MaxRadius),
	}
}

// Transcribe writes or reads the rules. Values that the data is too old to have stay zero.
func (r *Rules) Transcribe(c *wire.Codec) {
	fields := r.fields()
	count := len(fields)
	wire.Int(c, "the number of rules", &count, 0, len(fields))
	for i, f := range fields {
		if i < count {
			wire.Int(c, f.name, f.value, f.lowest, f.highest)
		} else if f.lowest > 0 {
			c.Fail(fmt.Errorf("%s is missing", f.name))
		}
	}
	if r.MeadowRadius > r.Radius/5 {
		c.Fail(errors.New("meadow radius is over a fifth of the arena's"))
	}
}
