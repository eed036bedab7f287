package profile

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"slitherbloom/internal/profile/profiletest"
	"slitherbloom/internal/skin"
)

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// wantWhole fails unless every line that was stored is still there when it is stored again.
func wantWhole(t *testing.T, stored, again []byte, separator string) {
	t.Helper()
	for part := range strings.SplitSeq(string(stored), separator) {
		if part = strings.Trim(part, ", {}[]"); !bytes.Contains(again, []byte(part)) {
			t.Errorf("%s was lost", part)
		}
	}
}

func TestTheSamplesOfVersionOneOpenWhole(t *testing.T) {
	p, err := Decode(sample(t, "profile-1.json"))
	if err != nil {
		t.Fatal(err)
	}
	wantWhole(t, sample(t, "profile-1.json"), p.Encode(), "\n")
	run, err := decodeRun("00000000000000a1", sample(t, "run-1.json"))
	if err != nil {
		t.Fatal(err)
	}
	wantWhole(t, sample(t, "run-1.json"), run.encode(), ",")
}

func TestAProfileSavedByAWindowsEditorReadsTheSame(t *testing.T) {
	clean := sample(t, "profile-1.json")
	want, _ := Decode(clean)
	crlf := bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	for name, data := range map[string][]byte{
		"CRLF": crlf, "UTF-8 with a mark": append([]byte("\ufeff"), crlf...), "UTF-16": wide,
		"a retyped language": bytes.Replace(clean, []byte(`"ko"`), []byte(`" KO"`), 1),
		"retyped choices":    []byte(strings.NewReplacer(`"left"`, `"Left "`, `"hard"`, `"HARD"`).Replace(string(clean))),
		"a retyped secret":   bytes.Replace(clean, []byte("0a0b0c0d0e0f"), []byte("0A0B0C0D0E0F "), 1),
	} {
		if got, err := Decode(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAnUnusableProfileNamesTheCause(t *testing.T) {
	clean := string(sample(t, "profile-1.json"))
	for data, want := range map[string]error{
		"":                                    ErrForeign,
		`{"version":1}`:                       ErrForeign,
		clean[:200]:                           ErrDamaged,
		strings.Replace(clean, "0e0f", "", 1): ErrDamaged,
		`{"format":"slitherbloom-profile","version":2,"settings":[]}`: ErrNewer,
	} {
		if _, err := Decode([]byte(data)); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", data, err, want)
		}
	}
}

func FuzzProfile(f *testing.F) {
	f.Add(sample(f, "profile-1.json"))
	f.Add(sample(f, "run-1.json"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if run, err := decodeRun("00000000000000a1", data); err == nil && (run.Speed < 0.5 || run.Speed > 3) {
			t.Fatalf("a run has speed %g", run.Speed)
		}
		p, err := Decode(data)
		if err != nil {
			return
		}
		p.Progress.Add(&Run{Category: "normal"})
		if again, err := Decode(p.Encode()); err != nil || again.Settings != p.Settings || again.Secret != p.Secret {
			t.Fatalf("it does not survive being stored: %v", err)
		}
	})
}

type troubles []error

func (ts *troubles) note(err error) { *ts = append(*ts, err) }

func open(notes Notes, secret byte) (*Keeper, *troubles) {
	var ts troubles
	return NewKeeper(notes, Fresh([SecretBytes]byte{secret}), ts.note), &ts
}

func TestTwoTabsShareOneSecretAndLoseNoChange(t *testing.T) {
	notes := profiletest.NewNotes()
	first, _ := open(notes, 1)
	second, _ := open(notes, 2)
	first.Update(func(p *Profile) { p.Progress.Add(&Run{Category: "easy", Tally: Tally{Score: 90}}) })
	second.Update(func(p *Profile) { p.Progress.Add(&Run{Category: "easy", Tally: Tally{Score: 40}}) })
	third, _ := open(notes, 3)
	if p := third.Progress; third.Secret != first.Secret || p.Runs != 2 || p.Best["easy"] != 90 {
		t.Errorf("got %+v", third.Profile)
	}
}

func TestADamagedProfileIsSetAside(t *testing.T) {
	notes, damaged := profiletest.NewNotes(), string(sample(t, "profile-1.json")[:300])
	notes.Entries[profileKey] = damaged
	k, ts := open(notes, 1)
	if again, _ := open(notes, 2); !slices.Contains(*ts, ErrDamaged) || again.Secret != k.Secret {
		t.Errorf("told of %v, and went on as %s", *ts, again.Secret)
	}
	if !slices.Contains(slices.Collect(maps.Values(notes.Entries)), damaged) {
		t.Error("the damaged text is gone")
	}
}

func TestANewerProfileIsLeftUntouched(t *testing.T) {
	const newer = `{"format":"slitherbloom-profile","version":2}`
	notes := profiletest.NewNotes()
	notes.Entries[profileKey] = newer
	k, ts := open(notes, 1)
	k.Update(func(p *Profile) { p.Nickname = "Ada" })
	if notes.Entries[profileKey] != newer || k.Nickname != "Ada" || !slices.Contains(*ts, ErrNewer) {
		t.Errorf("stored %q, and told of %v", notes.Entries[profileKey], *ts)
	}
}

func TestWithStorageBlockedChangesLastInMemory(t *testing.T) {
	notes := profiletest.NewNotes()
	k, ts := open(notes, 1)
	notes.Blocked = true
	k.Update(func(p *Profile) { p.Nickname = "Ada" })
	notes.Blocked = false
	k.Update(func(p *Profile) { p.Settings.Muted = true })
	if again, _ := open(notes, 2); again.Nickname != "Ada" || !slices.Contains(*ts, ErrUnsaved) {
		t.Errorf("got %q, and was told of %v", again.Nickname, *ts)
	}
}

func TestImportingSetsTheOldSecretAside(t *testing.T) {
	notes := profiletest.NewNotes()
	k, _ := open(notes, 1)
	old := k.Secret
	imported, _ := Decode(sample(t, "profile-1.json"))
	k.Replace(imported)
	kept := slices.ContainsFunc(slices.Collect(maps.Values(notes.Entries)), func(text string) bool { return strings.Contains(text, old) })
	if again, _ := open(notes, 2); again.Secret != imported.Secret || !kept {
		t.Errorf("the secret is %s, and the old one is kept: %v", again.Secret, kept)
	}
}

func TestEachAchievementUnlocksOneSkinAndEightAreFree(t *testing.T) {
	var p Progress
	unlocked := func() (n int) {
		for i := range skin.Presets {
			if _, locked := p.Lock(i); !locked {
				n++
			}
		}
		return n
	}
	for i, a := range Achievements {
		if unlocked() != 8+i {
			t.Fatalf("with %d achievements, %d skins are unlocked", i, unlocked())
		}
		p.Achieved = append(p.Achieved, a.Name)
	}
	for pattern := range skin.Patterns {
		if !p.HasPattern(uint8(pattern)) {
			t.Errorf("pattern %d can never be had", pattern)
		}
	}
}
