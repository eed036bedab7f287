package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
)

func sim(args ...string) (status int, out, errOut string) {
	var stdout, stderr strings.Builder
	status = run(args, &stdout, &stderr)
	return status, stdout.String(), stderr.String()
}

func TestBenchPrintsOneLineWithTheBaselinesKeysAndAHashOfItsSeed(t *testing.T) {
	bench := func(seed string) (report map[string]any) {
		status, out, errOut := sim("bench", "--bots", "5", "--food", "300", "--radius", "1500", "--length", "100", "--seconds", "60", "--seed", seed)
		if err := json.Unmarshal([]byte(out), &report); err != nil || status != 0 || strings.Count(out, "\n") != 1 {
			t.Fatalf("status %d, output %q, error %q", status, out, errOut)
		}
		return report
	}
	report := bench("1")
	want := strings.Fields("bots deaths decisionsPerSecond food hash leaderLength length meanSegments meanTickUs p99TickUs radius seconds seed segmentsAt60s")
	if keys := slices.Sorted(maps.Keys(report)); !slices.Equal(keys, want) {
		t.Fatalf("the keys are %v", keys)
	}
	if report["meanSegments"].(float64) < 100 || report["segmentsAt60s"] == nil || report["decisionsPerSecond"].(float64) < 5 {
		t.Errorf("the arena was idle: %v", report)
	}
	if padded := bench(" 010"); padded["seed"] != 10.0 {
		t.Errorf("010 is read as %v", padded["seed"])
	}
	if bench("1")["hash"] != report["hash"] || bench("2")["hash"] == report["hash"] {
		t.Error("the hash does not follow the seed")
	}
}

func TestWhatPlayWritesVerifiesAndBelongsToItsSecret(t *testing.T) {
	const secret = "00112233445566778899aabbccddeeff"
	path := filepath.Join(t.TempDir(), "run.bloom")
	if status, _, errOut := sim("play", "--seconds", "20", "--secret", strings.ToUpper(secret), "--difficulty", "Hard", "--out", path); status != 0 {
		t.Fatal(errOut)
	}
	data, _ := os.ReadFile(path)
	r, err := match.Parse(data)
	if err != nil || r.Header.Player != match.PlayerOf(secret) || r.Header.Difficulty != botai.Hard {
		t.Fatalf("the recording is %+v; error %v", r, err)
	}
	if status, out, errOut := sim("verify", path); status != 0 || out != fmt.Sprintln(r.Score) {
		t.Errorf("status %d, output %q, error %q", status, out, errOut)
	}
}

func TestMistakesGetAnErrorThatNamesThem(t *testing.T) {
	dir := t.TempDir()
	file := func(name string, data []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		return path
	}
	header := match.Endless(match.PlayerID{}, 1, botai.Normal)
	header.Seed++
	forged := match.StandIn(header, botai.Expert, 10).Recording()
	film := file("film", forged)
	if err := os.Truncate(film, maxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{nil, misused, "Usage"},
		{[]string{"dance"}, misused, `no command "dance"`},
		{[]string{"bench", "--bot", "3"}, misused, "not defined: -bot"},
		{[]string{"bench", "--radius", "499"}, misused, "from 500 to"},
		{[]string{"bench", "--seconds", "1.5"}, misused, "whole number"},
		{[]string{"bench", "--seed", "-1"}, misused, "whole number from 0"},
		{[]string{"bench", "22"}, misused, `unexpected argument "22"`},
		{[]string{"play"}, misused, "--out"},
		{[]string{"play", "--out", dir, "--secret", "abc"}, misused, "32 hexadecimal digits"},
		{[]string{"play", "--difficulty", "nightmare"}, misused, "easy, normal, hard"},
		{[]string{"play", "--out", dir, "--seconds", "1"}, failed, dir},
		{[]string{"verify"}, misused, "FILE is missing"},
		{[]string{"verify", filepath.Join(dir, "absent")}, failed, "absent"},
		{[]string{"verify", file("text", []byte("hello"))}, failed, "not a Slither Bloom recording"},
		{[]string{"verify", film}, failed, "too large"},
		{[]string{"verify", file("half", forged[:40])}, failed, "cut short"},
		{[]string{"verify", file("forged", forged)}, failed, "not genuine"},
	} {
		if status, out, errOut := sim(c.args...); status != c.status || out != "" || !strings.Contains(errOut, c.want) {
			t.Errorf("%v: status %d, output %q, error %q", c.args, status, out, errOut)
		}
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	_, list, _ := sim("--help")
	for _, c := range commands {
		if status, out, _ := sim(c.name, "--help"); status != 0 || !strings.Contains(out, c.summary) || !strings.Contains(list, c.name) {
			t.Errorf("%s: status %d, output %q", c.name, status, out)
		}
	}
}
