package store

import (
	"context"
	"time"

	"slitherbloom/internal/api"
)

// Recording returns a recording's bytes, or nil if it is not kept or is still hidden.
func (s *Store) Recording(ctx context.Context, id int64, now time.Time) ([]byte, error) {
	found, err := collect(ctx, s.db, onlyColumn[[]byte],
		`SELECT data FROM recordings WHERE id = ?1 AND hidden_until <= ?2`, id, now.Unix())
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

// Recordings are ranked by their best place among the first hundred of the boards ?1, and below that by score.
const pruneStatement = `
	WITH leaders AS MATERIALIZED (
		SELECT -leader.value AS id, min(leader.key) AS place
		FROM json_each(?1) k, json_each((SELECT json_group_array(seniority) FROM (
			SELECT seniority FROM entries WHERE board = k.value` + downward + ` LIMIT 100))) leader
		GROUP BY leader.value)
	DELETE FROM recordings WHERE id IN (
		SELECT id FROM (
			SELECT id, sum(size) OVER (ORDER BY place NULLS LAST, score DESC, id) AS running
			FROM recordings LEFT JOIN leaders USING (id))
		WHERE running > ?2)`

// Prune drops the lowest-ranked recordings if they take more than maxBytes in all. Their scores stay.
func (s *Store) Prune(ctx context.Context, maxBytes int64, today Day) error {
	var used int64
	if err := s.db.QueryRowContext(ctx, `SELECT recording_bytes FROM storage`).Scan(&used); err != nil || used <= maxBytes {
		return err
	}
	var current []Key
	for _, board := range []api.Board{api.Easy, api.Normal, api.Hard} {
		current = append(current, KeysOf(board, today)...)
	}
	for day := today - 7; day <= today; day++ { // a daily's recordings are only seen once it is over
		current = append(current, KeysOf(api.Daily, day)...)
	}
	// Pruning reads a row for every recording, so it frees a tenth of the space and is seldom needed.
	return s.write(ctx, pruneStatement, asJSON(current), maxBytes-maxBytes/10)
}
