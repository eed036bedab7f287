package controls

import "slices"

// StickRadius is how far the knob goes from its base, in CSS pixels.
const StickRadius = 52

// One finger steers, and any second finger boosts.
type finger struct {
	id       int
	base, at Vec
	steers   bool
}

func (c *Controls) finger(id int) int {
	return slices.IndexFunc(c.fingers, func(f finger) bool { return f.id == id })
}

func (c *Controls) steeringFinger() *finger {
	if i := slices.IndexFunc(c.fingers, func(f finger) bool { return f.steers }); i >= 0 {
		return &c.fingers[i]
	}
	return nil
}

// FingerDown reports a new touch.
func (c *Controls) FingerDown(id int, at Vec) {
	c.FingerUp(id)
	c.Device, c.tapped = Touch, c.tapped || len(c.fingers) > 0
	c.fingers = append(c.fingers, finger{id: id, base: at, steers: c.steeringFinger() == nil})
	c.FingerMove(id, at)
}

// FingerMove reports where a touch now is.
func (c *Controls) FingerMove(id int, at Vec) {
	i := c.finger(id)
	if i < 0 {
		return
	}
	f := &c.fingers[i]
	f.at = at
	// A finger left alone takes over only once it clearly moves, so a thumb can lift and land again.
	if c.steeringFinger() == nil && at.sub(f.base).length() > 2*deadZone {
		f.steers = true
	}
	if !f.steers {
		return
	}
	switch c.TouchScheme {
	case Joystick:
		c.aimAlong(at.sub(c.JoystickBase))
	case Drag:
		// The base trails the thumb, so that turning back never takes a long reach.
		f.base = at.sub(at.sub(f.base).capped(StickRadius))
		c.aimAlong(at.sub(f.base))
	}
}

// FingerUp reports that a touch ended or was cancelled.
func (c *Controls) FingerUp(id int) {
	i := c.finger(id)
	if i < 0 {
		return
	}
	c.fingers = slices.Delete(c.fingers, i, i+1)
	for i := range c.fingers {
		if f := &c.fingers[i]; !f.steers {
			f.base = f.at
		}
	}
}

// Stick returns where to draw the touch control, if at all.
func (c *Controls) Stick() (base, knob Vec, shown bool) {
	f := c.steeringFinger()
	switch {
	case c.Device != Touch:
	case c.TouchScheme == Joystick && f == nil:
		return c.JoystickBase, c.JoystickBase, true
	case c.TouchScheme == Joystick:
		return c.JoystickBase, c.JoystickBase.add(f.at.sub(c.JoystickBase).capped(StickRadius)), true
	case c.TouchScheme == Drag && f != nil:
		return f.base, f.at, true
	}
	return Vec{}, Vec{}, false
}
