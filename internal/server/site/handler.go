package site

import (
	"bytes"
	"compress/gzip"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// asset is one file, ready to send in each of its encodings.
type asset struct {
	contentType         string
	hash                string
	plain, gzip, brotli []byte
}

// Handler serves the files from memory, compressed, with their content's hash as ETag.
func (f Files) Handler() http.Handler {
	assets := map[string]asset{}
	for name, data := range f {
		if !strings.HasSuffix(name, brotliSuffix) {
			assets["/"+name] = newAsset(name, data, f[name+brotliSuffix])
		}
	}
	if index, ok := assets["/"+indexName]; ok {
		assets["/"] = index
	}
	headers := f.headers()

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, header := range headers {
			w.Header().Set(header[0], header[1])
		}
		switch a, ok := assets[r.URL.Path]; {
		case !ok:
			http.NotFound(w, r)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "the page can only be read", http.StatusMethodNotAllowed)
		default:
			a.serve(w, r)
		}
	})
}

// fixedTypes overrides the system's table, which lacks some of these and on Windows may call scripts plain text.
var fixedTypes = map[string]string{
	".js":          "text/javascript; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

func newAsset(name string, data, brotli []byte) asset {
	a := asset{contentType: fixedTypes[path.Ext(name)], hash: shortHash(data), plain: data, brotli: brotli}
	if a.contentType == "" {
		a.contentType = mime.TypeByExtension(path.Ext(name))
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // writing to memory cannot fail
	_ = w.Close()
	if packed.Len() < len(data) {
		a.gzip = packed.Bytes()
	}
	return a
}

func (a asset) serve(w http.ResponseWriter, r *http.Request) {
	body, encoding := a.plain, ""
	switch {
	case r.Header.Get("Range") != "": // ranges are served from the plain bytes
	case a.brotli != nil && accepts(r, "br"):
		body, encoding = a.brotli, "br"
	case a.gzip != nil && accepts(r, "gzip"):
		body, encoding = a.gzip, "gzip"
	}
	header := w.Header()
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
		header.Set("Content-Length", strconv.Itoa(len(body)))
	}
	header.Set("Content-Type", a.contentType)
	header.Set("ETag", `"`+a.hash+encoding+`"`)
	header.Set("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

var zeroWeight = regexp.MustCompile(`^\s*[qQ]=0(\.0*)?\s*$`)

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, _ := strings.Cut(offer, ";")
		if strings.EqualFold(strings.TrimSpace(name), encoding) {
			return !zeroWeight.MatchString(weight)
		}
	}
	return false
}
