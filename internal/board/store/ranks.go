package store

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"slitherbloom/internal/api"
)

// rankOf is SQL for one more than the number of higher scores, given SQL for a board and a score.
func rankOf(board, score string) string {
	return fmt.Sprintf(`(SELECT 1 + coalesce(sum(c.n), 0) FROM levels l CROSS JOIN counts c
		WHERE c.board = %[1]s AND c.shift = l.shift
		AND c.bucket > %[2]s >> l.shift AND c.bucket <= (%[2]s >> l.shift) | l.mask)`, board, score)
}

// totalOf is SQL for the number of entries, given SQL for a board.
func totalOf(board string) string {
	return `(SELECT coalesce(sum(c.n), 0) FROM counts c
		WHERE c.board = ` + board + ` AND c.shift = (SELECT max(shift) FROM levels))`
}

// describe completes a query for neighbouring entries of board ?1, as seen at time ?2. Only the first entry's rank is
// added up from the counts; the others follow from how many share each score.
func describe(stretch string) string {
	return `WITH stretch AS MATERIALIZED (` + stretch + `)
	SELECT s.player, p.nickname, s.score, s.seniority, s.verified,
		EXISTS (SELECT 1 FROM recordings WHERE id = -s.seniority AND player = s.player AND hidden_until <= ?2),
		(SELECT n FROM counts WHERE board = ?1 AND shift = 0 AND bucket = s.score),
		(SELECT ` + rankOf("?1", "top.score") + ` FROM (SELECT max(score) AS score FROM stretch) top)
	FROM stretch s CROSS JOIN players p ON p.id = s.player
	ORDER BY s.score DESC, s.seniority DESC`
}

const (
	onBoard  = `SELECT player, score, seniority, verified FROM entries WHERE board = ?1 AND (score, seniority) `
	downward = ` ORDER BY score DESC, seniority DESC`
	upward   = ` ORDER BY score, seniority`
	// Without the pluses, SQLite seeks by score alone and then walks past everyone who shares it.
	ownPlace = `(SELECT +score, +seniority FROM entries WHERE player = ?3 AND board = ?1)`
)

var (
	pageQuery   = describe(onBoard + `< (?3, ?4)` + downward + ` LIMIT ?5`)
	aroundQuery = describe(`SELECT * FROM (` + onBoard + `> ` + ownPlace + upward + ` LIMIT 2)
		UNION ALL SELECT * FROM (` + onBoard + `<= ` + ownPlace + downward + ` LIMIT 3)`)
	totalQuery     = `SELECT ` + totalOf("?1")
	standingsQuery = `SELECT e.board, e.score, ` + rankOf("e.board", "e.score") + `, ` + totalOf("e.board") + `
		FROM json_each(?2) k CROSS JOIN entries e ON e.player = ?1 AND e.board = k.value ORDER BY k.key`
)

// Place is a point in a board's order, between two entries. It stays valid as entries come and go.
type Place struct{ score, arrival int64 }

// Top is the place above every entry.
var Top = Place{score: 1 << 53}

func (p Place) String() string { return fmt.Sprintf("%d-%d", p.score, p.arrival) }

// ParsePlace is the reverse of Place.String.
func ParsePlace(text string) (p Place, ok bool) {
	_, err := fmt.Sscanf(text, "%d-%d", &p.score, &p.arrival)
	return p, err == nil && p.String() == text
}

// Page returns up to limit entries that come after a place and, if more follow, the place at which they do.
func (s *Store) Page(ctx context.Context, key Key, after Place, limit int, now time.Time) ([]api.Entry, *Place, error) {
	rows, err := collect(ctx, s.db, (*row).columns, pageQuery, key, now.Unix(), after.score, -after.arrival, limit+1)
	if len(rows) <= limit {
		return ranked(rows), nil, err
	}
	last := rows[limit-1]
	return ranked(rows[:limit]), &Place{int64(last.Score), -last.seniority}, err
}

// Around returns a player's entry between its two neighbours on either side, or nothing if there is none.
func (s *Store) Around(ctx context.Context, key Key, player string, now time.Time) ([]api.Entry, error) {
	rows, err := collect(ctx, s.db, (*row).columns, aroundQuery, key, now.Unix(), player)
	return ranked(rows), err
}

// Total returns how many entries a board has.
func (s *Store) Total(ctx context.Context, key Key) (total int, err error) {
	err = s.db.QueryRowContext(ctx, totalQuery, key).Scan(&total)
	return total, err
}

// Standings returns where a player stands on those of the boards that have the player on them.
func (s *Store) Standings(ctx context.Context, player string, keys []Key) ([]api.Standing, error) {
	standings, err := collect(ctx, s.db, func(s *api.Standing) []any { return []any{&s.Board, &s.Best, &s.Rank, &s.Total} },
		standingsQuery, player, asJSON(keys))
	for i := range standings {
		standings[i].Board, standings[i].Period, _ = Key(standings[i].Board).Parts()
	}
	return standings, err
}

// row is one result of a query made by describe.
type row struct {
	api.Entry
	seniority       int64
	watchable       bool
	tied, firstRank int
}

func (r *row) columns() []any {
	return []any{&r.Player, &r.Nickname, &r.Score, &r.seniority, &r.Verified, &r.watchable, &r.tied, &r.firstRank}
}

func ranked(rows []row) []api.Entry {
	entries := make([]api.Entry, len(rows))
	for i, r := range rows {
		switch {
		case i == 0:
			r.Rank = r.firstRank
		case r.Score == rows[i-1].Score:
			r.Rank = entries[i-1].Rank
		default:
			r.Rank = entries[i-1].Rank + rows[i-1].tied
		}
		r.At = arrivalOf(r.seniority)
		if r.watchable {
			r.Recording = strconv.FormatInt(-r.seniority, 10)
		}
		entries[i] = r.Entry
	}
	return entries
}

func arrivalOf(seniority int64) int64 { return time.UnixMicro(-seniority).Unix() }
