package site

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Compile builds ./cmd/wasm from a copy of source in a temporary folder, and returns it with source's web/ folder.
func Compile(ctx context.Context, source fs.FS) (Files, error) {
	files, err := Load(source, "web")
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "slitherbloom-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, source); err != nil {
		return nil, err
	}

	// -trimpath keeps the folder's random name out of the build, so that Go's cache serves the next start.
	_, err = runGo(ctx, dir, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", gameName, "./cmd/wasm")
	if err != nil {
		return nil, err
	}
	if files[gameName], err = os.ReadFile(filepath.Join(dir, gameName)); err != nil {
		return nil, err
	}

	// The glue must come from the same release of Go as the compiler.
	root, err := runGo(ctx, dir, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	files.describeRelease()
	return files, err
}

func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("compiling the page: go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
