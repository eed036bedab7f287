package board

import (
	"cmp"
	"hash/maphash"
	"math"
	"net/http"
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
	reads:   {10, 1200, heavyRead, "too many requests from this address"},
	changes: {2, 400, 1, "too many submissions from this address"},
	// Twice what 40 people can play, and a quarter of an hour of each one's play at once.
	ticks: {2 * 40 * 60, 40 * 15 * 60 * 60, int(match.MaxRankedTicks), "too much play to check from this address"},
}

const (
	heavyRead           = 10 // reads, for a recording or a drawing, which may cost a thousand times what a page does
	rememberedAddresses = 20_000
	queuePlaces         = 64 // submissions being replayed, or waiting for their next turn
)

var errBusy = reason(api.Busy, "the leaderboard has too much under way; try again shortly")

// address stands for a client's address without holding it. It is a hash whose key dies with the process.
type address uint64

type limits struct {
	key     maphash.Seed
	scale   float64
	queue   *share
	backlog *share // the ticks of the submissions in the queue
	bodies  *share

	mu      sync.Mutex
	buckets *simplelru.LRU[address, *[costs]*rate.Limiter]
}

func newLimits(scale float64, host Host) *limits {
	buckets, _ := simplelru.NewLRU[address, *[costs]*rate.Limiter](rememberedAddresses, nil) // fails only for size 0
	return &limits{
		key: maphash.MakeSeed(), scale: scale, buckets: buckets, queue: newShare(queuePlaces), bodies: newShare(host.BodyBytes),
		backlog: newShare(int(cmp.Or(host.Backlog, queuePlaces*match.MaxRankedTicks))),
	}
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

func (b *Board) spend(r *http.Request, c cost, n int) error {
	return b.limits.spend(b.limits.addressOf(r), c, n, b.host.Now())
}

// ChargeHeavyRead counts a costly request against its address, or returns an error for Refuse.
func (b *Board) ChargeHeavyRead(r *http.Request) error { return b.spend(r, reads, heavyRead) }
