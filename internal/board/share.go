package board

import "sync"

// share is a bounded resource, of which one address may hold three quarters.
type share struct {
	mu         sync.Mutex
	size, used int
	held       map[address]int
}

func newShare(size int) *share { return &share{size: size, held: map[address]int{}} }

func (s *share) take(by address, n int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.used+n > s.size || s.held[by]+n > s.size*3/4 {
		return false
	}
	s.used += n
	s.held[by] += n
	return true
}

func (s *share) giveBack(by address, n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.used -= n
	if s.held[by] -= n; s.held[by] == 0 {
		delete(s.held, by)
	}
}
