//go:build js

package browser

// notes is localStorage or sessionStorage, by name. Either throws when it is blocked or full.
type notes string

func (n notes) Read(key string) (value string, err error) {
	err = try(func() {
		if stored := guarded(string(n)).Call("getItem", key); !stored.IsNull() {
			value = stored.String()
		}
	})
	return value, err
}

func (n notes) Write(key, value string) error {
	return try(func() { guarded(string(n)).Call("setItem", key, value) })
}
