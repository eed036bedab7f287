//go:build unix

package api_test

import (
	"io"
	"net/http"
	"syscall"
	"testing"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/server/sqlite"
	"slitherbloom/internal/world"
)

// fill writes entries straight into a stopped host's database, and returns the true ranks of a few players.
func (h *host) fill(t testing.TB, entries int) map[string]int {
	db, err := sqlite.Open(t.Context(), h.database())
	must(t, err)
	defer db.Close()
	boardtest.Fill(t, db, entries)
	var size int
	must(t, db.QueryRow(`SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size))
	t.Logf("%d entries take %d MB", entries, size/1e6)
	ranks := map[string]int{}
	for n := 1; n <= 40; n++ {
		rank, player := 0, boardtest.FilledPlayer(n*entries/41)
		must(t, db.QueryRow(`SELECT 1 + count(*) FROM entries WHERE board = 'normal/all/'
			AND score > (SELECT score FROM entries WHERE player = ?)`, player).Scan(&rank))
		ranks[player] = rank
	}
	return ranks
}

func TestALargeBoardHasTrueRanksAndReadsFewRows(t *testing.T) {
	h := newHost(t, unlimited)
	h.entry = meteredWorker
	h.start(t).stop(syscall.SIGTERM)
	entries := size(60_000, 1_000_000)
	ranks := h.fill(t, entries)
	p := h.start(t).player(t)
	p.Get(api.PathHealth).OK(nil)

	var page api.Page
	top := p.Get(api.PathScores)
	if top.OK(&page); page.Total != entries {
		t.Errorf("the total is %d", page.Total)
	}
	ownRank := 0
	for player, rank := range ranks {
		answer := p.Get(api.PathScores + "?player=" + player)
		if answer.OK(&page); len(page.Around) != 5 || page.Around[2].Player != player || page.Around[2].Rank != rank {
			t.Errorf("around %s, of rank %d, are %+v", player, rank, page.Around)
		}
		ownRank = max(ownRank, number(answer, "X-Rows-Read"))
	}
	deep := p.Get(api.PathScores + "?after=10-1700000000050000") // far into the many who share the lowest score
	if deep.OK(&page); len(page.Entries) != api.DefaultLimit || page.Entries[0].Score != 10 {
		t.Errorf("the deep page is %+v", page)
	}
	first := short(p.Endless(1))
	joined, improved, unimproved := p.Post(first), p.Post(boardtest.Beating(p.Endless(2), first.Score+20)), p.Post(boardtest.Lasting(p.Endless(3), 1))

	if !h.worker {
		return // only D1 counts rows
	}
	t.Logf("with %d entries, an own rank reads at most %d rows", entries, ownRank)
	for name, answer := range map[string]boardtest.Answer{
		"the top page": top, "a deep page": deep, "a first score": joined, "a new best": improved, "a lower score": unimproved,
	} {
		answer.OK(nil)
		read, written, queries := number(answer, "X-Rows-Read"), number(answer, "X-Rows-Written"), number(answer, "X-Queries")
		t.Logf("%s reads %d rows and writes %d, in %d queries", name, read, written, queries)
		if read == 0 || max(read, ownRank) > 600 || written > 40 || queries > 5 {
			t.Errorf("%s is too dear, or is not metered", name)
		}
	}
}

// The load comes from this process over loopback, so it takes its share of the processor from the server.
func BenchmarkTopPageOverHTTP(b *testing.B) {
	h := newHost(b)
	h.worker = false
	h.fill(b, size(60_000, 1_000_000))
	h.start(b)
	for _, encoding := range []string{"identity", "gzip"} {
		b.Run(encoding, func(b *testing.B) {
			b.SetParallelism(16)
			b.RunParallel(func(more *testing.PB) {
				request, _ := http.NewRequest(http.MethodGet, h.root+api.PathScores, nil)
				request.Header.Set("Accept-Encoding", encoding)
				for more.Next() {
					response, err := client.Do(request)
					if err != nil || response.StatusCode != http.StatusOK {
						b.Errorf("got %v, %v", response, err)
						return
					}
					_, _ = io.Copy(io.Discard, response.Body)
					response.Body.Close()
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "requests/s")
		})
	}
}

// Each run is a new player's, since a host does not replay one that it has stored.
func BenchmarkSubmittingTenMinutes(b *testing.B) {
	h := newHost(b, unlimited).start(b)
	for b.Loop() {
		b.StopTimer()
		p := h.player(b)
		run := boardtest.Lasting(p.Endless(1), 10*60*world.Second)
		b.StartTimer()
		p.Submit(run)
	}
}
