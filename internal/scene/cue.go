package scene

// Sound names one of the game's sound effects.
type Sound uint8

// The sounds.
const (
	SoundPellet    Sound = iota // you ate pollen or remains
	SoundBlossom                // you ate rare food
	SoundBoost                  // a snake began to boost
	SoundKill                   // a snake died on you
	SoundBurst                  // another snake died in sight
	SoundDeath                  // you died: a burst, then a losing phrase
	SoundNewBest                // a winning phrase and a level-up
	SoundMilestone              // you reached a round length
	SoundCountdown              // one beat of the countdown after a pause
	Sounds                      // how many there are
)

// Cue asks for one sound, now.
type Cue struct {
	Sound  Sound
	Gain   float32 // 1 at your own head, falling to 0 with distance
	Pan    float32 // -1 is left and 1 is right
	Streak int     // how many pellets came just before this one; the pitch rises with it
}
