// Package lang looks up the page's text. The table itself is web/strings.json,
// because the start screen needs it before game.wasm has arrived.
package lang

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Table holds every string in every language, and knows which language is in use.
type Table struct {
	Language string
	strings  map[string]map[string]string
}

// Parse reads a table: an object of keys, each an object of languages.
func Parse(data []byte) (*Table, error) {
	t := &Table{Language: "en"}
	if err := json.Unmarshal(data, &t.strings); err != nil {
		return nil, fmt.Errorf("reading the string table: %w", err)
	}
	return t, nil
}

// Text returns the string for key, with {0}, {1} and so on replaced by the values.
// A key that the table lacks comes back as it is, which shows the fault without hiding the page.
func (t *Table) Text(key string, values ...string) string {
	text, found := t.strings[key][t.Language]
	if !found {
		return key
	}
	if len(values) == 0 {
		return text
	}
	// One pass, so that a nickname such as "{1}" stays as it is.
	pairs := make([]string, 0, 2*len(values))
	for i, value := range values {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", value)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Count returns the string for n things. A key has a twin that ends in ".one" for when there is one.
func (t *Table) Count(key string, n int) string {
	if n == 1 {
		key += ".one"
	}
	return t.Text(key, Number(n))
}

// Pick returns the nth item of a comma-separated list, counting round and round.
func (t *Table) Pick(key string, n int) string {
	list := t.Text(key)
	for range n % (strings.Count(list, ",") + 1) {
		_, list, _ = strings.Cut(list, ",")
	}
	item, _, _ := strings.Cut(list, ",")
	return item
}

// Number writes a count with its thousands grouped, which English and Korean do alike.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Clock writes seconds as m:ss, or h:mm:ss.
func Clock(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
