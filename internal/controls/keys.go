package controls

import "slitherbloom/internal/world"

// keySet has a bit for each physical key, so that releasing one of two keys for the same thing keeps the other.
type keySet uint16

// The names are KeyboardEvent.code values: places on the keyboard, whatever its layout.
var keyBits = map[string]keySet{
	"ArrowUp": 1 << 0, "KeyW": 1 << 1, "ArrowDown": 1 << 2, "KeyS": 1 << 3,
	"ArrowLeft": 1 << 4, "KeyA": 1 << 5, "ArrowRight": 1 << 6, "KeyD": 1 << 7,
	"Space": 1 << 8, "ShiftLeft": 1 << 9, "ShiftRight": 1 << 10,
}

const (
	up, down, left, right keySet = 3 << 0, 3 << 2, 3 << 4, 3 << 6

	arrows        = up | down | left | right
	boost  keySet = 7 << 8
)

// diagonalGrace is how long two keys may be released apart and still leave the snake on their diagonal.
const diagonalGrace = 4

type keys struct {
	held    keySet
	struck  keySet     // pressed since the last tick, even if already released
	grace   world.Tick // left to wait since an arrow was released
	turning bool
}

func (c *Controls) boostKeys() keySet {
	if c.KeyScheme == ByTurning {
		return boost | up
	}
	return boost
}

// Key reports a key going down or up, and returns whether it is one of the game's.
func (c *Controls) Key(code string, isDown bool) bool {
	key, k := keyBits[code], &c.keys
	switch {
	case !isDown:
		k.held &^= key
		if key&arrows != 0 {
			k.grace = diagonalGrace
		}
	case key&c.boostKeys() != 0:
		k.held, c.tapped = k.held|key, true
	case key != 0:
		k.held, k.struck, k.grace, c.Device = k.held|key, k.struck|key, 0, Keyboard
	}
	return key != 0
}

func (c *Controls) steerByKeys(heading world.Angle) {
	k := &c.keys
	pressed := k.held | k.struck
	along := Vec{axis(pressed, left, right), axis(pressed, up, down)}
	switch {
	case c.KeyScheme == ByTurning:
		if along.X != 0 || k.turning {
			c.aim = heading + world.Angle(int32(along.X))*world.QuarterTurn
		}
		k.turning = along.X != 0
	case k.grace > 0 && k.struck == 0:
		k.grace--
	case along != Vec{}:
		c.aim = along.angle()
	}
	k.struck = 0
}

func axis(pressed, less, more keySet) (direction float64) {
	if pressed&less != 0 {
		direction--
	}
	if pressed&more != 0 {
		direction++
	}
	return direction
}
