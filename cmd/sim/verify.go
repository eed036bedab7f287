package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"slitherbloom/internal/match"
)

// maxFileBytes is days of play. It keeps a wrong path, such as a device or a film, from filling memory.
const maxFileBytes = 64 << 20

func verify(flags *flag.FlagSet) func(io.Writer) error {
	return func(out io.Writer) error {
		path := flags.Arg(0)
		data, err := readFile(path)
		if err != nil {
			return err
		}
		recording, err := match.Parse(data)
		if err == nil {
			err = match.Verify(recording)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		_, err = fmt.Fprintln(out, recording.Score)
		return err
	}
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s is over %d MiB, which is too large for a recording", path, maxFileBytes>>20)
	}
	return data, err
}
