package botai

import "slitherbloom/internal/world"

// The original game's brain scores 16 directions as if a snake could take any of them at once, and plans nothing.
// It is the opponent that ours is measured against, so it follows bench/baseline/sim.js and is never improved.

// classicPersonality holds the weights of the original's brain, in hundredths.
type classicPersonality struct {
	interval                       world.Tick
	sight                          world.Dist
	food, rare, hunt, flee, danger int64
	lead                           world.Dist // how far ahead of its prey it aims
	boost                          int32      // the chance of it, in a chase or a flight
}

var classicPersonalities = [Kinds]classicPersonality{
	ClassicNovice:    {interval: 18, sight: 420 * unit, food: 100, rare: 100, flee: 30, danger: 80, boost: 2},
	ClassicEvader:    {interval: 11, sight: 600 * unit, food: 80, rare: 100, flee: 140, danger: 140, boost: 30},
	ClassicCollector: {interval: 13, sight: 560 * unit, food: 150, rare: 300, flee: 50, danger: 100, boost: 10},
	ClassicExpert:    {interval: 8, sight: 700 * unit, food: 100, rare: 200, hunt: 120, flee: 70, danger: 120, lead: 171 * unit, boost: 35},
	ClassicAggressor: {interval: 9, sight: 640 * unit, food: 70, rare: 120, hunt: 200, flee: 20, danger: 80, lead: 114 * unit, boost: 55},
}

const (
	classicDirections = 16
	classicSector     = world.Angle(1 << 16 / classicDirections)
)

// classicProbes are the points ahead of the head's edge where it looks for danger, and their weights in hundredths.
var classicProbes = [3]struct {
	ahead  world.Dist
	weight int64
}{{45 * unit, 100}, {100 * unit, 60}, {170 * unit, 30}}

// classicMind is the scratch space of one decision.
type classicMind struct {
	w      *world.World
	self   *world.Snake
	p      *classicPersonality
	nearby []world.Seat
}

func (m *classicMind) decide(w *world.World, seat world.Seat, p *classicPersonality, rand *world.Rand) world.Input {
	const (
		turnCost   = 6 // all else equal, it keeps going straight
		safeEnough = one * 3 / 10
	)
	m.w, m.self, m.p = w, &w.Snakes()[seat], p
	m.nearby = w.AppendNear(m.nearby[:0], world.Around(m.self.Head(), p.sight), seat)
	food, mostFood := m.smell()
	pull, urgent := m.watch()

	var best world.Angle
	var bestScore, bestDanger int64
	for k := range int64(classicDirections) {
		heading := m.self.Heading + world.Angle(k)*classicSector
		danger := m.danger(heading)
		score := p.food*one*food[k]/mostFood + int64(pull.Along(heading)) - 2*p.danger*danger - turnCost*one*min(k, classicDirections-k)
		if k == 0 || score > bestScore {
			best, bestScore, bestDanger = heading, score, danger
		}
	}
	return world.Input{Heading: best, Boost: urgent && bestDanger < safeEnough && rand.Percent(p.boost)}
}

// smell adds each pellet's value over its distance to the direction nearest it.
func (m *classicMind) smell() (food [classicDirections]int64, most int64) {
	const (
		blur     = 20 * unit // keeps a pellet under the nose from outweighing all the rest
		scale    = one * int64(unit)
		faintest = 2 * one * int64(world.LengthUnit) // so that one far pellet is not a feast
	)
	head := m.self.Head()
	for pellet := range m.w.Pellets(world.Around(head, m.p.sight)) {
		offset, weight := pellet.At.Sub(head), int64(100)
		if offset.Squared() > m.p.sight.Squared() {
			continue
		}
		if pellet.Kind == world.Blossom {
			weight = m.p.rare
		}
		k := (offset.Angle() - m.self.Heading + classicSector/2) / classicSector
		food[k] += scale * weight * int64(m.w.Rules().Value(pellet.Kind)) / int64(offset.Len()+blur)
		most = max(most, food[k])
	}
	return food, max(most, faintest)
}

// watch returns the weighted pull toward the nearest prey and away from larger heads, and whether either is close.
func (m *classicMind) watch() (pull world.Point, urgent bool) {
	const chaseRange, flightRange = 320 * unit, 180 * unit
	head, sight := m.self.Head(), m.p.sight
	var prey *world.Snake
	preyDistance := sight
	for _, seat := range m.nearby {
		other := &m.w.Snakes()[seat]
		offset := other.Head().Sub(head)
		switch d := offset.Len(); {
		case d > sight:
		case 10*other.Length > 13*m.self.Length:
			pull = pull.Sub(offset.Angle().Ray(world.Dist(m.p.flee * one * int64(sight-d) / int64(sight))))
			urgent = urgent || d < flightRange
		case m.p.hunt > 0 && d < preyDistance:
			prey, preyDistance = other, d
		}
	}
	if prey != nil {
		aim := prey.Head().Add(prey.Heading.Ray(m.p.lead)).Sub(head)
		pull = pull.Add(aim.Angle().Ray(world.Dist(m.p.hunt * one)))
		urgent = urgent || preyDistance < chaseRange
	}
	return pull, urgent
}

// danger sums how near bodies and the wall are to three points in one direction.
func (m *classicMind) danger(heading world.Angle) (danger int64) {
	const bodyMargin, wallMargin, wallWeight = 55 * unit, 260 * unit, 6
	margin, safe := m.self.Radius+bodyMargin, m.w.Rules().Radius-wallMargin
	for _, probe := range classicProbes {
		at := m.self.Head().Add(heading.Ray(m.self.Radius + probe.ahead))
		clearance := margin
		for _, seat := range m.nearby {
			other := &m.w.Snakes()[seat]
			if k, squared := other.Nearest(at, margin+other.Radius); k >= 0 {
				clearance = min(clearance, world.Dist(world.Sqrt(squared))-other.Radius)
			}
		}
		here := one * int64(margin-clearance) / int64(margin)
		if at.Squared() > safe.Squared() {
			here += wallWeight * one * int64(at.Len()-safe) / int64(wallMargin)
		}
		danger += probe.weight * here / 100
	}
	return danger
}
