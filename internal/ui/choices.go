//go:build js

package ui

import (
	"encoding/json"
	"fmt"
	"syscall/js"
)

// wireChoices binds every control that has a data-setting, on any screen, to the setting with that JSON key.
func (p *Page) wireChoices() {
	root.on("input", func(event js.Value) {
		control := event.Get("target")
		name := control.Get("dataset").Get("setting")
		if !name.Truthy() {
			return
		}
		var value any = control.Get("value").String()
		switch control.Get("type").String() {
		case "checkbox":
			value = control.Get("checked").Bool()
		case "range":
			value = control.Get("valueAsNumber").Float()
		}
		p.app.Set(name.String(), value)
	})
}

func (p *Page) showChoices() {
	var settings map[string]any
	data, _ := json.Marshal(p.app.Keeper.Settings) // plain data, there and back
	_ = json.Unmarshal(data, &settings)
	p.section().each("[data-setting]", func(control js.Value) {
		value := settings[control.Get("dataset").Get("setting").String()]
		switch control.Get("type").String() {
		case "checkbox":
			control.Set("checked", value)
		case "radio":
			control.Set("checked", control.Get("value").String() == value)
		default:
			control.Set("value", fmt.Sprint(value))
		}
	})
}
