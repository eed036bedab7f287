package door

import (
	"flag"
	"fmt"

	"slitherbloom/internal/room"
)

// Settings are the operator's choices, which are the same on either host.
type Settings struct {
	On          bool
	Seats       int // of a public room
	Rooms       int // that may run at once
	Connections int // from one address
	Origins     Origins
}

const maxSeats = 2000

// DefaultSettings let a classroom of 40 behind one address play, and reconnect.
func DefaultSettings(on bool) Settings {
	return Settings{On: on, Seats: room.NormalSeats, Rooms: 100, Connections: 80}
}

// DefineFlags lets flags change s.
func (s *Settings) DefineFlags(flags *flag.FlagSet) {
	flags.BoolVar(&s.On, "rooms", s.On, "offer online rooms; --rooms=false hides them")
	flags.IntVar(&s.Seats, "room-seats", s.Seats, "give each public room this many `seats`, and an arena to match")
	flags.IntVar(&s.Rooms, "room-limit", s.Rooms, "run at most this many `rooms` at once")
	flags.IntVar(&s.Connections, "room-connections", s.Connections, "let one address have this many `connections`, in a quarter as many rooms")
	flags.Var(&s.Origins, "room-origins", "let pages on these other `origins` into rooms, such as https://example.org, separated by commas; * for any")
}

func (s *Settings) check() error {
	switch {
	case s.Seats < 2 || s.Seats > maxSeats:
		return fmt.Errorf("room-seats is %d, and must be from 2 to %d", s.Seats, maxSeats)
	case s.Rooms < 1:
		return fmt.Errorf("room-limit is %d, and must be at least 1; to have no rooms, set rooms to false", s.Rooms)
	case s.Connections < 1:
		return fmt.Errorf("room-connections is %d, and must be at least 1", s.Connections)
	}
	return nil
}
