//go:build !js

package sqlite_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"slitherbloom/internal/board/store"
	"slitherbloom/internal/server/sqlite"
)

func TestADatabaseThatIsNotOursToChangeIsRefusedUntouched(t *testing.T) {
	for script, want := range map[string]error{
		`CREATE TABLE migrations (name TEXT); INSERT INTO migrations VALUES ('9999_future.sql')`: store.ErrNewer,
		`CREATE TABLE recipes (name TEXT)`:                                      store.ErrForeign,
		`CREATE TABLE recipes (name TEXT); CREATE TABLE migrations (name TEXT)`: store.ErrForeign,
	} {
		file := filepath.Join(t.TempDir(), "other.db")
		db, _ := sql.Open("sqlite", file)
		if _, err := db.Exec(script); errors.Join(err, db.Close()) != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(file)
		_, err := sqlite.Open(t.Context(), file)
		if after, _ := os.ReadFile(file); !errors.Is(err, want) || !bytes.Equal(after, before) {
			t.Errorf("got %v, want %v and the same bytes", err, want)
		}
	}
}

// Killing the process cannot show this: only a power cut loses what was written and not synced.
func TestEveryCommitIsSyncedToDisk(t *testing.T) {
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "board.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	const full = 2
	var level int
	if err := db.QueryRow(`PRAGMA synchronous`).Scan(&level); level < full {
		t.Errorf("synchronous is %d, %v", level, err)
	}
}

func TestAnyFileNameIsTakenLiterally(t *testing.T) {
	file := filepath.Join(t.TempDir(), "순위 #1?100%.db")
	for range 2 {
		db, err := sqlite.Open(t.Context(), file)
		if err != nil {
			t.Fatal(err)
		}
		db.Close()
	}
	if err := sqlite.Backup(t.Context(), file, file+".copy"); err != nil {
		t.Fatal(err)
	}
	if copied, err := os.ReadFile(file + ".copy"); !bytes.Contains(copied, []byte("0001_")) {
		t.Errorf("the copy has %d bytes, %v", len(copied), err)
	}
}
