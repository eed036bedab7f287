package botai

import "slitherbloom/internal/world"

// farthestSight is half the width of a 1280×720 window. Like the camera, sight widens as a snake thickens.
const farthestSight = 640 * unit

// personality is how one of our bots differs from the others.
type personality struct {
	sight    world.Dist
	interval world.Tick // between decisions, in company
	delay    world.Tick // from seeing to acting; less than interval
	lapses   int32      // of attention, in 10,000 decisions at length 100
	wobble   int32      // the most that its hand is off, as an angle

	// How it treats bodies.
	margin  world.Dist // the room that it leaves beside one
	caution world.Tick // how long before its last chance it turns away
	wary    bool       // it notices being encircled, and boosts out of trouble

	// How it treats heads.
	foresight int32      // the strides of a head's path that it takes for body already
	doubt     world.Dist // how far it expects a head to stray, in percent of its travel
	berth     world.Dist // the room that it leaves beyond that
	fear      int64      // the detour, in degrees, that it would make to keep out
	shyness   world.Dist // it drops everything and leaves when a head comes this near

	// How it eats.
	blossoms, remains int64 // its taste for them, in quarters of their worth
	content           int64 // it leaves for a meadow when no patch in sight is worth this much pollen
	rushes            bool  // it boosts to remains

	// How it hunts.
	huntRange world.Dist   // the longest chase that it starts; 0 if it never hunts
	huntsFrom world.Length // it feeds until then
	nerve     int64        // the percentage of berth and fear that it keeps for its prey, or for a coiler that it must pass
	rest      world.Tick   // between hunts
}

var ourPersonalities = [Kinds]personality{
	Novice: { // The novice is slow, unsteady and easily distracted, and hardly thinks of where a head is going.
		sight: 420 * unit, interval: 18, delay: 10, lapses: 130, wobble: 16 * degree,
		margin: 8 * unit, caution: 12,
		foresight: 2, doubt: 40, berth: 10 * unit, fear: 50,
		blossoms: 1, remains: 2, content: 10,
	},
	Evader: { // The evader gives up any meal for safety, and never goes near a death.
		sight: 600 * unit, interval: 9, delay: 4,
		margin: 24 * unit, caution: 20, wary: true,
		foresight: 4, doubt: 50, berth: 80 * unit, fear: 900, shyness: 460 * unit, nerve: 30,
		blossoms: 1, content: 1,
	},
	Collector: { // The collector goes from blossom to blossom, with half an eye on the others.
		sight: farthestSight, interval: 14, delay: 7, lapses: 15,
		margin: 12 * unit, caution: 14,
		foresight: 3, doubt: 40, berth: 25 * unit, fear: 150,
		blossoms: 24, remains: 2, content: 16,
	},
	Expert: { // The expert eats well, keeps its distance, and takes the kills that come to it.
		sight: farthestSight, interval: 8, delay: 4,
		margin: 28 * unit, caution: 20, wary: true,
		foresight: 4, doubt: 60, berth: 75 * unit, fear: 900,
		blossoms: 4, remains: 4, content: 9, rushes: true,
		huntRange: 90 * unit, huntsFrom: 60 * world.LengthUnit, nerve: 60, rest: 4 * world.Second,
	},
	Aggressor: { // The aggressor roams the meadows for prey, and cuts it fine.
		sight: farthestSight, interval: 8, delay: 4, lapses: 5,
		margin: 8 * unit, caution: 16, wary: true,
		foresight: 1, doubt: 34, berth: 14 * unit, fear: 350,
		blossoms: 4, remains: 4, content: 30, rushes: true,
		huntRange: 560 * unit, huntsFrom: 75 * world.LengthUnit, nerve: 60, rest: world.Second,
	},
}
