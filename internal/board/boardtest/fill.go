package boardtest

import (
	"database/sql"
	"fmt"
	"testing"
)

// FilledPlayer returns the id of the nth player made by Fill, counting from 1.
func FilledPlayer(n int) string { return fmt.Sprintf("%08x%024x", n*2654435761%(1<<32), n) }

// Fill puts entries on the default board. As in real play, most scores are low and shared by many; about a tenth
// are the very lowest, and the highest are above 50,000.
func Fill(t testing.TB, db *sql.DB, entries int) {
	t.Helper()
	_, err := db.Exec(`PRAGMA cache_size = -500000;
		CREATE TEMP TABLE filled AS WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
			SELECT n, printf('%08x%024x', n * 2654435761 % (1 << 32), n) AS id FROM numbers ORDER BY id;
		INSERT INTO players (id, nickname) SELECT id, 'Player ' || n FROM filled;
		INSERT INTO entries SELECT id, 'normal/all/', 10 + CAST(60000 * pow(n * 7919 % 100003 / 100003.0, 5) AS INTEGER),
			-1700000000000000 - n, 1 FROM filled;
		DROP TABLE filled;
		PRAGMA cache_size = -2000`, entries)
	if err != nil {
		t.Fatal(err)
	}
}
