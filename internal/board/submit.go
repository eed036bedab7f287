package board

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/match"
)

// submit makes its checks in order of cost: the request's form, the recording's header, the database, the replay.
func (b *Board) submit(r *http.Request) (any, error) {
	player, anonymous := sender(r)
	if anonymous != nil && (b.settings.Verify || r.Header.Get("Authorization") != "") {
		return nil, anonymous
	}
	var claim api.Submission
	if err := decode(r, maxSubmissionBody, &claim); err != nil {
		return nil, err
	}
	name, err := b.names.Check(claim.Nickname)
	if err != nil {
		return nil, err
	}
	if anonymous != nil {
		player = match.PlayerOf("nickname " + name) // no device secret has this form
	}

	score := store.Score{Player: player.String(), Nickname: name, Points: claim.Score, Board: api.Normal, Arrived: b.arrival()}
	score.Day = store.DayOf(score.Arrived)
	if !b.settings.Verify && (claim.Score < 1 || claim.Score > api.MaxUnverifiedScore) {
		return nil, reason(api.WrongScore, fmt.Sprintf("the score must be from 1 to %d", api.MaxUnverifiedScore))
	}
	if b.settings.Verify || len(claim.Recording) > 0 {
		err = b.acceptRun(r, &score, claim.Recording)
	} else {
		err = b.keep(r.Context(), &score)
	}
	if err != nil {
		return nil, err
	}

	b.prune(r.Context())
	standings, err := b.store.Standings(r.Context(), score.Player, store.KeysOf(score.Board, score.Day))
	return api.Receipt{Nickname: name, Score: score.Points, Verified: score.Verified, Standings: standings}, err
}

// acceptRun completes a score from its recording, and keeps it if the recording bears it out.
func (b *Board) acceptRun(r *http.Request, score *store.Score, data []byte) error {
	run, err := openRun(data, score)
	if err != nil {
		return err
	}
	score.Board, score.Verified = run.board(), b.settings.Verify
	score.Run = fingerprint(fmt.Appendf(nil, "%s %s %d", score.Player, score.Board, run.Header.Seed))
	if score.Verified {
		score.Digest = fingerprint(data)
	}

	history, err := b.store.History(r.Context(), score.Player, score.Run)
	if err != nil {
		return err
	}
	if history.Banned {
		return errBanned
	}
	verifiedBefore := score.Verified && history.Digest == score.Digest
	if score.Board == api.Daily {
		err := placeDaily(score, run.Header.Number)
		if errors.Is(err, errDailyClosed) && verifiedBefore {
			return nil // it came in time, and only the answer was lost
		} else if err != nil {
			return err
		}
	} else if history.Day != 0 {
		score.Day = history.Day
	}

	if score.Verified && !verifiedBefore {
		if err := b.replay(r, run); err != nil {
			return err
		}
		if score.Board == api.Daily {
			score.Steering = fmt.Sprintf("%d %x", score.Day, run.verifier.Steering())
		}
	}
	if score.Verified && int64(len(data)) <= b.settings.recordingBytes() {
		score.Recording = data
	}
	return b.keep(r.Context(), score)
}

func (b *Board) keep(ctx context.Context, score *store.Score) error {
	switch err := b.store.Add(ctx, *score); {
	case errors.Is(err, store.ErrBanned):
		return errBanned
	case errors.Is(err, store.ErrCopied):
		return errDailyCopied
	case errors.Is(err, store.ErrOtherDay): // the same run arrived on both sides of midnight
		return reason(api.Busy, "this run is being stored by another request; send it again")
	case err != nil:
		return err
	}
	b.host.Log.Info("score accepted", "player", score.Player, "board", score.Board, "score", score.Points, "verified", score.Verified)
	return nil
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
