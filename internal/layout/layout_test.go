// Package layout has only tests, which hold the packages to the layout in docs/architecture.md.
package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module, root = "slitherbloom", "../.."

// above lists what each part may import. It may also import whatever those may.
var above = map[string][]string{
	"wire": nil, "skin": nil, "api": nil, "lang": nil, "seeded": nil,

	"world":   {"wire"},
	"botai":   {"world"},
	"referee": {"world"},
	"view":    {"world", "skin"},
	"match":   {"botai", "view"},
	"league":  {"match", "referee"},
	"proto":   {"match", "api"},

	"netmgr":   {"match", "proto", "referee"},
	"controls": {"world"},
	"profile":  {"match", "api", "controls"},
	"scene":    {"view"},
	"app":      {"netmgr", "profile", "scene"},
	"render":   {"scene"},
	"synth":    {"scene"},
	"sound":    {"synth"},
	"ui":       {"browser", "lang"},
	"browser":  {"app"},

	"nickname":      {"api"},
	"board":         {"match", "nickname"},
	"room":          {"proto", "nickname"},
	"room/door":     {"room", "board"},
	"room/roomtest": {"room", "netmgr"},
	"server":        {"room/door"},

	".":                {"server"},
	"cmd/wasm":         {"ui", "browser", "render", "sound"},
	"cmd/slitherbloom": {"."},
	"cmd/sim":          {"league"},
	"worker":           {"room/door"},
	"e2e":              {"cmd/slitherbloom"},
	"bench":            {"cmd/slitherbloom"},
}

// reserved lists the only parts that may import each library, so that all the others are tested natively.
var reserved = map[string][]string{
	"syscall/js":                    {"ui", "browser", "worker"},
	"github.com/hajimehoshi/ebiten": {"render", "sound"},
	"github.com/syumai/workers":     {"worker"},
	"modernc.org/sqlite":            {"server"},
}

// partOf returns the part that a directory belongs to: its own if it is listed, or else its parent's.
func partOf(dir string) string {
	dir = strings.TrimPrefix(dir, "internal/")
	if _, listed := above[dir]; listed || !strings.Contains(dir, "/") {
		return dir
	}
	return partOf(path.Dir(dir))
}

func mayImport(part, other string) bool {
	return part == other || slices.ContainsFunc(above[part], func(next string) bool { return mayImport(next, other) })
}

type source struct {
	*ast.File
	path, part string
}

func (s source) imports() (paths []string) {
	for _, spec := range s.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	return paths
}

// sources returns every Go file that is not a test, whatever its build constraints.
func sources(t *testing.T) (files []source) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == "testdata" || len(file) > 1 && entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, file), nil, parser.SkipObjectResolution)
		files = append(files, source{parsed, file, partOf(path.Dir(file))})
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d files; error %v", len(files), err)
	}
	return files
}

func TestImportsGoOneWay(t *testing.T) {
	for _, file := range sources(t) {
		if _, known := above[file.part]; !known {
			t.Errorf("%s has no place in the layout", file.path)
		}
		for _, imported := range file.imports() {
			if dir, ours := strings.CutPrefix(imported, module); ours && !mayImport(file.part, partOf(path.Join(".", dir))) {
				t.Errorf("%s may not import %s", file.path, imported)
			}
			for library, parts := range reserved {
				if strings.HasPrefix(imported, library) && !slices.Contains(parts, file.part) {
					t.Errorf("%s imports %s, which is only for %v", file.path, imported, parts)
				}
			}
		}
	}
}

func TestTheGameNeverLinksNetHTTP(t *testing.T) {
	args := []string{"list", "-deps", "-f", `{{range .Imports}}{{if eq . "net/http"}}{{$.ImportPath}} {{end}}{{end}}`}
	for _, file := range sources(t) {
		if dir := "./" + path.Dir(file.path); mayImport("cmd/wasm", file.part) && !slices.Contains(args, dir) {
			args = append(args, dir)
		}
	}
	list := exec.Command("go", args...)
	list.Dir, list.Env, list.Stderr = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := list.Output()
	if importers := strings.Fields(string(output)); err != nil || len(importers) > 0 {
		t.Errorf("net/http, which adds 1.5 MB to the download, is imported by %v; error %v", importers, err)
	}
}

func TestNothingThatDrawsOrSoundsReadsAWorld(t *testing.T) {
	for _, file := range sources(t) {
		if !slices.Contains([]string{"scene", "render", "synth", "sound", "ui"}, file.part) {
			continue
		}
		for node := range ast.Preorder(file.File) {
			if s, ok := node.(*ast.SelectorExpr); ok && s.Sel.Name == "World" {
				t.Errorf("%s reads a World, where it should read a View", file.path)
			}
		}
	}
}

var (
	inexactType = regexp.MustCompile(`^(float|complex)\d+$`)
	exactMath   = regexp.MustCompile(`^(Max|Min)(Int|Uint)\d+$`)
	exactImport = []string{"cmp", "encoding/binary", "errors", "fmt", "hash/fnv", "iter", "math", "math/bits", "slices", "sort", "strconv", "strings"}
)

// varies names what in a node could give different results on different machines or runs.
func varies(node ast.Node) string {
	switch n := node.(type) {
	case *ast.Ident:
		if inexactType.MatchString(n.Name) {
			return n.Name
		}
	case *ast.BasicLit:
		if n.Kind == token.FLOAT || n.Kind == token.IMAG {
			return "the number " + n.Value
		}
	case *ast.SelectorExpr:
		if x, ok := n.X.(*ast.Ident); ok && x.Name == "math" && !exactMath.MatchString(n.Sel.Name) {
			return "math." + n.Sel.Name
		}
	case *ast.MapType:
		return "a map, whose order is random"
	case *ast.GoStmt, *ast.SelectStmt:
		return "concurrency"
	}
	return ""
}

func TestTheRulesAndBrainsHaveNoFloatClockOrMap(t *testing.T) {
	for _, file := range sources(t) {
		if !mayImport("botai", file.part) {
			continue
		}
		for _, imported := range file.imports() {
			if !strings.HasPrefix(imported, module) && !slices.Contains(exactImport, imported) {
				t.Errorf("%s imports %s, which is not known to be deterministic", file.path, imported)
			}
		}
		for node := range ast.Preorder(file.File) {
			if what := varies(node); what != "" {
				t.Errorf("%s uses %s", file.path, what)
			}
		}
	}
}
