//go:build js

package ui

import (
	"slitherbloom/internal/app"
	"slitherbloom/internal/profile"
)

func (p *Page) wireSettings() {
	a := p.app
	onSubmit(root.find("#rename-form"), a.Rename)
	p.actions["export"] = func(string) { saveFile("slitherbloom-profile.json", a.Keeper.Encode()) }
	p.actions["import"] = pickFile(root.find("#profile-file"), profile.MaxProfileBytes, a.Import, a.Unreadable)
	p.actions["askToDelete"] = func(string) {
		root.find("#confirm-delete").show(true).find("[data-action=keepEntries]").Call("focus")
	}
	p.actions["keepEntries"] = func(string) {
		root.find("#confirm-delete").show(false)
		root.find("[data-action=askToDelete]").Call("focus")
	}
	p.actions["deleteEntries"] = func(string) {
		p.actions["keepEntries"]("")
		a.DeleteEntries()
	}
	root.find("#vibration").show(window.Get("navigator").Get("vibrate").Truthy())
}

func (p *Page) showSettings() {
	p.showChoices()
	errand, menu := p.app.Server.Renaming, p.section()
	menu.find("#account").show(p.app.Server.Reach != app.Absent)
	menu.find("#new-nickname").offer(p.app.Keeper.Nickname)
	answer := p.Text(errand.Answer)
	if errand.Busy {
		answer = p.Text("board.loading")
	}
	menu.find("#renaming").text(answer).flag("data-failed", errand.Failed)
}
