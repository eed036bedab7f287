package board

import (
	"context"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
)

// topPages holds the first pages of the boards last read, which is nearly all that anyone asks for.
type topPages = lru.Cache[query, topPage]

type topPage struct {
	page    api.Page
	encoded document
	changes uint64 // the store's count, from before the page was read
	expires time.Time
}

// topPageLife bounds how long a page misses what did not pass through this process, such as a daily being revealed.
const topPageLife = 10 * time.Second

func newTopPages() *topPages {
	pages, _ := lru.New[query, topPage](64) // fails only for size 0
	return pages
}

func (b *Board) scores(r *http.Request) (any, error) {
	now := b.host.Now()
	q, err := parseQuery(r.URL.Query(), store.DayOf(now))
	if err != nil {
		return nil, err
	}
	player := q.player
	q.player = ""

	top, fresh := b.tops.Get(q)
	fresh = fresh && top.changes == b.store.Changes() && now.Before(top.expires)
	if fresh && player == "" {
		return top.encoded, nil // cheaper than refusing, so it counts against no limit
	}
	if err := b.spend(r, reads, 1); err != nil {
		return nil, err
	}
	if !fresh {
		top = topPage{changes: b.store.Changes(), expires: now.Add(topPageLife)}
		if top.page, err = b.page(r.Context(), q, now); err != nil {
			return nil, err
		}
		if q.after == store.Top {
			top.encoded = jsonDocument(top.page)
			b.tops.Add(q, top)
		}
	}
	if player != "" {
		top.page.Around, err = b.store.Around(r.Context(), q.key, player, now)
	}
	return top.page, err
}

func (b *Board) page(ctx context.Context, q query, now time.Time) (page api.Page, err error) {
	page.Board, page.Period, _ = q.key.Parts()
	var next *store.Place
	if page.Entries, next, err = b.store.Page(ctx, q.key, q.after, q.limit, now); err != nil {
		return page, err
	}
	if next != nil {
		page.Next = next.String()
	}
	page.Total, err = b.store.Total(ctx, q.key)
	return page, err
}
