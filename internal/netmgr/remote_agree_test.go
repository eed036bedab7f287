package netmgr_test

import (
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/proto"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/world"
)

// agrees checks all that the client knows against the world, which must be at the same tick.
func agrees(t *testing.T, m *proto.Mirror, w *world.World) {
	t.Helper()
	box := m.Sight.Box()
	for seat := range w.Snakes() {
		s := &w.Snakes()[seat]
		if s.Alive && slices.ContainsFunc(s.Body(), box.Contains) && m.Find(s.Life) == nil {
			t.Fatalf("tick %d: the snake in seat %d is missing", w.Tick(), seat)
		}
	}
	for _, copied := range m.Snakes {
		s := &w.Snakes()[copied.Seat]
		if copied.Head() != s.Head() || copied.Heading != s.Heading || proto.CareerOf(&copied.Snake) != proto.CareerOf(s) || len(copied.Body()) != len(s.Body()) {
			t.Fatalf("tick %d: seat %d has %v at %v, and the server %v at %v", w.Tick(), copied.Seat, proto.CareerOf(&copied.Snake), copied.Head(), proto.CareerOf(s), s.Head())
		}
		for i, p := range copied.Body() {
			if out := p.Sub(s.Body()[i]).Len(); out > s.Radius/4 {
				t.Fatalf("tick %d: segment %d of seat %d is %d/256 units out", w.Tick(), i, copied.Seat, out)
			}
		}
	}
	pellets := map[proto.Seed]int{}
	for _, p := range w.AppendPellets(nil, box) {
		pellets[proto.Seed{At: proto.SpotOf(p.At), Kind: p.Kind}]++
	}
	for _, p := range m.Morsels {
		if p.Until > m.Tick {
			pellets[proto.Seed{At: proto.SpotOf(p.At), Kind: p.Kind}]--
		}
	}
	for seed, missing := range pellets {
		if missing != 0 {
			t.Fatalf("tick %d: the client lacks %d of %+v", w.Tick(), missing, seed)
		}
	}
}

// checkAgreement compares each client with a copy of the world at the last tick of one of its updates.
func checkAgreement(t *testing.T, net *roomtest.Net, clients []*roomtest.Client) {
	t.Helper()
	worlds, note := map[world.Tick]*world.World{}, net.Ticked
	net.Ticked = func() {
		if note(); len(worlds) < 12 {
			worlds[net.Room.World().Tick()] = clone(t, net.Room.World())
		}
	}
	defer func() { net.Ticked = note }()
	checked := 0
	for _, c := range clients {
		c.Link.Delivered = func([]byte) {
			if w := worlds[c.Mirror().Tick]; w != nil {
				agrees(t, c.Mirror(), w)
				checked++
			}
		}
		defer func() { c.Link.Delivered = nil }()
	}
	if net.Run(time.Second); checked < len(clients) {
		t.Fatalf("only %d updates were compared", checked)
	}
}

func clone(t *testing.T, w *world.World) *world.World {
	t.Helper()
	copied, err := world.Restore(w.AppendSnapshot(nil))
	if err != nil {
		t.Fatal(err)
	}
	return copied
}
