package profile

import (
	"encoding/json"
	"fmt"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
)

const runVersion = 1

// Practice is the Category of practice runs.
const Practice = "practice"

// Run is what the device remembers about a run, besides its recording or its save.
type Run struct {
	Version  int     `json:"version"`
	ID       string  `json:"id"`
	Secret   string  `json:"secret"`   // the one that it was played under, which alone can submit it
	Category string  `json:"category"` // a difficulty, "daily" or Practice
	Ranked   bool    `json:"ranked"`
	Speed    float64 `json:"speed"`
	At       int64   `json:"at"` // when it was last played, in Unix milliseconds
	Tally    Tally   `json:"tally"`
	Post     Post    `json:"post"`

	former string // the id that its save is still under, after TakeOver
}

// PostStatus is how far a run has got on its way to the leaderboard. Its value is a key for translation.
type PostStatus string

// The statuses.
const (
	Unsent  PostStatus = ""
	Waiting PostStatus = "waiting"
	Ranked  PostStatus = "ranked"
	Refused PostStatus = "refused"
)

// Post is a run's submission.
type Post struct {
	Status    PostStatus     `json:"status"`
	Nickname  string         `json:"nickname,omitempty"`
	Refusal   api.Code       `json:"refusal,omitempty"`
	Standings []api.Standing `json:"standings,omitempty"`
}

// NewRun returns the record of a run that is starting. The id must be new to the device.
func NewRun(id uint64, secret string, h *match.Header) *Run {
	r := &Run{
		Version: runVersion, ID: runID(id), Secret: secret,
		Category: h.Difficulty.String(), Ranked: h.CheckRanked() == nil, Speed: 1,
	}
	switch h.Mode {
	case match.ModeDaily:
		r.Category = string(api.Daily)
	case match.ModePractice:
		r.Category = Practice
	}
	return r
}

func runID(id uint64) string { return fmt.Sprintf("%016x", id) }

func (r *Run) encode() []byte {
	data, _ := json.Marshal(r) // plain data
	return data
}

func decodeRun(id string, data []byte) (*Run, error) {
	r := &Run{}
	if err := decodeVersioned(data, runVersion, r); err != nil {
		return nil, err
	}
	if r.ID != id {
		return nil, fmt.Errorf("%w: a run is filed under another's id", ErrDamaged)
	}
	clamp(&r.Speed, 0.5, 3)
	return r, nil
}
