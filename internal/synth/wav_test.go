package synth

import (
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var wavFolder = flag.String("wav", "", "write what the tests render to WAV files in this folder")

// save writes k as a WAV file of 32-bit floats, if the flag asks for that.
func save(t *testing.T, name string, k take) {
	t.Helper()
	if *wavFolder == "" {
		return
	}
	const floats, channels, frameBytes, bits = uint16(3), uint16(2), 8, uint16(32)
	size := uint32(len(k) * frameBytes)
	var file []byte
	for _, field := range []any{
		[]byte("RIFF"), 38 + size, []byte("WAVE"),
		[]byte("fmt "), uint32(18), floats, channels, uint32(SampleRate), uint32(SampleRate * frameBytes), uint16(frameBytes), bits, uint16(0),
		[]byte("data"), size, k,
	} {
		var err error
		if file, err = binary.Append(file, binary.LittleEndian, field); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.MkdirAll(*wavFolder, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*wavFolder, name+".wav"), file, 0o644); err != nil {
		t.Fatal(err)
	}
}
