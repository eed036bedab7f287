package world

import (
	"math"
	"testing"
)

func TestWrapMeasuresHowFarABodyGoesRoundAPoint(t *testing.T) {
	centre := at(500, -300)
	for _, spin := range []int32{1, -1} {
		for _, degrees := range []int32{90, 200, 300, 500} {
			var path []Point
			for d := int32(0); d <= degrees; d += 2 {
				path = append(path, centre.Add(Angle(-spin*d*FullTurn/360).Ray(150*Unit)))
			}
			s := newScene()
			seat := s.Join(Terms{})
			s.Stage(seat, 1000*LengthUnit, south, path...)
			wrap := s.snakes[seat].Wrap(centre, 300*Unit)
			if got := wrap.Sweep * 360 / FullTurn; math.Abs(float64(got-min(degrees, 360))) > 5 || wrap.Spin != spin {
				t.Errorf("%d° with spin %d measures %d° with spin %d", degrees, spin, got, wrap.Spin)
			}
			gap := Angle(spin * (360 - degrees) / 2 * FullTurn / 360)
			if degrees < 360 && abs(int64(gap.To(wrap.Gap))) > FullTurn/72 || degrees > 360 && apart(wrap.Centre, centre) > 10 {
				t.Errorf("%d° with spin %d: %+v", degrees, spin, wrap)
			}
			if far := s.snakes[seat].Wrap(centre, 100*Unit); far.Sweep != 0 {
				t.Errorf("a body out of reach sweeps %d", far.Sweep)
			}
		}
	}
}

func TestAShelteredSnakeStartsInAMeadowFarFromEveryOther(t *testing.T) {
	for seed := range uint64(20) {
		w := New(DefaultRules(), seed)
		for range w.rules.Seats - 1 {
			w.Join(Terms{})
		}
		head := w.snakes[w.Join(Terms{Sheltered: true})].Head()
		if food := len(w.AppendPellets(nil, Around(head, 360*Unit))); food < 80 {
			t.Errorf("seed %d: %d pellets are in view", seed, food)
		}
		for i := range w.rules.Seats - 1 {
			if d := apart(w.snakes[i].Head(), head); d < 1200 {
				t.Errorf("seed %d: another snake is %.0f away", seed, d)
			}
		}
	}
}
