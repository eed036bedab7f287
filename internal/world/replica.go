package world

// Lay sets the length and the body of a snake that is outside any world, so that Move can carry it on from there.
// The body must not be empty. Segments are stacked on its tail, or taken off, to suit the length.
func (s *Snake) Lay(body []Point, length Length, rules *Rules) {
	s.segments = int32(copy(s.body[:], body))
	s.resize(length, rules)
}

// Eat grows a snake by one pellet, exactly as Step does.
func (s *Snake) Eat(kind FoodKind, rules *Rules) { s.resize(s.Length+rules.Value(kind), rules) }

// OnDrop has f told of each pellet that is added from now on. It must not change the world.
func (w *World) OnDrop(f func(Pellet)) { w.onDrop = f }
