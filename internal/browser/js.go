//go:build js

// Package browser gives the app the browser's storage, network, input devices and canvas.
package browser

import (
	"errors"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")
	// page is what web/loader.js shares with Go.
	page = window.Get("page")
)

// Listen calls handle for every event of a type, for as long as the page lives. It may prevent the default.
func Listen(target js.Value, eventType string, handle func(event js.Value)) {
	listen(target, eventType, map[string]any{"passive": false}, handle)
}

func listen(target js.Value, eventType string, options map[string]any, handle func(event js.Value)) {
	target.Call("addEventListener", eventType, callback(handle), options)
}

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// either returns two callbacks, of which the browser will call one, once.
func either(done func(js.Value, error)) (success, failure js.Func) {
	settle := func(value js.Value, err error) {
		success.Release()
		failure.Release()
		done(value, err)
	}
	success = callback(func(value js.Value) { settle(value, nil) })
	failure = callback(func(cause js.Value) { settle(js.Undefined(), errors.New(window.Call("String", cause).String())) })
	return success, failure
}

// Await calls done when a promise settles.
func Await(promise js.Value, done func(js.Value, error)) {
	success, failure := either(done)
	promise.Call("then", success, failure)
}

// try turns an exception, which syscall/js raises as a panic, into an error.
func try(f func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			thrown, is := r.(js.Error)
			if !is {
				panic(r)
			}
			err = thrown
		}
	}()
	f()
	return nil
}

// guarded reads a property of the window whose getter may throw, which only a call can catch. Use it within try.
func guarded(name string) js.Value {
	value := window.Get("Reflect").Call("get", window, name)
	if !value.Truthy() {
		panic(js.Error{Value: window.Get("Error").New(name + " is turned off")})
	}
	return value
}

// ToBytes copies an ArrayBuffer or a typed array.
func ToBytes(buffer js.Value) []byte {
	array := window.Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// FromBytes copies data into a Uint8Array.
func FromBytes(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
