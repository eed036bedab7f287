package profile

import (
	"slitherbloom/internal/world"
)

// recentScores is how many scores the chart shows.
const recentScores = 30

// Tally counts what happened in one run.
type Tally struct {
	Score int        `json:"score"`
	Ticks world.Tick `json:"ticks"`
	Kills int        `json:"kills"`

	Pellets  int `json:"pellets"`
	Blossoms int `json:"blossoms"`
	Remains  int `json:"remains"`

	CutOffs    int `json:"cutOffs"`
	Coils      int `json:"coils"`
	Escapes    int `json:"escapes"`    // from being encircled
	Giants     int `json:"giants"`     // kills of a snake twice your length
	Leaders    int `json:"leaders"`    // kills of the arena's leader
	QuickKills int `json:"quickKills"` // kills soon after another

	BestRank   int        `json:"bestRank"` // 0 until the arena has settled
	LedTicks   world.Tick `json:"ledTicks"`
	BoostTicks world.Tick `json:"boostTicks"`
}

// Progress is what a player has done, over every run but practice.
type Progress struct {
	Runs     int            `json:"runs"`
	Seconds  int            `json:"seconds"`
	Kills    int            `json:"kills"`
	Pellets  int            `json:"pellets"`
	Blossoms int            `json:"blossoms"`
	Longest  int            `json:"longestSeconds"`
	Best     map[string]int `json:"best"`   // by Run.Category
	Recent   []int          `json:"recent"` // scores, oldest first

	Achieved []string `json:"achieved"`
	Learned  []string `json:"learned"` // hints that need not be shown again
}

// Add counts a finished run.
func (p *Progress) Add(run *Run) {
	t := &run.Tally
	seconds := int(t.Ticks / world.Second)
	p.Runs++
	p.Seconds += seconds
	p.Kills += t.Kills
	p.Pellets += t.Pellets
	p.Blossoms += t.Blossoms
	p.Longest = max(p.Longest, seconds)
	if p.Best == nil {
		p.Best = map[string]int{}
	}
	p.Best[run.Category] = max(p.Best[run.Category], t.Score)
	p.Recent = append(p.Recent, t.Score)
	p.Recent = p.Recent[max(0, len(p.Recent)-recentScores):]
}
