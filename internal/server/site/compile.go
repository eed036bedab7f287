package site

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// seldomRun are the packages that no frame spends time in, most of them Ebitengine's shader compiler.
// Inlining in them would only add to the download.
var seldomRun = []string{
	"archive/...", "bufio", "compress/zlib", "embed", "encoding/gob", "encoding/json/...", "fmt", "go/...", "image/draw", "image/png",
	"io/fs", "log/...", "math/big", "net/...", "os/...", "path/...", "regexp/...", "text/...", "github.com/skip2/go-qrcode/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader/...", "github.com/hajimehoshi/ebiten/v2/internal/shaderir/glsl",
	"slitherbloom/internal/browser", "slitherbloom/internal/profile", "slitherbloom/internal/ui",
}

// Compile builds ./cmd/wasm from a copy of source in a temporary folder, and returns it with source's web/ folder.
func Compile(ctx context.Context, source fs.FS) (Files, error) {
	files, err := Load(source, "web")
	if err != nil {
		return nil, err
	}
	dir, err := unpack(source)
	defer os.RemoveAll(dir)
	if err != nil {
		return nil, err
	}

	// -trimpath keeps the folder's random name out of the build, so that Go's cache serves the next start.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", gameName}
	for _, pattern := range seldomRun {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err = runGo(ctx, dir, game, append(args, game.pkg)...); err != nil {
		return nil, err
	}
	if files[gameName], err = os.ReadFile(filepath.Join(dir, gameName)); err != nil {
		return nil, err
	}
	if files[licencesName], err = licences(ctx, dir, game); err != nil {
		return nil, err
	}

	// The glue must come from the same release of Go as the compiler.
	root, err := runGo(ctx, dir, game, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	files.describeRelease()
	return files, err
}

// unpack copies source into a new temporary folder, which the caller removes.
func unpack(source fs.FS) (string, error) {
	dir, err := os.MkdirTemp("", "slitherbloom-")
	if err != nil {
		return "", err
	}
	return dir, os.CopyFS(dir, source)
}

func runGo(ctx context.Context, dir string, p program, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = slices.Concat(cmd.Environ(), p.env, []string{"GOWORK=off", "GOFLAGS="})
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("building %s: go %s: %w\n%s", p.pkg, args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
