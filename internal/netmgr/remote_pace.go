package netmgr

import (
	"slices"
	"time"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/world"
)

const (
	// The share of messages that should be in time. A late one costs only a small correction,
	// while every tick of margin puts more guesswork between a player and the snakes around them.
	inTime = 0.9
	// A delay this many ticks over the median is a stall, which no margin should try to cover.
	stallTicks = 8
)

// pace works out, from the link's recent delays, which two ticks the screen should be showing.
type pace struct {
	sentAt   [256]time.Duration // by the count of messages before
	messages uint8

	ups, downs, trips samples
	up                float64 // added to the clock, the tick at which a message sent now arrives
	down              float64 // taken from the clock, the newest tick that should have arrived
	ping              time.Duration
}

func (p *pace) sent(now time.Duration) {
	p.sentAt[p.messages] = now
	p.messages++
}

func (p *pace) received(now time.Duration, tick world.Tick, echo *proto.Echo) {
	p.down = p.downs.add(proto.Ticks(now)-float64(tick), inTime)
	if echo == nil {
		return
	}
	sentAt := p.sentAt[echo.Heard]
	p.up = p.ups.add(float64(tick)-proto.Ticks(echo.Held+sentAt), inTime)
	trip := p.trips.add(proto.Ticks(now-sentAt-echo.Held), 0.5)
	p.ping = max(time.Millisecond, time.Duration(trip*float64(time.Second)/float64(world.Second)))
}

// ahead returns the tick for one's own snake: so early that an input which waits for the next message is still in time.
func (p *pace) ahead(now time.Duration) float64 {
	return proto.Ticks(now) + p.up + float64(proto.SteerEvery) - 0.5
}

// behind returns the tick for other snakes: so late that the ticks on both sides of it have arrived.
func (p *pace) behind(now time.Duration) float64 {
	return proto.Ticks(now) - p.down - float64(proto.UpdateEvery)
}

// samples holds a few seconds of delays, in ticks.
type samples struct {
	ring  [64]float64
	count int
}

// add takes a delay, and returns the one that this share of them stay within, stalls aside.
func (s *samples) add(delay, share float64) float64 {
	s.ring[s.count%len(s.ring)] = delay
	s.count++
	ring := s.ring
	sorted := ring[:min(s.count, len(ring))]
	slices.Sort(sorted)
	usual, _ := slices.BinarySearch(sorted, sorted[(len(sorted)-1)/2]+stallTicks)
	return sorted[int(float64(usual)*share)]
}

// chase moves a clock on by about one tick. It closes on target by running a little fast or slow, and jumps only when far behind.
func chase(clock, target float64) float64 {
	const (
		closing = 1.0 / 45 // of the gap, in each tick
		slowest = 0.5
		farOff  = 15
	)
	gap := target - clock - 1
	if gap > farOff {
		return target
	}
	return clock + max(slowest, 1+gap*closing)
}
