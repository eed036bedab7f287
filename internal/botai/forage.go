package botai

import "slitherbloom/internal/world"

const (
	finePatch   world.Dist = 1 << world.FineShift
	coarsePatch world.Dist = 1 << world.CoarseShift

	// arrived is near enough to a goal to look for the next, and so never to orbit it.
	arrived = 90 * unit
)

// survey chooses a goal now and then: the richest place in sight, or failing that a meadow.
func (m *mind) survey() {
	const (
		every  = 3 * world.Second / 4
		corner = coarsePatch * 3 / 4 // of a patch, from its centre: only those wholly in sight count
		feast  = 18 * int64(world.LengthUnit)
	)
	b := m.b
	if m.now < b.surveyAt && b.goal.Sub(m.head).Squared() > arrived.Squared() {
		return
	}
	b.surveyAt = m.now + every
	eye, coarse := m.self.Head(), m.w.CoarsePatches()
	m.whet(m.heading.Ray(one*2/5), 250*unit)
	best := m.richest(coarse, world.Around(eye, m.sight-corner-coarsePatch/2), m.sight-corner)
	if best.worth < m.p.content*m.appetite.worth[world.Pollen] {
		b.goal, b.feast = m.chooseMeadow(), false
		return
	}
	remains := coarse.Patches[coarse.Line(best.at.Y)*coarse.Side+coarse.Line(best.at.X)][world.Remains]
	b.meadow, b.feast = 0, int64(remains)*int64(m.w.Rules().RemainsValue) > feast
	b.goal = m.richest(m.w.FinePatches(), world.Around(best.at, coarsePatch/2-1), m.sight).at
}

// chooseMeadow returns the meadow that the bot is making for. It knows where they are as a person does, from the map.
func (m *mind) chooseMeadow() world.Point {
	const grown = 60 * world.LengthUnit
	meadows, b := m.w.Meadows(), m.b
	here := (m.w.Rules().MeadowRadius / 3).Squared()
	if b.meadow != 0 && meadows[b.meadow-1].Sub(m.head).Squared() > here {
		return meadows[b.meadow-1]
	}
	// A small snake takes the nearest. A grown one overlooks some, so that it does not go to and fro between two.
	least := (4 * world.MaxRadius).Squared()
	b.meadow = 1 + b.rand.Below(int32(len(meadows)))
	for i, centre := range meadows {
		if d := centre.Sub(m.head).Squared(); d < least && d > here && (m.self.Length < grown || b.rand.Percent(50)) {
			b.meadow, least = int32(i+1), d
		}
	}
	return meadows[b.meadow-1]
}

// forage goes for the best pellet that is more or less on the way to the goal.
func (m *mind) forage() wish {
	way := m.heading
	if m.b.goal.Sub(m.head).Squared() > arrived.Squared() {
		way = m.toward(m.b.goal)
	}
	bias := way.Ray(one * 2 / 5).Add(m.heading.Ray(one / 3))
	m.whet(bias, 40*unit)
	ahead := m.head.Add(world.Point{X: bias.X * 9 / 4, Y: bias.Y * 9 / 4}) // up to 105 units
	patch := m.richest(m.w.FinePatches(), world.Around(ahead, finePatch*3/2), m.sight-finePatch)
	if patch.worth == 0 {
		return wish{heading: way}
	}
	if pellet := m.pick(patch.at); pellet.worth > 0 {
		way = m.toward(pellet.at)
	}
	return wish{heading: way}
}

// pick returns the best pellet in a fine patch, of those that the snake can reach and has not as good as eaten.
func (m *mind) pick(patch world.Point) meal {
	mouth := m.self.Radius + m.w.Rules().EatReach
	// A pellet this near the centre of a turning circle would be orbited for ever.
	pivot, inside := (m.heading + world.QuarterTurn).Ray(m.radius), max(0, m.radius-mouth*3/4).Squared()
	box := world.Box{
		Min: patch.Sub(world.Point{X: finePatch / 2, Y: finePatch / 2}),
		Max: patch.Add(world.Point{X: finePatch/2 - 1, Y: finePatch/2 - 1}),
	}
	meals := m.meals[:0]
	for p := range m.w.Pellets(box) {
		offset := p.At.Sub(m.head)
		if min(offset.Sub(pivot).Squared(), offset.Add(pivot).Squared()) >= inside && offset.Squared() >= mouth.Squared() {
			meals = append(meals, meal{p.At, m.appetite.worth[p.Kind]})
		}
	}
	m.meals = meals
	return m.appetite.best(meals)
}
