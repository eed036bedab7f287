package site

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licencesName = "licences.txt"

var licenceFile = regexp.MustCompile(`^(LICEN[SC]E|COPYING|NOTICE|PATENTS)`)

// A program is a main package, and the environment that it is built in.
type program struct {
	pkg string
	env []string
}

var (
	game   = program{"./cmd/wasm", []string{"GOOS=js", "GOARCH=wasm"}}
	server = program{"./cmd/slitherbloom", []string{"CGO_ENABLED=0"}}
)

// Licences returns the licences of all that is linked into the page, and into the server for the platform
// that GOOS and GOARCH name.
func Licences(ctx context.Context, source fs.FS) ([]byte, error) {
	dir, err := unpack(source)
	defer os.RemoveAll(dir)
	if err != nil {
		return nil, err
	}
	return licences(ctx, dir, game, server)
}

func licences(ctx context.Context, dir string, programs ...program) ([]byte, error) {
	texts := map[string]string{} // by heading
	for _, p := range programs {
		const format = `{{.Dir}}|{{with .Module}}{{.Dir}}|{{.Path}} {{.Version}}{{else}}{{.Root}}|Go{{end}}`
		listing, err := runGo(ctx, dir, p, "list", "-deps", "-buildvcs=false", "-f", format, p.pkg)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listing) {
			fields := strings.Split(strings.TrimSpace(line), "|")
			if err := readLicences(texts, fields[0], fields[1], fields[2]); err != nil {
				return nil, err
			}
		}
	}
	all := []byte("Slither Bloom, and the software that is built into it, come under these licences.\n")
	for _, heading := range slices.Sorted(maps.Keys(texts)) {
		all = fmt.Appendf(all, "\n======== %s\n\n%s\n", heading, texts[heading])
	}
	return all, nil
}

// readLicences looks in a package's folder and in each above it, up to its module's root: code that a module
// took from elsewhere keeps its own licence beside it.
func readLicences(texts map[string]string, folder, root, module string) error {
	for ; strings.HasPrefix(folder, root); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			texts[module+": "+filepath.ToSlash(path[len(root)+1:])] = strings.TrimSpace(string(text))
		}
	}
	return nil
}
