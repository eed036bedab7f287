package controls

// realMove is how far the mouse must go to take the steering back. A knock on the desk is less.
const realMove = 24

type mouse struct {
	at, rest Vec // rest is where it was when it last steered
	seen     bool
	held     bool
}

// Mouse reports where the mouse is and whether any button is down. Every event
// carries both, so a button released outside the window is noticed on the way back in.
func (c *Controls) Mouse(at Vec, held bool) {
	m := &c.mouse
	if !m.seen {
		m.rest = at
	}
	pressed := held && !m.held
	// A click is boost to somebody on the keys, but on a touch screen it means that a mouse has been picked up.
	if c.Device == Mouse || at.sub(m.rest).length() > realMove || pressed && c.Device == Touch {
		c.Device, m.rest = Mouse, at
	}
	m.at, m.seen, m.held, c.tapped = at, true, held, c.tapped || pressed
}
