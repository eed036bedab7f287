package match

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// RulesVersion names the ranked rules values and brains. Only a run of this version can be verified.
// Raise it whenever a pinned hash changes.
const RulesVersion = 1

const (
	// RankedBots is the number of bots in a ranked arena.
	RankedBots = 22
	// MaxRankedTicks is how much of a run counts for the leaderboard.
	MaxRankedTicks = 60 * 60 * world.Second
	// DailyTicks is the length of the daily challenge.
	DailyTicks = 3 * 60 * world.Second
	// MaxBots is the most bots that any recording may have.
	MaxBots = 500
)

// Mode is the kind of a run.
type Mode uint8

// The modes.
const (
	ModeEndless Mode = iota
	ModeDaily
	ModePractice
)

// Header is everything about a run that is settled before its first tick.
type Header struct {
	RulesVersion int
	Mode         Mode
	Difficulty   botai.Difficulty
	Player       PlayerID
	Number       uint64 // random, or for the daily challenge the days since 1970 in UTC
	Seed         uint64
	Skin         skin.Skin
	Rules        world.Rules
	Roster       []botai.Kind // by seat. The person is last, and so spawns clear of all the bots
}

// Endless returns the header of an ordinary run. Its seed comes from the player, so a copy is no use to anyone else.
func Endless(player PlayerID, number uint64, difficulty botai.Difficulty) Header {
	return Header{
		RulesVersion: RulesVersion, Mode: ModeEndless, Difficulty: difficulty,
		Player: player, Number: number, Seed: seedOf(player, number),
		Rules: world.DefaultRules(), Roster: append(difficulty.Roster(RankedBots), Person),
	}
}

// Daily returns the header of a day's challenge, whose arena is the same for every player.
func Daily(player PlayerID, day uint64) Header {
	h := Endless(PlayerID{}, day, botai.Normal)
	h.Mode, h.Player = ModeDaily, player
	return h
}

// Practice returns the header of an unranked run with up to MaxBots and any start length.
func Practice(player PlayerID, number uint64, difficulty botai.Difficulty, bots int, length world.Length) Header {
	h := Endless(player, number, difficulty)
	h.Mode, h.Roster = ModePractice, append(difficulty.Roster(max(0, min(bots, MaxBots))), Person)
	h.Rules.Seats, h.Rules.StartLength = int32(len(h.Roster)), max(world.LengthUnit, min(length, world.MaxLength))
	return h
}

// Seat returns the person's seat.
func (h *Header) Seat() world.Seat { return world.Seat(len(h.Roster) - 1) }

// TimeLimit returns the tick at which the run ends if the person is still alive.
func (h *Header) TimeLimit() world.Tick {
	if h.Mode == ModeDaily {
		return DailyTicks
	}
	return world.MaxTick / 2
}

// CheckRanked returns ErrOutdated or ErrNotRanked, unless the header is just what this version would write.
func (h *Header) CheckRanked() error {
	if h.RulesVersion != RulesVersion {
		return fmt.Errorf("%w: it was played under version %d, and this is version %d", ErrOutdated, h.RulesVersion, RulesVersion)
	}
	want := Endless(h.Player, h.Number, h.Difficulty)
	if h.Mode == ModeDaily {
		want = Daily(h.Player, h.Number)
	}
	switch {
	case h.Mode == ModePractice:
		return fmt.Errorf("%w: it is practice", ErrNotRanked)
	case h.Difficulty == botai.Classic:
		return fmt.Errorf("%w: it is against the original game's bots", ErrNotRanked)
	case h.Rules != want.Rules || h.Difficulty != want.Difficulty || !slices.Equal(h.Roster, want.Roster):
		return fmt.Errorf("%w: its rules or bots are not the standard ones", ErrNotRanked)
	case h.Seed != want.Seed:
		return fmt.Errorf("%w: its arena is not the one for its player and number", ErrNotGenuine)
	}
	return nil
}

func (h *Header) transcribe(c *wire.Codec) {
	wire.Int(c, "rules version", &h.RulesVersion, 0, math.MaxInt32)
	wire.Int(c, "mode", &h.Mode, 0, ModePractice)
	wire.Int(c, "difficulty", &h.Difficulty, 0, botai.Difficulties-1)
	wire.Fixed(c, h.Player[:])
	wire.Bits(c, &h.Number)
	wire.Bits(c, &h.Seed)
	wire.Int(c, "pattern", &h.Skin.Pattern, 0, math.MaxUint8)
	wire.Int(c, "base colour", &h.Skin.Base, 0, math.MaxUint8)
	wire.Int(c, "accent colour", &h.Skin.Accent, 0, math.MaxUint8)
	h.Rules.Transcribe(c)
	if c.Fail(checkAffordable(&h.Rules)); c.Err() != nil {
		return
	}
	if c.Reading() {
		h.Roster = make([]botai.Kind, h.Rules.Seats)
	}
	for i := range h.Roster {
		wire.Int(c, "driver", &h.Roster[i], 0, botai.Kinds-1)
	}
	if slices.Index(h.Roster, Person) != int(h.Rules.Seats)-1 {
		c.Fail(errors.New("the person is not in the last seat"))
	}
}

// checkAffordable keeps a small file from describing an arena that takes much memory to make, or much time to step.
// The limits are several times the largest, and dozens of times the densest, that the game plays.
func checkAffordable(r *world.Rules) error {
	const mostFood, mostMeadows, widest = 100_000, 256, 12_000 * world.Unit
	room := min(int64(r.Meadows)*r.MeadowRadius.Squared(), r.Radius.Squared()/8) / (2 * world.Unit).Squared()
	if r.Seats > MaxBots+1 || r.Radius > widest || r.Meadows > mostMeadows || int64(r.Food) > min(mostFood, room) {
		return errors.New("its arena is too large or too crowded")
	}
	return nil
}
