package botai

import "slitherbloom/internal/world"

// evade leaves before a head gets near enough to be dangerous, and runs from one that boosts.
func (m *mind) evade() (w wish, near bool) {
	const foreseen = world.Second / 4
	var away world.Point
	for i := range m.rivals {
		r, shyness := &m.rivals[i], m.p.shyness
		if r.boosting() {
			shyness += shyness / 2
		}
		if r.distance >= shyness {
			continue
		}
		if ahead, _ := r.place(m.head); ahead > -r.distance/2 { // it is not going away
			away = away.Add(m.head.Sub(r.ahead(foreseen)).Angle().Ray(shyness - r.distance))
			near, w.boost = true, w.boost || r.boosting() && r.distance < shyness/2
		}
	}
	if near {
		w.heading, m.b.surveyAt = away.Angle(), 0
	}
	return w, near
}
