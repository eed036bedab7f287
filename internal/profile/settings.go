package profile

import (
	"slices"
	"strings"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/controls"
	"slitherbloom/internal/skin"
)

// Quality is the choice between a sharp picture and a quick one. It never changes the rules.
type Quality string

// The qualities.
const (
	QualityAuto Quality = "auto"
	QualityHigh Quality = "high"
	QualityLow  Quality = "low"
)

// Settings are the player's choices. The page's form controls are named after their JSON keys.
type Settings struct {
	Language      string               `json:"language"` // empty to follow the browser
	Quality       Quality              `json:"quality"`
	ReducedMotion bool                 `json:"reducedMotion"` // the system's preference is honoured as well
	Music         float64              `json:"music"`
	Effects       float64              `json:"effects"`
	Muted         bool                 `json:"muted"`
	Vibration     bool                 `json:"vibration"`
	Touch         controls.TouchScheme `json:"touch"`
	Hand          string               `json:"hand"` // "right" or "left": the thumb that steers
	Keys          controls.KeyScheme   `json:"keys"`
	AutoSubmit    bool                 `json:"autoSubmit"`
	Difficulty    string               `json:"difficulty"`
	Skin          skin.Skin            `json:"skin"`

	PracticeDifficulty string  `json:"practiceDifficulty"`
	PracticeSpeed      float64 `json:"practiceSpeed"`
	PracticeBots       int     `json:"practiceBots"`
	PracticeLength     int     `json:"practiceLength"`
	RoomDifficulty     string  `json:"roomDifficulty"`
	RoomBots           int     `json:"roomBots"`
	RoomNickname       string  `json:"roomNickname"` // apart from Profile.Nickname, which lets solo scores go in by themselves
}

func defaultSettings() Settings {
	normal := botai.Normal.String()
	return Settings{
		Quality: QualityAuto, Music: 0.6, Effects: 0.8, Vibration: true,
		Touch: controls.Drag, Hand: "right", Keys: controls.ByDirection,
		AutoSubmit: true, Difficulty: normal, Skin: skin.Presets[0].Skin,
		PracticeDifficulty: normal, PracticeSpeed: 1, PracticeBots: 22, PracticeLength: 100,
		RoomDifficulty: normal, RoomBots: 12,
	}
}

// Bots returns the difficulty that a setting names.
func Bots(name string) botai.Difficulty {
	for d := range botai.Difficulties {
		if d.String() == folded(name) {
			return d
		}
	}
	return botai.Normal
}

// tidy replaces whatever is out of range, as an edited or imported profile may have.
func (s *Settings) tidy() {
	s.Language = folded(s.Language)
	oneOf(&s.Quality, QualityAuto, QualityHigh, QualityLow)
	oneOf(&s.Touch, controls.Drag, controls.Joystick, controls.Follow)
	oneOf(&s.Hand, "right", "left")
	oneOf(&s.Keys, controls.ByDirection, controls.ByTurning)
	for _, name := range []*string{&s.Difficulty, &s.PracticeDifficulty, &s.RoomDifficulty} {
		*name = Bots(*name).String()
	}
	clamp(&s.Music, 0, 1)
	clamp(&s.Effects, 0, 1)
	clamp(&s.PracticeSpeed, 0.5, 3)
	clamp(&s.PracticeBots, 0, 60)
	clamp(&s.PracticeLength, 10, 2000)
	clamp(&s.RoomBots, 0, 22)
}

// oneOf falls back on the first choice.
func oneOf[T ~string](v *T, choices ...T) {
	if *v = folded(*v); !slices.Contains(choices, *v) {
		*v = choices[0]
	}
}

func folded[T ~string](typed T) T { return T(strings.ToLower(strings.TrimSpace(string(typed)))) }

func clamp[T int | float64](v *T, lowest, highest T) { *v = max(lowest, min(highest, *v)) }
