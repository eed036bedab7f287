package api

// Code names the cause of a refusal, so that the page can explain it in the player's language.
type Code string

// The causes. A request refused with RateLimited, Busy or Internal may succeed later; the others are final.
const (
	BadRequest   Code = "bad_request"
	Unauthorized Code = "unauthorized"
	NotFound     Code = "not_found"
	TooLarge     Code = "too_large"
	Banned       Code = "banned"

	NicknameEmpty      Code = "nickname_empty" // also a name that shows nothing
	NicknameTooLong    Code = "nickname_too_long"
	NicknameCharacters Code = "nickname_characters" // controls, reversed text, stacked marks
	NicknameOffensive  Code = "nickname_offensive"

	RecordingDamaged Code = "recording_damaged"
	RulesOutdated    Code = "rules_outdated" // the run's rules version is not the server's
	NotRanked        Code = "not_ranked"
	NotYours         Code = "not_yours"
	NotGenuine       Code = "not_genuine"
	WrongScore       Code = "wrong_score"

	DailyClosed Code = "daily_closed"
	DailyFuture Code = "daily_future"
	DailyCopied Code = "daily_copied"

	NoSuchRoom         Code = "no_such_room"
	RoomFull           Code = "room_full"
	RoomIdle           Code = "room_idle"  // a quarter of an hour without playing
	RoomsBusy          Code = "rooms_busy" // no more rooms can open
	RoomsOff           Code = "rooms_off"
	OtherVersion       Code = "other_version" // of the rooms' protocol: the page must reload
	TooManyConnections Code = "too_many_connections"
	PlayingElsewhere   Code = "playing_elsewhere" // a copy of the tab has taken the snake

	RateLimited Code = "rate_limited"
	Busy        Code = "busy"
	Internal    Code = "internal"
)

// Codes lists every Code.
var Codes = []Code{
	BadRequest, Unauthorized, NotFound, TooLarge, Banned,
	NicknameEmpty, NicknameTooLong, NicknameCharacters, NicknameOffensive,
	RecordingDamaged, RulesOutdated, NotRanked, NotYours, NotGenuine, WrongScore,
	DailyClosed, DailyFuture, DailyCopied,
	NoSuchRoom, RoomFull, RoomIdle, RoomsBusy, RoomsOff, OtherVersion, TooManyConnections, PlayingElsewhere,
	RateLimited, Busy, Internal,
}

// Error is a refusal. Message is in English, for people who call the API themselves.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// Failure is the body of every answer with a status of 400 or more.
type Failure struct {
	Error Error `json:"error"`
}
