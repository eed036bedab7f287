//go:build js

package ui

func (p *Page) wirePaused() {
	p.actions["quit"] = plain(p.app.Quit)
}

func (p *Page) showPaused() {
	p.section().find(".mute").pressed(p.app.Keeper.Settings.Muted)
}
