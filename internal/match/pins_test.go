package match

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

var (
	update        = flag.Bool("update", false, "pin a new RulesVersion")
	remakeSamples = flag.Bool("remake-samples", false, "replace the sample recording and save, which no release may do")
)

const (
	versionPin      = "testdata/version.json"
	samplePin       = "testdata/sample.json"
	sampleFile      = "testdata/sample.bloom"
	samplePartsFile = "testdata/sample-save.parts"
	sampleStateFile = "testdata/sample-save.state"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func readPin[T any](t *testing.T, path string) (pin T) {
	t.Helper()
	if err := json.Unmarshal(read(t, path), &pin); err != nil {
		t.Fatal(err)
	}
	return pin
}

func writePin(t *testing.T, path string, pin any) {
	t.Helper()
	data, _ := json.MarshalIndent(pin, "", "  ")
	write(t, path, append(data, '\n'))
}

// versionHashes covers all that verifying or resuming a run relies on: the rules, the world and the brains.
type versionHashes struct {
	RulesVersion int
	Hashes       map[string]string
}

func TestPinnedRulesVersionNamesTheseBrainsAndThisTuning(t *testing.T) {
	got := versionHashes{RulesVersion, map[string]string{}}
	for d := range botai.Difficulties {
		h := Endless(player, 1, d)
		arena := NewArena(h.Rules, h.Seed, h.Roster)
		for range 3 * 60 * world.Second {
			arena.Step()
		}
		c := wire.Writer(arena.World().AppendSnapshot(nil))
		arena.transcribeBrains(c)
		got.Hashes[d.String()] = fmt.Sprintf("%.8x", sha256.Sum256(c.Data()))
	}

	if _, err := os.Stat(versionPin); *update && (errors.Is(err, fs.ErrNotExist) || readPin[versionHashes](t, versionPin).RulesVersion < RulesVersion) {
		writePin(t, versionPin, got)
	}
	switch want := readPin[versionHashes](t, versionPin); {
	case want.RulesVersion != RulesVersion:
		t.Errorf("version %d is pinned, and this is version %d: run this test with -update", want.RulesVersion, RulesVersion)
	case !maps.Equal(got.Hashes, want.Hashes):
		t.Errorf("the game has changed and RulesVersion has not: the hashes are %v, and were %v.\n"+
			"Raise it (or, if no release has this version, delete %s), then run this test with -update.", got.Hashes, want.Hashes, versionPin)
	}
}

// sampleFacts is what the sample recording and the sample save must always come to.
type sampleFacts struct {
	Ticks          world.Tick
	Score          int
	Hash, SaveHash string
}

func hashOf(w *world.World) string { return fmt.Sprintf("%016x", w.Hash()) }

// makeSamples plays under a version, a tuning and drivers that the game has never had.
func makeSamples(t *testing.T) {
	for number := uint64(0); ; number++ {
		h := Practice(player, number, botai.Classic, 12, 90*world.LengthUnit)
		h.RulesVersion, h.Rules = 0, h.Rules.Resized(1800*world.Unit)
		h.Rules.Food, h.Rules.PollenValue, h.Rules.TurnThin, h.Rules.WiltAfter = 1000, 41, 777, 7*world.Second
		run, pilot := NewRun(h), NewPilot(h.Seat(), botai.Evader, 1)
		run.arena.HandOver(0, Person) // goes straight, into the wall
		var save Save
		var saveHash string
		for !run.Over() && run.World().Tick() < 8*ChunkTicks {
			if run.World().Tick() == ChunkTicks+200 {
				save, saveHash = run.Save(), hashOf(run.World())
			}
			run.Step(pilot.Steer(run.World()))
		}
		if run.Over() && run.World().Tick() > 5*ChunkTicks {
			write(t, sampleFile, run.Recording())
			write(t, samplePartsFile, bytes.Join(save.Parts, nil))
			write(t, sampleStateFile, save.State)
			writePin(t, samplePin, sampleFacts{run.World().Tick(), run.Score(), hashOf(run.World()), saveHash})
			return
		}
	}
}

func TestPinnedRecordingPlaysToItsHash(t *testing.T) {
	if *remakeSamples {
		makeSamples(t)
	}
	r, want := mustParse(t, read(t, sampleFile)), readPin[sampleFacts](t, samplePin)
	p, causes := NewPlayback(r), map[world.Cause]bool{}
	for !p.Done() {
		events, err := p.Step()
		if err != nil {
			t.Fatalf("at tick %d: %v. The world has changed in a way that breaks old recordings: see docs/formats.md", p.World().Tick(), err)
		}
		for _, e := range events {
			causes[e.Cause] = true
		}
	}
	if got := (sampleFacts{r.Ticks, r.Score, hashOf(p.World()), want.SaveHash}); got != want {
		t.Errorf("it plays to %+v, want %+v", got, want)
	}
	if !causes[world.HitWall] || !causes[world.HitBody] || !causes[world.HeadOn] {
		t.Errorf("the sample lacks a cause of death: %v", causes)
	}
}

func TestPinnedRecordingHasOtherTuningAndOtherBrainsThanToday(t *testing.T) {
	r := mustParse(t, read(t, sampleFile))
	if was, now := r.Header.Rules, world.DefaultRules(); was.PollenValue == now.PollenValue || was.TurnThin == now.TurnThin {
		t.Error("its tuning is today's")
	}
	arena, s := NewArena(r.Header.Rules, r.Header.Seed, r.Header.Roster), newScript(r)
	for range r.Ticks {
		if err := s.next(); err != nil {
			t.Fatal(err)
		}
		arena.Steer(r.Header.Seat(), s.inputs[r.Header.Seat()])
		if arena.Step(); !slices.Equal(arena.inputs, s.inputs) {
			playAll(t, read(t, sampleFile))
			return
		}
	}
	t.Error("today's brains steer just as it records")
}

func TestPinnedSaveResumes(t *testing.T) {
	run := mustResume(t, Save{[][]byte{read(t, samplePartsFile)}, read(t, sampleStateFile)})
	if got, want := hashOf(run.World()), readPin[sampleFacts](t, samplePin).SaveHash; got != want {
		t.Errorf("its arena's hash is %s, want %s", got, want)
	}
	run.Step(world.Input{})
	if playAll(t, run.Recording()) != run.World().Hash() {
		t.Error("its recording does not play to the same arena")
	}
}
