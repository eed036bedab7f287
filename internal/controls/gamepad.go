package controls

// stickDeadZone is the share of a stick's travel that a worn one may drift by.
const stickDeadZone = 0.35

// Pad reports a gamepad's stick or direction pad, from −1 to 1 each way, and whether a boost button is down.
func (c *Controls) Pad(stick Vec, boost bool) {
	c.padHeld = boost
	if stick.length() > stickDeadZone {
		c.Device, c.aim = Gamepad, stick.angle()
	}
}
