package api

// Moderation routes. They take "Authorization: Bearer <admin token>", and do not exist until a token is set.
const (
	PathAdminScores  = "api/admin/scores"   // GET with a Query → Page
	PathAdminPlayers = "api/admin/players/" // DELETE, followed by a player id and perhaps ?board= → 204
	PathAdminBans    = "api/admin/bans/"    // GET → []Ban; PUT or DELETE, followed by a player id → 204
	PathAdminExport  = "api/admin/export"   // GET, perhaps with ?after= → Export
)

// Ban is a player whose scores are refused.
type Ban struct {
	Player   string `json:"player"`
	Nickname string `json:"nickname"`
}

// Export is a stretch of all the entries on all the boards.
type Export struct {
	Entries []ExportedEntry `json:"entries"`
	Next    string          `json:"next,omitempty"`
}

// ExportedEntry is an Entry with the board that it is on, and without a rank.
type ExportedEntry struct {
	Board    Board  `json:"board"`
	Period   Period `json:"period"`
	Day      string `json:"day,omitempty"` // the period's first, as YYYY-MM-DD
	Player   string `json:"player"`
	Nickname string `json:"nickname"`
	Score    int    `json:"score"`
	Verified bool   `json:"verified"`
	At       int64  `json:"at"`
}
