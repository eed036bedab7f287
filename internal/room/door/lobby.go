package door

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"maps"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"slitherbloom/internal/api"
	"slitherbloom/internal/proto"
)

const (
	connectionsPerRoom  = 4 // one address may be in a room for every so many of its connections
	rememberedAddresses = 20_000
	// Passes are stored with their salt, so a whole hash would give its address away. This much fits thousands.
	addressBits = 20
	// An address may make all its connections twice over at once, and then once over in this long.
	reconnectEvery = time.Minute
)

// Pass is one connection's claim on a room, from its admission until its place there is free.
type Pass struct {
	ID      string
	Code    proto.Code
	Address uint64 // addressBits of a salted hash
	Renewed int64  // Unix seconds
}

// Lobby chooses rooms and enforces the limits. All that it knows is the passes: a room runs while it has any.
type Lobby struct {
	settings Settings

	mu       sync.Mutex
	ledger   ledger
	arrivals *simplelru.LRU[uint64, *rate.Limiter]
}

type ledger struct {
	Salt   string
	Passes map[string]Pass
}

func newLobby(settings Settings) *Lobby {
	arrivals, _ := simplelru.NewLRU[uint64, *rate.Limiter](rememberedAddresses, nil) // fails only for size 0
	return &Lobby{settings: settings, ledger: ledger{rand.Text(), map[string]Pass{}}, arrivals: arrivals}
}

// admit gives a pass to the room with that code or, with none, to a room of that plan.
func (l *Lobby) admit(from netip.Addr, code proto.Code, plan proto.Plan, now time.Time) (Pass, api.Code) {
	l.mu.Lock()
	defer l.mu.Unlock()
	hash := sha256.Sum256(append(from.AsSlice(), l.ledger.Salt...))
	address := binary.BigEndian.Uint64(hash[:]) >> (64 - addressBits)
	if !l.arrive(address, now) {
		return Pass{}, api.TooManyConnections
	}

	rooms, ownRooms, own := map[proto.Code]int{}, map[proto.Code]bool{}, 0
	for _, pass := range l.ledger.Passes {
		if rooms[pass.Code]++; pass.Address == address {
			ownRooms[pass.Code] = true
			own++
		}
	}
	if code == "" && !plan.Private {
		code = l.fullestWithSpace(rooms)
	}
	opens := rooms[code] == 0
	switch {
	case own >= l.settings.Connections, opens && len(ownRooms)*connectionsPerRoom >= l.settings.Connections:
		return Pass{}, api.TooManyConnections
	case opens && len(rooms) >= l.settings.Rooms:
		return Pass{}, api.RoomsBusy
	}
	for code == "" || opens && rooms[code] > 0 {
		var random [8]byte
		rand.Read(random[:])
		code = proto.NewCode(plan, binary.BigEndian.Uint64(random[:]))
	}
	pass := Pass{rand.Text(), code, address, now.Unix()}
	l.ledger.Passes[pass.ID] = pass
	return pass, ""
}

func (l *Lobby) arrive(address uint64, now time.Time) bool {
	limiter, ok := l.arrivals.Get(address)
	if !ok {
		limiter = rate.NewLimiter(rate.Limit(float64(l.settings.Connections)/reconnectEvery.Seconds()), 2*l.settings.Connections)
		l.arrivals.Add(address, limiter)
	}
	return limiter.AllowN(now, 1)
}

// fullestWithSpace brings people together, and lets the other public rooms run empty.
func (l *Lobby) fullestWithSpace(rooms map[proto.Code]int) (best proto.Code) {
	for code, people := range rooms {
		if !code.Plan().Private && people < l.settings.Seats && people > rooms[best] {
			best = code
		}
	}
	return best
}

// Release gives a pass back.
func (l *Lobby) Release(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.ledger.Passes, id)
}

// Renew notes that passes are still in use, and forgets any that were last renewed before a time.
// Only a host whose rooms can vanish without a word needs it.
func (l *Lobby) Renew(ids []string, now, before time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range ids {
		if pass, ok := l.ledger.Passes[id]; ok {
			pass.Renewed = now.Unix()
			l.ledger.Passes[id] = pass
		}
	}
	maps.DeleteFunc(l.ledger.Passes, func(_ string, pass Pass) bool { return pass.Renewed < before.Unix() })
}

// Save returns the passes, for a host whose lobby can be put to sleep while its rooms run.
func (l *Lobby) Save() []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	saved, _ := json.Marshal(l.ledger) // strings and numbers always encode
	return saved
}

// Restore is the reverse of Save.
func (l *Lobby) Restore(saved []byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return json.Unmarshal(saved, &l.ledger)
}
