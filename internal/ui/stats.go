//go:build js

package ui

import (
	"fmt"
	"image"
	"time"
)

// Stats is the overlay of ?stats, for reports from real devices.
type Stats struct {
	since          time.Duration
	frames, ticks  int
	worst, last    time.Duration
	ticking, total time.Duration
}

// Count takes one frame's costs, and shows the means twice a second.
func (s *Stats) Count(p *Page, now, cost time.Duration, canvas image.Point) {
	s.frames++
	s.worst, s.last, s.total = max(s.worst, now-s.last), now, s.total+cost
	if now-s.since < time.Second/2 {
		return
	}
	meter := p.app.Meter
	tick := (meter.Spent - s.ticking) / time.Duration(max(1, meter.Ticks-s.ticks))
	root.find("#stats").say(p.Text("stats.line",
		fmt.Sprintf("%.0f", float64(s.frames)/(now-s.since).Seconds()), fmt.Sprint(s.worst.Milliseconds()),
		fmt.Sprint(tick.Microseconds()), fmt.Sprintf("%.2f", s.total.Seconds()*1000/float64(s.frames)), fmt.Sprintf("%d×%d", canvas.X, canvas.Y)))
	*s = Stats{since: now, last: now, ticks: meter.Ticks, ticking: meter.Spent}
}
