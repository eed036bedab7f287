package board

import (
	"errors"
	"fmt"
	"net/http"

	"slitherbloom/internal/api"
	"slitherbloom/internal/board/store"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

// sliceTicks is the work between two chances for other requests. It is in ticks, since a Worker's clock stands still
// while it computes.
const sliceTicks = 2 * world.Second

// rankedRun is a recording that has passed every check but the replay.
type rankedRun struct {
	*match.Recording
	verifier *match.Verifier
}

func openRun(data []byte, score *store.Score) (run rankedRun, err error) {
	switch {
	case len(data) == 0:
		return run, reason(api.BadRequest, "this leaderboard needs the run's recording")
	case len(data) > match.MaxRecordingBytes:
		return run, reason(api.TooLarge, fmt.Sprintf("the recording is larger than %d bytes", match.MaxRecordingBytes))
	}
	if run.Recording, err = match.Parse(data); err != nil {
		return run, explain(err)
	}
	if run.Header.Player.String() != score.Player {
		return run, reason(api.NotYours, "the recording is another player's")
	}
	if run.verifier, err = match.NewVerifier(run.Recording); err != nil {
		return run, explain(err)
	}
	if run.Score != score.Points {
		return run, reason(api.WrongScore, fmt.Sprintf("the score is %d, but the recording's is %d", score.Points, run.Score))
	}
	return run, nil
}

func (run rankedRun) board() api.Board {
	if run.Header.Mode == match.ModeDaily {
		return api.Daily
	}
	return api.Board(run.Header.Difficulty.String())
}

// replay verifies a run. Replays take turns by the slice, so that an hour-long run holds up nobody.
func (b *Board) replay(r *http.Request, run rankedRun) error {
	from := b.limits.addressOf(r)
	if !b.limits.queue.take(from, 1) {
		return errBusy
	}
	defer b.limits.queue.giveBack(from, 1)
	if !b.limits.backlog.take(from, int(run.Ticks)) {
		return errBusy
	}
	defer b.limits.backlog.giveBack(from, int(run.Ticks))
	if err := b.spend(r, ticks, int(run.Ticks)); err != nil {
		return err
	}
	for {
		if done, err := b.takeTurn(run.verifier); err != nil {
			return explain(err)
		} else if done {
			return nil
		}
	}
}

func (b *Board) takeTurn(v *match.Verifier) (done bool, err error) {
	b.turns <- struct{}{}
	defer func() { <-b.turns }()
	b.host.Yield() // within the turn, or another replay would take the pause
	return v.Advance(sliceTicks)
}

// explain gives an error of package match its code.
func explain(err error) error {
	code := api.RecordingDamaged
	switch {
	case errors.Is(err, match.ErrOutdated), errors.Is(err, match.ErrNewer):
		code = api.RulesOutdated
	case errors.Is(err, match.ErrNotRanked):
		code = api.NotRanked
	case errors.Is(err, match.ErrNotGenuine):
		code = api.NotGenuine
	}
	return reason(code, err.Error())
}
