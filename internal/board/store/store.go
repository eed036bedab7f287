// Package store holds the leaderboard's SQL, which runs unchanged on SQLite and on D1.
//
// D1 has no transactions and bills by the row. So every change is one statement, with triggers for the rest, and no
// query that a player can cause reads more rows as a board grows. D1 also passes numbers as doubles, so none here
// exceeds 2^53.
package store

import (
	"context"
	"database/sql"
	"sync"
	"sync/atomic"
)

// Store is a migrated database.
type Store struct {
	db      *sql.DB
	writing sync.Mutex // SQLite has one writer, and would make the others poll for their turn
	changes atomic.Uint64
}

// New uses db, which must be migrated.
func New(db *sql.DB) *Store { return &Store{db: db} }

// Changes grows whenever this Store has written, so that what was read before can be known as stale.
func (s *Store) Changes() uint64 { return s.changes.Load() }

func (s *Store) write(ctx context.Context, statement string, args ...any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	defer s.changes.Add(1)
	_, err := s.db.ExecContext(ctx, statement, args...)
	return err
}

// collect runs a query, and reads each row into the fields that columns points to.
func collect[T any](ctx context.Context, db *sql.DB, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

func onlyColumn[T any](value *T) []any { return []any{value} }
