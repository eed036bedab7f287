package board_test

import (
	"flag"
	"strings"
	"testing"

	"slitherbloom/internal/board"
)

func TestSettingsComeFromTheEnvironmentAndMistakesAreNamed(t *testing.T) {
	load := func(name, value string, options ...string) (board.Settings, error) {
		settings, flags := board.DefaultSettings(), flag.NewFlagSet("", flag.ContinueOnError)
		settings.DefineFlags(flags)
		if err := flags.Parse(options); err != nil {
			t.Fatal(err)
		}
		err := settings.ReadEnvironment(flags, func(asked string) string { return map[string]string{"SLITHERBLOOM_" + name: value}[asked] })
		if err == nil {
			_, err = board.New(board.Host{}, settings)
		}
		return settings, err
	}
	if settings, err := load("VERIFY", " FALSE\r\n"); err != nil || settings.Verify || settings.RecordingsMB != 200 {
		t.Errorf("got %+v, %v", settings, err)
	}
	if settings, err := load("VERIFY", "false", "--verify"); err != nil || !settings.Verify {
		t.Errorf("with the option too, got %+v, %v", settings, err)
	}
	for _, wrong := range [][3]string{
		{"VERIFY", "maybe", "SLITHERBLOOM_VERIFY"}, {"RECORDINGS_MB", "200MB", "SLITHERBLOOM_RECORDINGS_MB"},
		{"RECORDINGS_MB", "-1", "recordings-mb"}, {"RATE_SCALE", "NaN", "rate-scale"}, {"ADMIN_TOKEN", "hunter2", "at least 16"},
		{"BLOCKED_WORDS", "\xff\xfeturnip", "not in UTF-8"},
	} {
		if _, err := load(wrong[0], wrong[1]); err == nil || !strings.Contains(err.Error(), wrong[2]) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s=%s: %v", wrong[0], wrong[1], err)
		}
	}
}
