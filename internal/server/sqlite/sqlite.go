//go:build !js

// Package sqlite keeps the leaderboard in one file, for the native server.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	_ "modernc.org/sqlite" // the driver, in pure Go

	"slitherbloom/internal/board/store"
)

// Open opens the database in file, creating and migrating it as needed. One that it refuses is left as it was.
func Open(ctx context.Context, file string) (*sql.DB, error) {
	// FULL, so that an acknowledged score survives a power cut too. Deleted names and recordings are overwritten.
	db, err := connect(file, "_pragma=synchronous(FULL)&_pragma=secure_delete(ON)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	connections := 2 + runtime.GOMAXPROCS(0)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err = store.Migrate(ctx, db); err == nil {
		// Only now, since it changes the file. In this mode readers never wait for the writer.
		_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", file, err), db.Close())
	}
	return db, nil
}

// Backup copies the database in file to a new file, as it stands at one moment. A server may be using it.
func Backup(ctx context.Context, file, to string) error {
	if _, err := os.Stat(file); err != nil {
		return err
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists", to)
	}
	db, err := connect(file, "mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()

	// The copy gets its name only once it is whole.
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name())
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("copying %s: %w", file, err)
	}
	return os.Rename(partial.Name(), to)
}

func connect(file, options string) (*sql.DB, error) {
	if file == "" {
		return nil, errors.New("the database needs a file name")
	}
	path, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil { // SQLite would not say what is missing
		return nil, fmt.Errorf("the database's folder: %w", err)
	}
	return sql.Open("sqlite", "file:"+url.PathEscape(path)+"?_pragma=busy_timeout(10000)&"+options)
}
