package match

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slitherbloom/internal/skin"
	"slitherbloom/internal/world"
)

func TestARecordingKeepsItsHeader(t *testing.T) {
	h := small(1 << 63)
	h.Skin = skin.Skin{Pattern: 1, Base: 2, Accent: 3}
	if got := mustParse(t, NewRun(h).Recording()).Header; !reflect.DeepEqual(got, h) {
		t.Errorf("the header is %+v, want %+v", got, h)
	}
}

func TestAFileThatCannotBeReadSaysWhy(t *testing.T) {
	good := survivor(t, ChunkTicks+50, small).Recording()
	parse := func(data []byte) error { _, err := Parse(data); return err }
	wantError(t, "an empty file", parse(nil), ErrForeign)
	wantError(t, "a picture", parse([]byte("\x89PNG\r\n\x1a\n")), ErrForeign)
	wantError(t, "a later format", parse(append([]byte(magic), formatVersion+1)), ErrNewer)
	wantError(t, "two files in one", parse(slices.Concat(good, good)), ErrDamaged)
	for size := 1; size < len(good); size++ {
		wantError(t, "a part", parse(good[:size]), ErrTruncated)
	}
	for i := range good {
		flipped := slices.Clone(good)
		if flipped[i] ^= 1 << (i % 8); parse(flipped) == nil {
			t.Errorf("a flipped bit in byte %d goes unnoticed", i)
		}
	}

	r := mustParse(t, good)
	slices.Reverse(r.chunks)
	wantError(t, "a chunk after the last", parse(encode(r)), ErrDamaged)
	r.Header.RulesVersion, r.Header.Rules.EatReach = RulesVersion+1, -1
	wantError(t, "rules that only a later release allows", parse(encode(r)), ErrNewer)
}

func TestADailyRecordingCannotRunPastItsThreeMinutes(t *testing.T) {
	mustParse(t, hollow(Daily(player, 1), 12))
	_, err := Parse(hollow(Daily(player, 1), 13))
	wantError(t, "195 s", err, ErrDamaged)
}

func TestATinyFileCannotAskForACostlyArena(t *testing.T) {
	for name, enlarge := range map[string]func(*world.Rules){
		"seats":        func(r *world.Rules) { r.Seats = world.MaxSeats },
		"radius":       func(r *world.Rules) { r.Radius = world.MaxRadius },
		"food":         func(r *world.Rules) { r.Food = world.MaxFood },
		"a food heap":  func(r *world.Rules) { r.MeadowRadius = world.Unit },
		"a full arena": func(r *world.Rules) { *r = r.Resized(world.MinRadius); r.Meadows, r.Food = 200, 90_000 },
		"meadows":      func(r *world.Rules) { r.Meadows = 4096 },
	} {
		h := ranked(1)
		enlarge(&h.Rules)
		_, err := Parse(appendEnd(h.preamble()))
		if wantError(t, name, err, ErrDamaged); err != nil && !strings.Contains(err.Error(), "too large") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func deflate(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, level)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func TestAChunkThatUnpacksToMegabytesIsRefusedEarly(t *testing.T) {
	r := mustParse(t, survivor(t, 10, small).Recording())
	r.chunks[0].packed = deflate(make([]byte, 20<<20), flate.BestSpeed)
	p := NewPlayback(r)
	wantError(t, "the bomb", playTo(p, 10), ErrDamaged)
	if held := p.script.unpacked.Cap(); held > 1<<17 {
		t.Errorf("%d bytes were unpacked", held)
	}
}

func TestAPlaybackStopsWhereItPartsFromItsRecording(t *testing.T) {
	r := mustParse(t, survivor(t, ChunkTicks+50, small).Recording())
	r.Header.Seed++
	p := NewPlayback(r)
	for range 2 {
		if wantError(t, "another seed", playTo(p, world.MaxTick), ErrDamaged); p.World().Tick() != ChunkTicks {
			t.Errorf("it stopped at tick %d", p.World().Tick())
		}
	}
}

// reseal mends the checksums of the frames that start at from, so that fuzzing gets past them.
func reseal(data []byte, from int) []byte {
	data = slices.Clone(data)
	for rest := data[min(from, len(data)):]; ; {
		size, head := binary.Varint(rest)
		if head <= 0 || size < 0 || size > int64(len(rest)-head-crc32.Size) {
			return data
		}
		body, tail := rest[head:head+int(size)], rest[head+int(size):]
		binary.LittleEndian.PutUint32(tail, crc32.ChecksumIEEE(body))
		rest = tail[crc32.Size:]
	}
}

func FuzzRecording(f *testing.F) {
	for _, run := range []*Run{survivor(f, 40, ranked), survivor(f, ChunkTicks+20, small)} {
		r := mustParse(f, run.Recording())
		f.Add(encode(r))
		// Stored blocks let a mutation land in the lists of changes.
		for i, k := range r.chunks {
			lists, _ := io.ReadAll(flate.NewReader(bytes.NewReader(k.packed)))
			r.chunks[i].packed = deflate(lists, flate.NoCompression)
		}
		f.Add(encode(r))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Parse(reseal(data, len(magic)+1))
		if err != nil {
			return
		}
		if again := mustParse(t, encode(r)); !reflect.DeepEqual(again.Header, r.Header) {
			t.Fatal("the header changes when it is written again")
		}
		played := playTo(NewPlayback(r), 2*ChunkTicks)
		if verified := Verify(r); verified == nil && played != nil {
			t.Fatalf("it verifies, but does not play: %v", played)
		}
	})
}
