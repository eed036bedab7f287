package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
)

//go:embed migrations/*.sql
var migrations embed.FS

// The reasons for leaving a database alone.
var (
	ErrNewer   = errors.New("the database is from a newer release of Slither Bloom")
	ErrForeign = errors.New("the database belongs to another program")
)

// The table in which wrangler notes what it has applied, so that a database can move between the hosts.
const createMigrations = `CREATE TABLE IF NOT EXISTS migrations (
	id INTEGER PRIMARY KEY AUTOINCREMENT,
	name TEXT UNIQUE,
	applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)`

// Pending lists the migrations that db lacks, in order. It only reads.
func Pending(ctx context.Context, db *sql.DB) ([]string, error) {
	tables, err := collect(ctx, db, onlyColumn[string],
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'`)
	if err != nil {
		return nil, err
	}
	pending, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil || len(tables) == 0 {
		return pending, err
	}
	if !slices.Contains(tables, "migrations") {
		return nil, ErrForeign
	}
	applied, err := collect(ctx, db, onlyColumn[string], `SELECT name FROM migrations`)
	if err != nil {
		return nil, err
	}
	if len(applied) == 0 && len(tables) > 1 { // other programs have a table of that name too
		return nil, ErrForeign
	}
	for _, name := range applied {
		i := slices.Index(pending, "migrations/"+name)
		if i < 0 {
			return nil, fmt.Errorf("%w: it has the migration %s", ErrNewer, name)
		}
		pending = slices.Delete(pending, i, i+1)
	}
	return pending, nil
}

// Migrate applies each pending migration in a transaction. For D1, which has none, wrangler does this.
func Migrate(ctx context.Context, db *sql.DB) error {
	pending, err := Pending(ctx, db)
	if err != nil {
		return err
	}
	for _, file := range pending {
		if err := apply(ctx, db, file); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

func apply(ctx context.Context, db *sql.DB, file string) error {
	script, err := migrations.ReadFile(file)
	if err != nil {
		return err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if _, err := tx.ExecContext(ctx, createMigrations+";\n"+string(script)); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `INSERT INTO migrations (name) VALUES (?)`, path.Base(file)); err != nil {
		return err
	}
	return tx.Commit()
}
