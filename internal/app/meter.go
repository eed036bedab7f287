package app

import (
	"time"

	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Meter times ticks. It is off unless asked for, because reading the clock costs about as much as a tick.
type Meter struct {
	On    bool
	Ticks int
	Spent time.Duration
}

func (m *Meter) step(session netmgr.Session, in world.Input) []view.Event {
	if !m.On {
		return session.Step(in)
	}
	began := time.Now()
	events := session.Step(in)
	m.Ticks, m.Spent = m.Ticks+1, m.Spent+time.Since(began)
	return events
}
