package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestLeagueJSONHasARowForEachKindOfBot(t *testing.T) {
	status, out, errOut := sim("league", "--seeds", "2", "--seconds", "20", "--versus-classic", "--json")
	var rows []map[string]any
	if err := json.Unmarshal([]byte(out), &rows); err != nil || status != 0 || len(rows) != 10 {
		t.Fatalf("status %d, output %q, error %q", status, out, errOut)
	}
	for i, row := range rows {
		name := strings.Fields("novice evader collector expert aggressor")[i%5]
		if row["name"] != name || row["classic"] != (i >= 5) || row["meanPeakLength"].(float64) <= 10 {
			t.Errorf("row %d is %v", i, row)
		}
		for _, key := range []string{"deathsPerMinute", "killsPerMinute", "wallDeaths"} {
			if _, isNumber := row[key].(float64); !isNumber {
				t.Errorf("row %d has no %s", i, key)
			}
		}
	}
}

func TestLeaguePrintsATableOfTheChosenDifficulty(t *testing.T) {
	status, out, _ := sim("league", "--seeds", "2", "--seconds", "5", "--difficulty", "classic")
	if status != 0 || strings.Count(out, "\nclassic ") != 5 || !strings.Contains(out, "pincer") {
		t.Errorf("status %d, output %q", status, out)
	}
}

func TestLeagueRefusesFlagsThatItWouldIgnore(t *testing.T) {
	for _, flags := range []string{"--targets --seconds 10", "--targets --json", "--versus-classic --difficulty hard", "--seeds 0"} {
		if status, _, errOut := sim(append([]string{"league"}, strings.Fields(flags)...)...); status != misused || errOut == "" {
			t.Errorf("%s: status %d, error %q", flags, status, errOut)
		}
	}
}
