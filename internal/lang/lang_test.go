package lang_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/skin"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func entries(t *testing.T) (all map[string]map[string]string) {
	t.Helper()
	if err := json.Unmarshal(read(t, "../../web/strings.json"), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryStringIsInEveryLanguageWithTheSameValues(t *testing.T) {
	all, placeholder := entries(t), regexp.MustCompile(`\{\d\}`)
	values := func(text string) []string { return slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))) }
	for key, texts := range all {
		for language := range all["start.play"] {
			if texts[language] == "" || !slices.Equal(values(texts[language]), values(texts["en"])) {
				t.Errorf("%s in %s is %q, and in en %q", key, language, texts[language], texts["en"])
			}
		}
	}
	if all["cause.wall"]["ko"] != "경기장 경계에 부딪혔습니다" {
		t.Errorf("the wall's message is %q", all["cause.wall"]["ko"])
	}
}

// madeKeys are those that the page puts together from a name.
func madeKeys() []string {
	keys := []string{"network.players.one"}
	add := func(prefix string, names ...string) {
		for _, name := range names {
			keys = append(keys, prefix+name)
		}
	}
	for _, code := range api.Codes {
		add("refusal.", string(code))
	}
	for _, a := range profile.Achievements {
		add("achievement.", a.Name, a.Name+".how")
	}
	for _, p := range skin.Presets {
		add("skin.", p.Name)
	}
	for _, p := range skin.Patterns {
		add("pattern.", p.Name)
	}
	for _, c := range skin.Colours {
		add("colour.", c.Name)
	}
	for kind := botai.Novice; kind < botai.Kinds; kind++ {
		add("personality.", kind.String())
	}
	for d := range botai.Difficulties {
		add("category.", d.String())
	}
	add("category.", string(api.Daily), string(api.Online), profile.Practice)
	add("period.", string(api.Today), string(api.Week), string(api.AllTime), "yesterday")
	add("post.place.", string(api.Today), string(api.Week), string(api.AllTime))
	add("network.", "offline", "connecting", "online", "reconnecting", "gone", "refused")
	add("hint.", "mouse", "gamepad", "hunt", "touch.drag", "touch.joystick", "touch.follow", "keyboard.direction", "keyboard.turning")
	add("hint.boost.", "mouse", "touch", "keyboard", "gamepad")
	return keys
}

func TestThePageUsesEveryStringAndNoOthers(t *testing.T) {
	all, used := entries(t), madeKeys()
	groups := map[string]bool{}
	for key := range all {
		group, _, _ := strings.Cut(key, ".")
		groups[group] = true
	}
	for _, m := range regexp.MustCompile(`data-(?:text|label|placeholder)="([^"]+)"`).FindAllSubmatch(read(t, "../../web/index.html"), -1) {
		used = append(used, string(m[1]))
	}
	sources := []string{"../../web/loader.js"}
	for _, dir := range []string{"../app", "../ui"} {
		names, _ := fs.Glob(os.DirFS(dir), "*.go")
		for _, name := range slices.DeleteFunc(names, func(n string) bool { return strings.HasSuffix(n, "_test.go") }) {
			sources = append(sources, filepath.Join(dir, name))
		}
	}
	quoted := regexp.MustCompile(`["'](([a-z]+)(?:\.\w+)+)["']`)
	for _, source := range sources {
		for _, m := range quoted.FindAllSubmatch(read(t, source), -1) {
			if groups[string(m[2])] {
				used = append(used, string(m[1]))
			}
		}
	}
	for _, key := range used {
		if all[key] == nil {
			t.Errorf("%s is missing from the table", key)
		}
	}
	for key := range all {
		if !slices.Contains(used, key) {
			t.Errorf("%s is never used", key)
		}
	}
}

func TestValuesStayAsTyped(t *testing.T) {
	table, err := lang.Parse([]byte(`{"k": {"en": "{0} met {1}"}, "n": {"en": "{0} bots"}, "n.one": {"en": "a bot"}, "l": {"en": "a,b,c"}}`))
	if err != nil {
		t.Fatal(err)
	}
	for got, want := range map[string]string{
		table.Text("k", "{1}", "<b>"): "{1} met <b>",
		table.Count("n", 1):           "a bot",
		table.Count("n", 1002003):     "1,002,003 bots",
		table.Pick("l", 5):            "c",
		lang.Clock(61):                "1:01",
		lang.Clock(3601):              "1:00:01",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
