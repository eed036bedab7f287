// Package profile keeps what belongs to the player on the device: secret, settings, progress, runs and saves.
package profile

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slitherbloom/internal/match"
)

const (
	profileFormat  = "slitherbloom-profile"
	profileVersion = 1

	// SecretBytes is the size of a device secret, before it is written as hex.
	SecretBytes = 16
	// MaxProfileBytes is hundreds of times a real profile.
	MaxProfileBytes = 1 << 20
)

// Why stored data cannot be used.
var (
	ErrForeign = errors.New("this is not a Slither Bloom profile")
	ErrNewer   = errors.New("the data is from a newer release")
	ErrDamaged = errors.New("the data is damaged")
)

// Profile is all that moves with a player to a new device.
type Profile struct {
	Format   string   `json:"format"`
	Version  int      `json:"version"`
	Secret   string   `json:"secret"`
	Nickname string   `json:"nickname"` // empty until a first submission
	Settings Settings `json:"settings"`
	Progress Progress `json:"progress"`
}

// Fresh returns a new player's profile.
func Fresh(secret [SecretBytes]byte) Profile {
	return Profile{Format: profileFormat, Version: profileVersion, Secret: hex.EncodeToString(secret[:]), Settings: defaultSettings()}
}

// Player returns the profile's public id.
func (p *Profile) Player() match.PlayerID { return match.PlayerOf(p.Secret) }

// Encode returns the profile as it is stored and exported.
func (p *Profile) Encode() []byte {
	data, _ := json.MarshalIndent(p, "", " ") // plain data, with no NaN after tidy
	return data
}

// Decode reads a profile, also one that a text editor has saved again. Settings that it lacks get their defaults.
func Decode(data []byte) (Profile, error) {
	if len(data) > MaxProfileBytes {
		return Profile{}, ErrForeign
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil || !strings.Contains(string(data), profileFormat) {
		return Profile{}, ErrForeign
	}
	p := Profile{Settings: defaultSettings()}
	if err := decodeVersioned(data, profileVersion, &p); err != nil {
		return Profile{}, err
	}
	p.Secret = strings.ToLower(strings.TrimSpace(p.Secret))
	if secret, err := hex.DecodeString(p.Secret); err != nil || len(secret) != SecretBytes || p.Format != profileFormat {
		return Profile{}, fmt.Errorf("%w: it has no secret", ErrDamaged)
	}
	p.Settings.tidy()
	return p, nil
}

// decodeVersioned looks at the version first, because a newer one may give any other field another shape.
func decodeVersioned(data []byte, version int, into any) error {
	var stamp struct {
		Version int `json:"version"`
	}
	err := json.Unmarshal(data, &stamp)
	switch {
	case err == nil && stamp.Version > version:
		return ErrNewer
	case err == nil && stamp.Version < 1:
		err = errors.New("it has no version")
	case err == nil:
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}
