package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
)

const (
	releaseName       = "release.js"
	serviceWorkerName = "sw.js"
)

// describeRelease writes release.js. By its hashes the service worker caches a release whole or not at all, and from
// it the loader learns the size of game.wasm, which a browser hides when the body is compressed. The licences are left out,
// as play does not need them.
func (f Files) describeRelease() {
	hashes := map[string]string{}
	for name, data := range f {
		if name != releaseName && name != licencesName && !strings.HasSuffix(name, brotliSuffix) {
			sum := sha256.Sum256(data)
			hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	all, _ := json.Marshal(hashes) // strings always encode, and keys come out in order
	delete(hashes, serviceWorkerName)
	cached, _ := json.Marshal(hashes)
	f[releaseName] = fmt.Appendf(nil, `self.release = {"id":"%s","files":%s,"wasmBytes":%d};`+"\n", shortHash(all), cached, len(f[gameName]))
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}
