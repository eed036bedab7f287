// Package site builds the static page, serves it, and writes it out for other hosts.
package site

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

// Files maps paths from the site's root to their contents.
type Files map[string][]byte

const (
	indexName    = "index.html"
	gameName     = "game.wasm"
	brotliSuffix = ".br"
)

// Load reads every file under dir.
func Load(fsys fs.FS, dir string) (Files, error) {
	files := Files{}
	err := fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, dir+"/")], err = fs.ReadFile(fsys, name)
		}
		return err
	})
	return files, err
}

// AddBrotli adds the smallest form of game.wasm, for Handler to send. It takes up to a minute, so it is for releases.
func (f Files) AddBrotli() error {
	const largestWindow = 24
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: largestWindow})
	_, err := w.Write(f[gameName])
	err = errors.Join(err, w.Close())
	f[gameName+brotliSuffix] = packed.Bytes()
	return err
}

// Write saves the site under dir, with the files from which Cloudflare learns how to serve it.
func (f Files) Write(dir string) error {
	forCloudflare := Files{
		"_headers":      f.headersFile(),
		".assetsignore": []byte("*" + brotliSuffix + "\n"), // Cloudflare compresses for itself
	}
	for _, files := range []Files{f, forCloudflare} {
		for name, data := range files {
			path := filepath.Join(dir, filepath.FromSlash(name))
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				return err
			}
			if err := os.WriteFile(path, data, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
