//go:build js

package browser

// localNotes is localStorage, which throws when it is blocked or full.
type localNotes struct{}

func (localNotes) Read(key string) (value string, err error) {
	err = try(func() {
		if stored := guarded("localStorage").Call("getItem", key); !stored.IsNull() {
			value = stored.String()
		}
	})
	return value, err
}

func (localNotes) Write(key, value string) error {
	return try(func() { guarded("localStorage").Call("setItem", key, value) })
}
