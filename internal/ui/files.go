//go:build js

package ui

import (
	"syscall/js"

	"slitherbloom/internal/browser"
)

// pickFile returns an action that opens a file input's picker, and reads the file chosen.
func pickFile(input *element, limit int, use func([]byte), failed func(tooLarge bool)) func(string) {
	input.on("change", func(js.Value) {
		if files := input.Get("files"); files.Length() > 0 {
			readFile(files.Index(0), limit, use, failed)
		}
		input.Set("value", "") // so that the same file can be chosen again
	})
	return func(string) { input.Call("click") }
}

func readFile(file js.Value, limit int, use func([]byte), failed func(tooLarge bool)) {
	if file.Get("size").Int() > limit {
		failed(true)
		return
	}
	browser.Await(file.Call("arrayBuffer"), func(contents js.Value, err error) {
		if err != nil {
			failed(false)
		} else {
			use(browser.ToBytes(contents))
		}
	})
}

// saveFile downloads data. Its address stays good until the next download, as a browser may ask where to save it.
func saveFile(name string, data []byte) {
	link, urls := root.find("#download"), window.Get("URL")
	urls.Call("revokeObjectURL", link.Get("href"))
	blob := window.Get("Blob").New([]any{browser.FromBytes(data)}, map[string]any{"type": "application/octet-stream"})
	link.Set("href", urls.Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
}
