// Package api holds the leaderboard's JSON types, error codes and limits, shared by the page and the server.
package api

// Routes, relative to the server's root. Those that change anything take "Authorization: Bearer <device secret>".
const (
	PathHealth     = "api/health"      // GET → Health
	PathScores     = "api/scores"      // GET with a Query → Page; POST Submission → Receipt
	PathPlayer     = "api/player"      // PUT Player → Player, to rename; DELETE → 204, to remove every entry
	PathRecordings = "api/recordings/" // GET, followed by Entry.Recording → a .bloom file
)

// Board names what was played.
type Board string

// The boards. Each difficulty, and online play, has one for every Period; the daily challenge has one for each day.
const (
	Easy   Board = "easy"
	Normal Board = "normal"
	Hard   Board = "hard"
	Daily  Board = "daily"
	Online Board = "online" // scores that a room made itself, with no recording
)

// Period is how far back a board reaches. Days begin at midnight UTC, and weeks on Monday.
type Period string

// The periods.
const (
	Today   Period = "today"
	Week    Period = "week"
	AllTime Period = "all"
)

// Query selects a Page. Its fields are URL parameters of the same names in lower case, and all are optional.
type Query struct {
	Board  Board  // Normal by default
	Period Period // AllTime by default; the daily challenge has only Today
	Day    string // YYYY-MM-DD, for the board of an earlier day or week
	After  string // Page.Next of the page before
	Limit  int
	Player string // a public player id, which fills Page.Around
}

// Limits on what a request may ask for or claim.
const (
	DefaultLimit       = 10
	MaxLimit           = 100
	MaxUnverifiedScore = 1_000_000 // on a leaderboard that does not replay
)

// Entry is one player's best on one board.
type Entry struct {
	Rank      int    `json:"rank"` // equal scores share one
	Nickname  string `json:"nickname"`
	Score     int    `json:"score"`
	Player    string `json:"player"` // the public id; its first TagLength characters tell equal nicknames apart
	Verified  bool   `json:"verified"`
	At        int64  `json:"at"`                  // when the score first arrived, in Unix seconds
	Recording string `json:"recording,omitempty"` // set while the recording is kept and may be seen
}

// TagLength is how much of a player id is shown beside a nickname.
const TagLength = 4

// Page is a stretch of one board.
type Page struct {
	Board   Board   `json:"board"`
	Period  Period  `json:"period"`
	Total   int     `json:"total"`
	Entries []Entry `json:"entries"`
	Next    string  `json:"next,omitempty"`
	Around  []Entry `json:"around,omitempty"` // Query.Player's entry, between its two neighbours on either side
}

// Submission claims a score, and carries the recording that proves it.
type Submission struct {
	Nickname  string `json:"nickname"`
	Score     int    `json:"score"`
	Recording []byte `json:"recording,omitempty"`
}

// Receipt answers an accepted Submission, and answers it in the same way if it is sent again.
type Receipt struct {
	Nickname  string     `json:"nickname"` // in its normal form
	Score     int        `json:"score"`
	Verified  bool       `json:"verified"`
	Standings []Standing `json:"standings"`
}

// Standing is where a player's best now stands on one of the boards that a run counted for.
type Standing struct {
	Board  Board  `json:"board"`
	Period Period `json:"period"`
	Rank   int    `json:"rank"`
	Total  int    `json:"total"`
	Best   int    `json:"best"`
}

// Player is the body of a rename, and of its answer.
type Player struct {
	Nickname string `json:"nickname"`
}

// Health describes a running leaderboard.
type Health struct {
	Now          int64 `json:"now"` // Unix seconds, so that a device with a wrong clock still plays today's challenge
	RulesVersion int   `json:"rulesVersion"`
	Verifies     bool  `json:"verifies"`
	Rooms        bool  `json:"rooms"` // whether it has online rooms
}
