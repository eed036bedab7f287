package store

import (
	"context"
	"strings"

	"slitherbloom/internal/api"
)

// Export returns up to limit entries of any board, following the one that after names.
func (s *Store) Export(ctx context.Context, after string, limit int) (api.Export, error) {
	player, key, _ := strings.Cut(after, "/")
	entries, err := collect(ctx, s.db,
		func(e *api.ExportedEntry) []any {
			return []any{&e.Player, &e.Board, &e.Nickname, &e.Score, &e.Verified, &e.At}
		},
		`SELECT e.player, e.board, p.nickname, e.score, e.verified, e.seniority
		FROM entries e CROSS JOIN players p ON p.id = e.player
		WHERE (e.player, e.board) > (?1, ?2) ORDER BY e.player, e.board LIMIT ?3`, player, key, limit)
	export := api.Export{Entries: entries}
	if len(entries) == limit {
		export.Next = entries[limit-1].Player + "/" + string(entries[limit-1].Board)
	}
	for i := range entries {
		e := &entries[i]
		e.Board, e.Period, e.Day = Key(e.Board).Parts()
		e.At = arrivalOf(e.At)
	}
	return export, err
}
