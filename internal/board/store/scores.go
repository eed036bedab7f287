package store

import (
	"context"
	"errors"
	"strings"
	"time"

	"slitherbloom/internal/api"
)

// The refusals that the submissions trigger raises, word for word.
var (
	ErrBanned   = errors.New("the player is banned")
	ErrCopied   = errors.New("the inputs are copied")
	ErrOtherDay = errors.New("the run counts on another day")
)

// Score is a claim that has been accepted.
type Score struct {
	Player, Nickname string
	Board            api.Board
	Day              Day // the one that it counts for
	Points           int
	Verified         bool
	Arrived          time.Time // no two scores may share a microsecond

	// The rest is empty where it does not apply.
	Run         string // what the run is known by, whatever its bytes
	Digest      string // of the recording, once verified
	Steering    string // of the inputs, where no other run may have the same
	Recording   []byte
	HiddenUntil int64 // Unix seconds
}

// Add stores a score on each board where it is the player's best, with its recording, or stores nothing.
// Adding it again changes nothing.
func (s *Store) Add(ctx context.Context, score Score) error {
	err := s.write(ctx, `INSERT INTO submissions VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)`,
		score.Player, score.Nickname, asJSON(KeysOf(score.Board, score.Day)), score.Points, -score.Arrived.UnixMicro(),
		score.Verified, score.Run, score.Day, score.Digest, score.Steering, score.Recording, score.HiddenUntil)
	for _, refusal := range []error{ErrBanned, ErrCopied, ErrOtherDay} {
		if err != nil && strings.Contains(err.Error(), refusal.Error()) {
			return refusal
		}
	}
	return err
}

// History is what is already known of a player and one run.
type History struct {
	Banned bool
	Day    Day // zero if the run is new
	Digest string
}

// History looks up a player and a run, either of which may be unknown.
func (s *Store) History(ctx context.Context, player, run string) (h History, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM players WHERE id = ?1 AND banned),
		coalesce(r.day, 0), coalesce(r.digest, '') FROM (SELECT 1) LEFT JOIN runs r ON r.id = ?2`,
		player, run).Scan(&h.Banned, &h.Day, &h.Digest)
	return h, err
}
