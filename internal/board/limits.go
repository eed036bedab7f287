package board

import (
	"hash/maphash"
	"math"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
)

// cost is something that each address may spend only so fast.
type cost int

const (
	reads cost = iota
	changes
	ticks
	costs
)

// allowances are sized for a classroom of 40 behind one address.
var allowances = [costs]struct {
	perSecond, burst float64
	largest          int // the most that one request can spend
	complaint        string
}{
	reads:   {10, 1200, readsPerRecording, "too many requests from this address"},
	changes: {2, 400, 1, "too many submissions from this address"},
	// Twice what 40 people can play, and a quarter of an hour of each one's play at once.
	ticks: {2 * 40 * 60, 40 * 15 * 60 * 60, int(match.MaxRankedTicks), "too much play to check from this address"},
}

const (
	readsPerRecording   = 10 // it may be a thousand times the size of a page
	rememberedAddresses = 20_000
	queuePlaces         = 64 // submissions being replayed, or waiting for their next turn
)

var errBusy = reason(api.Busy, "the leaderboard has too much under way; try again shortly")

// address stands for a client's address without holding it. It is a hash whose key dies with the process.
type address uint64

type limits struct {
	key    maphash.Seed
	scale  float64
	queue  *share
	bodies *share

	mu      sync.Mutex
	buckets *simplelru.LRU[address, *[costs]*rate.Limiter]
}

func newLimits(scale float64, bodyBytes int) *limits {
	buckets, _ := simplelru.NewLRU[address, *[costs]*rate.Limiter](rememberedAddresses, nil) // fails only for size 0
	return &limits{key: maphash.MakeSeed(), scale: scale, queue: newShare(queuePlaces), bodies: newShare(bodyBytes), buckets: buckets}
}

// ParseAddress reads an IP address with or without a port. The result is not valid if text is neither.
func ParseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	ip, _ := netip.ParseAddr(text)
	return ip.Unmap()
}

// Network returns what counts as one client: an IPv4 address, or a whole IPv6 /64, since that is what one home is
// given. Whatever is unreadable shares the zero address.
func Network(remoteAddr string) netip.Addr {
	ip := ParseAddress(remoteAddr)
	if network, err := ip.Prefix(64); err == nil {
		return network.Addr()
	}
	return ip
}

func (l *limits) addressOf(r *http.Request) address {
	return address(maphash.Comparable(l.key, Network(r.RemoteAddr).As16()))
}

// spend takes n from an address's allowance, or takes nothing and says how long to wait.
func (l *limits) spend(from address, c cost, n int, now time.Time) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	buckets, ok := l.buckets.Get(from)
	if !ok {
		buckets = new([costs]*rate.Limiter)
		l.buckets.Add(from, buckets)
	}
	allowance := allowances[c]
	if buckets[c] == nil {
		burst := max(int(min(allowance.burst*l.scale, math.MaxInt32)), allowance.largest)
		buckets[c] = rate.NewLimiter(rate.Limit(allowance.perSecond*l.scale), burst)
	}
	bucket := buckets[c]
	if bucket.AllowN(now, n) {
		return nil
	}
	seconds := (float64(n) - bucket.TokensAt(now)) / float64(bucket.Limit())
	return &refusal{reason: reason(api.RateLimited, allowance.complaint), retryAfter: time.Duration(seconds * float64(time.Second))}
}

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

func (b *Board) spend(r *http.Request, c cost, n int) error {
	return b.limits.spend(b.limits.addressOf(r), c, n, b.host.Now())
}
