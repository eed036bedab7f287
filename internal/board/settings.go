package board

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"slitherbloom/internal/nickname"
)

// Settings are the operator's choices, which are the same on either host.
type Settings struct {
	Verify       bool    // replay every run; otherwise take scores on trust
	RecordingsMB float64 // the cap on stored recordings
	RateScale    float64 // multiplies the limits for each address
	BlockedWords string  // see nickname.NewFilter
	AdminToken   string  // turns moderation on
}

// TokenVariable holds the admin token. It has no flag, because other users of a machine can read those.
const TokenVariable = "SLITHERBLOOM_ADMIN_TOKEN"

const (
	minTokenLength = 16
	bytesPerMB     = 1_000_000
)

// DefaultSettings suit Cloudflare's Free plan, and a small server.
func DefaultSettings() Settings { return Settings{Verify: true, RecordingsMB: 200, RateScale: 1} }

// DefineFlags lets flags change s.
func (s *Settings) DefineFlags(flags *flag.FlagSet) {
	flags.BoolVar(&s.Verify, "verify", s.Verify, "replay every run; with --verify=false scores are taken on trust and shown as unverified")
	flags.Float64Var(&s.RecordingsMB, "recordings-mb", s.RecordingsMB, "keep at most this many `MB` of recordings")
	flags.Float64Var(&s.RateScale, "rate-scale", s.RateScale, "multiply the limits for each address by this `factor`")
	flags.StringVar(&s.BlockedWords, "blocked-words", s.BlockedWords, "more `words` to refuse in nicknames, separated by commas or lines")
}

// ReadEnvironment takes the admin token, and a value for each of flags that the command line did not give:
// --rate-scale from SLITHERBLOOM_RATE_SCALE, and so on.
func (s *Settings) ReadEnvironment(flags *flag.FlagSet, getenv func(string) string) (err error) {
	s.AdminToken = strings.TrimSpace(getenv(TokenVariable))
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	flags.VisitAll(func(f *flag.Flag) {
		name := "SLITHERBLOOM_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		value := strings.TrimSpace(getenv(name))
		if value == "" || given[f.Name] {
			return
		}
		if why := f.Value.Set(value); why != nil {
			err = errors.Join(err, fmt.Errorf("%s cannot be %q: %w (its default is %q)", name, value, why, f.DefValue))
		}
	})
	return err
}

func (s *Settings) check() error {
	const largest = 1e9 // of either number: far above any use, and safe to multiply
	switch {
	case !(s.RecordingsMB >= 0 && s.RecordingsMB <= largest):
		return fmt.Errorf("recordings-mb is %v, and must be from 0 to %.0f", s.RecordingsMB, largest)
	case !(s.RateScale > 0 && s.RateScale <= largest):
		return fmt.Errorf("rate-scale is %v, and must be above 0 and at most %.0f", s.RateScale, largest)
	case s.AdminToken != "" && len(s.AdminToken) < minTokenLength:
		return fmt.Errorf("%s must have at least %d characters", TokenVariable, minTokenLength)
	case nickname.CheckList(s.BlockedWords) != nil:
		return errors.New("blocked-words is not in UTF-8; the native server's blocked-words-file also reads UTF-16")
	}
	return nil
}

func (s *Settings) recordingBytes() int64 { return int64(s.RecordingsMB * bytesPerMB) }
