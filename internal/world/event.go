package world

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Ate EventKind = iota
	Died
	Spawned
)

// Cause is why a snake died. When several apply at once, the greatest is reported.
type Cause uint8

// The causes.
const (
	HitWall Cause = iota + 1
	HitBody
	HeadOn
)

// Event is something that happened to the snake in Seat during a Step.
type Event struct {
	Kind   EventKind
	Cause  Cause // for Died
	Seat   Seat
	Killer Seat   // for Died; NoSeat at the wall
	Pellet Pellet // for Ate
}
