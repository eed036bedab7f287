package door

import (
	"flag"
	"fmt"
	"net/url"
	"slices"
	"strings"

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

// Origins are the other sites whose pages may use the rooms. It is a flag.Value.
type Origins []string

const anyOrigin = "*"

// Set takes origins separated by commas or spaces. A page's whole address stands for its origin.
func (o *Origins) Set(list string) error {
	for text := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		origin := anyOrigin
		if text != anyOrigin {
			page, ok := parsePage(text)
			if !ok {
				return fmt.Errorf("%q is not an origin such as https://example.org", text)
			}
			origin = page.Scheme + "://" + page.Host
		}
		*o = append(*o, origin)
	}
	return nil
}

func (o *Origins) String() string { return strings.Join(*o, ",") }

// allow reports whether an address is on this server, which was reached as host, or on a listed origin.
// The server's own scheme is not compared, because a proxy in front may have ended TLS.
func (o *Origins) allow(address, host string) bool {
	page, ok := parsePage(address)
	return slices.Contains(*o, anyOrigin) || ok && (strings.EqualFold(page.Host, host) || slices.Contains(*o, page.Scheme+"://"+page.Host))
}

// parsePage returns a web address with its host as a browser writes it in an Origin header.
func parsePage(address string) (*url.URL, bool) {
	page, err := url.Parse(address)
	if err != nil || page.Host == "" || page.User != nil {
		return nil, false
	}
	usualPort, web := map[string]string{"http": ":80", "https": ":443"}[page.Scheme]
	page.Host = strings.TrimSuffix(strings.ToLower(page.Host), usualPort)
	return page, web
}
