package botai

import "slitherbloom/internal/world"

const (
	// A bot with no head within company and nothing in its way decides only this often.
	idleInterval = 3 * world.Second / 10
	company      = 360 * unit
)

// rival is a snake whose head is in sight.
type rival struct {
	seat     world.Seat
	life     uint32
	head     world.Point // where it should be when the decision takes effect
	distance world.Dist
	step     world.Dist
	heading  world.Angle
}

// ahead returns where the rival's head will be some ticks later, if it keeps its course.
func (r *rival) ahead(ticks world.Tick) world.Point {
	return r.head.Add(r.heading.Ray(r.step * world.Dist(ticks)))
}

// place returns how far a point is in front of the rival's head, and to its side.
func (r *rival) place(p world.Point) (ahead, beside world.Dist) {
	offset := p.Sub(r.head)
	return offset.Along(r.heading), offset.Beside(r.heading)
}

func (r *rival) boosting() bool { return r.step == world.BoostStep }

func (m *mind) snake(r *rival) *world.Snake { return &m.w.Snakes()[r.seat] }

// look finds the snakes in sight.
func (m *mind) look() {
	const zoomPercent = 3 // for each unit of thickness, as the camera's
	eye := m.self.Head()
	m.sight = m.p.sight + m.p.sight/unit*(m.self.Radius-world.MinBodyRadius)*zoomPercent/100
	m.rivals, m.interval = m.rivals[:0], idleInterval
	if m.mayLapse(); !m.attentive() {
		return
	}
	m.nearby = m.w.AppendNear(m.nearby[:0], world.Around(eye, m.sight), m.seat)
	for _, seat := range m.nearby {
		s := &m.w.Snakes()[seat]
		if s.Head().Sub(eye).Squared() >= m.sight.Squared() {
			continue
		}
		m.rivals = append(m.rivals, rival{})
		r := &m.rivals[len(m.rivals)-1] // filled in place, because copying a struct is a call in wasm
		r.seat, r.life, r.head, r.step, r.heading = seat, s.Life, s.Head(), world.StepOf(s.Boosting), s.Heading
		r.head = r.ahead(m.p.delay)
		if r.distance = roughly(r.head.Sub(m.head)); r.distance < company {
			m.interval = m.p.interval
		}
	}
}

// attentive is false while the bot has stopped watching other snakes for a moment. It still sees food and the wall.
func (m *mind) attentive() bool { return m.now >= m.b.lapseUntil }

// mayLapse now and then starts a lapse of attention. Every personality grows careless as a giant, so that none is immortal.
func (m *mind) mayLapse() {
	const (
		lapseTime    = 2 * world.Second / 3
		mostCareless = 300  // the length up to which its own lapses grow more common
		giant        = 2500 // the length from which every bot has one more for each giantStep
		giantStep    = 16
	)
	length := int32(m.self.Length.Whole())
	chance := m.p.lapses*min(length, mostCareless)/100 + max(0, length-giant)/giantStep
	if chance > 0 && m.attentive() && m.b.rand.Below(10_000) < chance {
		m.b.lapseUntil = m.now + lapseTime
	}
}
