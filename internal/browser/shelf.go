//go:build js

package browser

import "syscall/js"

const (
	databaseName = "slitherbloom"
	storeName    = "shelf"
)

// shelf is one IndexedDB store of bytes. Transactions on one store run in the order that they were made.
type shelf struct {
	db      js.Value
	opening bool
	waiting []func(error) // for the database to open
}

func openShelf() *shelf {
	s := &shelf{}
	s.open()
	return s
}

func (s *shelf) open() {
	s.opening = true
	opened := func(event js.Value, err error) {
		if err == nil {
			s.db = event.Get("target").Get("result")
		}
		waiting := s.waiting
		s.opening, s.waiting = false, nil
		for _, request := range waiting {
			request(err)
		}
	}
	if err := try(func() {
		request := guarded("indexedDB").Call("open", databaseName)
		listen(request, "upgradeneeded", nil, func(js.Value) { request.Get("result").Call("createObjectStore", storeName) })
		success, failure := either(opened)
		request.Set("onsuccess", success)
		request.Set("onerror", failure)
	}); err != nil {
		opened(js.Undefined(), err)
	}
}

// transact runs work in one transaction, and calls done when that has committed or failed.
func (s *shelf) transact(mode string, work func(store js.Value), done func(error)) {
	attempt := func() error {
		var tx js.Value
		err := try(func() {
			tx = s.db.Call("transaction", storeName, mode)
			work(tx.Call("objectStore", storeName))
			tx.Call("commit") // now, since the page may be closing
		})
		if err == nil {
			success, failure := either(func(_ js.Value, err error) { done(err) })
			tx.Set("oncomplete", success)
			tx.Set("onabort", failure)
		} else if tx.Truthy() {
			_ = try(func() { tx.Call("abort") })
		}
		return err
	}
	if !s.opening && s.db.Truthy() && attempt() == nil {
		return
	}
	// Safari closes the database of a page that has been in the background, so a failure earns one new connection.
	s.waiting = append(s.waiting, func(err error) {
		if err == nil {
			err = attempt()
		}
		if err != nil {
			done(err)
		}
	})
	if !s.opening {
		s.open()
	}
}

func under(prefix string) js.Value {
	return window.Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
}

func (s *shelf) Load(prefix string, done func(map[string][]byte, error)) {
	var keys, values js.Value
	s.transact("readonly", func(store js.Value) {
		keys, values = store.Call("getAllKeys", under(prefix)), store.Call("getAll", under(prefix))
	}, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		keys, values = keys.Get("result"), values.Get("result")
		entries := map[string][]byte{}
		for i := range keys.Length() {
			var data []byte // stays empty, and so counts as damaged, if it is not bytes
			if value := values.Index(i); value.InstanceOf(window.Get("Uint8Array")) {
				data = ToBytes(value)
			}
			entries[keys.Index(i).String()] = data
		}
		done(entries, nil)
	})
}

func (s *shelf) Store(remove []string, put map[string][]byte, done func(error)) {
	s.transact("readwrite", func(store js.Value) {
		for _, prefix := range remove {
			store.Call("delete", under(prefix))
		}
		for key, data := range put {
			store.Call("put", FromBytes(data), key)
		}
	}, done)
}
