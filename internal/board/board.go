// Package board is the leaderboard: one http.Handler that replays each submitted run and ranks the genuine ones.
// It knows nothing of its host but a database/sql handle.
package board

import (
	"database/sql"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/match"
	"slitherbloom/internal/nickname"
	"slitherbloom/internal/world"
)

// Host is what differs between the places where a leaderboard runs. Each request's RemoteAddr must be the client's.
type Host struct {
	DB        *sql.DB // already migrated
	Log       *slog.Logger
	Now       func() time.Time
	Replays   int        // how many may use a processor at once
	Yield     func()     // called between slices of a replay, to let other requests run
	Backlog   world.Tick // if set, the most play that may be in the queue for replaying; one address may have three quarters
	BodyBytes int        // for all the request bodies and recordings that are in transit at once
	Rooms     bool       // whether the host also serves online rooms
}

// Board serves everything under /api/.
type Board struct {
	host     Host
	settings Settings
	store    *store.Store
	names    *nickname.Filter
	limits   *limits
	tops     *topPages
	turns    chan struct{} // held while a slice of a replay runs
	fetches  chan struct{} // held while a recording is read, since D1 sends one as a list of numbers, many times its size
	mux      *http.ServeMux

	arriving    sync.Mutex
	lastArrival time.Time
}

// New returns a leaderboard, or says what is wrong with its settings.
func New(host Host, settings Settings) (*Board, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	b := &Board{
		host:     host,
		settings: settings,
		store:    store.New(host.DB),
		names:    nickname.NewFilter(settings.BlockedWords),
		limits:   newLimits(settings.RateScale, host),
		tops:     newTopPages(),
		turns:    make(chan struct{}, host.Replays),
		fetches:  make(chan struct{}, 1),
		mux:      http.NewServeMux(),
	}
	b.mux.Handle("/", b.serve(func(*http.Request) (any, error) { return nil, errNoRoute }))
	b.route(api.PathHealth, methods{"GET": b.health})
	b.route(api.PathScores, methods{"GET": b.scores, "POST": b.changing(b.submit)})
	b.route(api.PathPlayer, methods{"PUT": b.changing(b.rename), "DELETE": b.changing(b.leave)})
	b.route(api.PathRecordings+"{id}", methods{"GET": b.recording})
	b.route(api.PathAdminScores, methods{"GET": b.moderating(b.list)})
	b.route(api.PathAdminExport, methods{"GET": b.moderating(b.export)})
	b.route(api.PathAdminPlayers+"{player}", methods{"DELETE": b.moderating(b.remove)})
	b.route(api.PathAdminBans+"{$}", methods{"GET": b.moderating(b.bans)})
	b.route(api.PathAdminBans+"{player}", methods{"PUT": b.moderating(b.ban), "DELETE": b.moderating(b.unban)})
	return b, nil
}

func (b *Board) ServeHTTP(w http.ResponseWriter, r *http.Request) { b.mux.ServeHTTP(w, r) }

type methods map[string]endpoint

func (b *Board) route(path string, endpoints methods) {
	for method, e := range endpoints {
		b.mux.Handle(method+" /"+path, b.serve(e))
	}
	allowed := strings.Join(slices.Sorted(maps.Keys(endpoints)), ", ")
	b.mux.HandleFunc("/"+path, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Allow", allowed)
		if r.Method != http.MethodOptions {
			Refuse(w, &refusal{reason: reason(api.BadRequest, "this route takes "+allowed), status: http.StatusMethodNotAllowed})
			return
		}
		w.Header().Set("Access-Control-Allow-Methods", allowed)
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
		w.Header().Set("Access-Control-Max-Age", "86400")
		send(w, http.StatusNoContent, nil)
	})
}

func (b *Board) health(*http.Request) (any, error) {
	return api.Health{Now: b.host.Now().Unix(), RulesVersion: match.RulesVersion, Verifies: b.settings.Verify, Rooms: b.host.Rooms}, nil
}

// arrival returns the time, but never the same microsecond twice, though a Worker's clock often stands still.
func (b *Board) arrival() time.Time {
	b.arriving.Lock()
	defer b.arriving.Unlock()
	b.lastArrival = time.UnixMicro(max(b.host.Now().UnixMicro(), b.lastArrival.UnixMicro()+1))
	return b.lastArrival
}
