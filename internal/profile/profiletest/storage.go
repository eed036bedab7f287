// Package profiletest has a device's storage in memory, for tests.
package profiletest

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

var errBlocked = errors.New("storage is blocked")

// Notes is a profile.Notes.
type Notes struct {
	Entries map[string]string
	Blocked bool
}

// NewNotes returns empty notes.
func NewNotes() *Notes { return &Notes{Entries: map[string]string{}} }

func (n *Notes) Read(key string) (string, error) {
	if n.Blocked {
		return "", errBlocked
	}
	return n.Entries[key], nil
}

func (n *Notes) Write(key, value string) error {
	if n.Blocked {
		return errBlocked
	}
	n.Entries[key] = value
	return nil
}

// Shelf is a profile.Shelf. Like a browser's, it answers later: when Settle is called.
type Shelf struct {
	Entries map[string][]byte
	Blocked bool
	Written int // bytes, in all

	pending []func()
}

// NewShelf returns an empty shelf.
func NewShelf() *Shelf { return &Shelf{Entries: map[string][]byte{}} }

// Settle carries out every request, and those that their answers lead to.
func (s *Shelf) Settle() {
	for len(s.pending) > 0 {
		request := s.pending[0]
		s.pending = s.pending[1:]
		request()
	}
}

// Load implements profile.Shelf.
func (s *Shelf) Load(prefix string, done func(map[string][]byte, error)) {
	s.pending = append(s.pending, func() {
		if s.Blocked {
			done(nil, errBlocked)
			return
		}
		found := map[string][]byte{}
		for key, data := range s.Entries {
			if strings.HasPrefix(key, prefix) {
				found[key] = slices.Clone(data)
			}
		}
		done(found, nil)
	})
}

// Store implements profile.Shelf.
func (s *Shelf) Store(remove []string, put map[string][]byte, done func(error)) {
	s.pending = append(s.pending, func() {
		if s.Blocked {
			done(errBlocked)
			return
		}
		for _, prefix := range remove {
			maps.DeleteFunc(s.Entries, func(key string, _ []byte) bool { return strings.HasPrefix(key, prefix) })
		}
		for key, data := range put {
			s.Entries[key], s.Written = slices.Clone(data), s.Written+len(data)
		}
		done(nil)
	})
}
