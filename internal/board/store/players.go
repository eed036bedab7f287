package store

import (
	"context"

	"slitherbloom/internal/api"
)

// Rename changes a player's name on every board. A player with no entries is not stored.
func (s *Store) Rename(ctx context.Context, player, nickname string) error {
	return s.write(ctx, `UPDATE players SET nickname = ?2 WHERE id = ?1 AND nickname != ?2`, player, nickname)
}

// Remove deletes a player with every entry and recording. A ban stays.
func (s *Store) Remove(ctx context.Context, player string) error {
	return s.write(ctx, `DELETE FROM players WHERE id = ?1 AND NOT banned`, player)
}

// RemoveFrom deletes a player's entries and recordings from one board, in all its periods.
func (s *Store) RemoveFrom(ctx context.Context, player string, board api.Board) error {
	return s.write(ctx, `DELETE FROM entries WHERE player = ?1 AND board GLOB ?2`, player, board+"/*")
}

// Ban deletes a player's entries and recordings, and refuses any more.
func (s *Store) Ban(ctx context.Context, player string) error {
	return s.write(ctx, `UPDATE players SET banned = 1 WHERE id = ?1`, player)
}

// Unban lets a player submit again.
func (s *Store) Unban(ctx context.Context, player string) error {
	return s.write(ctx, `DELETE FROM players WHERE id = ?1 AND banned`, player)
}

// Knows reports whether a player is stored, with entries or a ban.
func (s *Store) Knows(ctx context.Context, player string) (known bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM players WHERE id = ?1)`, player).Scan(&known)
	return known, err
}

// Bans lists the banned players.
func (s *Store) Bans(ctx context.Context) ([]api.Ban, error) {
	return collect(ctx, s.db, func(b *api.Ban) []any { return []any{&b.Player, &b.Nickname} },
		`SELECT id, nickname FROM players INDEXED BY banned_players WHERE banned ORDER BY id`)
}
